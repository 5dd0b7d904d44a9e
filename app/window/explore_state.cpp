#include "app/window/explore_state.h"

#include "core/privacy/disclosure.h"
#include "core/views/explore/scene.h"
#include "core/views/saved_focus.h"

#include <QJsonDocument>

namespace wayglass {

namespace {

constexpr const char* exploreSetting = "state/explore";

} // namespace

ExploreState ExploreState::load(const Library& library) {
    const QJsonDocument saved = QJsonDocument::fromJson(library.project().setting(exploreSetting).toUtf8());
    const auto data = std::ranges::find(library.entries(), saved["data"].toString(), &EntryInfo::name);
    if (data == library.entries().end() || !canBeExplored(*data) || data->isWithheld())
        return {};
    try {
        SavedFocus shown = SavedFocus::fromJson(saved.object(), library.project(), *data);
        shown.focus.page = {};
        return {data->name, shown.focus, shown.world};
    } catch (const Superseded&) {
        // The page is built only once this has delivered.
        return {};
    }
}

void ExploreState::save(Project& project) const {
    QJsonObject saved = SavedFocus{focus, world}.toJson(project);
    saved["data"] = data;
    project.setSetting(exploreSetting, jsonText(saved));
}

} // namespace wayglass
