#include "app/window/explore_state.h"

#include "core/privacy/disclosure.h"
#include "widgets/views/explore/scene.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wayglass {

namespace {

constexpr const char* exploreSetting = "state/explore";

} // namespace

ExploreState ExploreState::load(const Library& library) {
    const QJsonDocument saved = QJsonDocument::fromJson(library.project().setting(exploreSetting).toUtf8());
    const auto data = std::ranges::find(library.entries(), saved["data"].toString(), &EntryInfo::name);
    if (data == library.entries().end() || data->isResult || !canBeExplored(*data))
        return {};
    ExploreState state{data->name, {Selection::fromJson(saved["selection"].toObject())}};
    state.focus.layers = unsigned(saved["layers"].toInt());
    state.focus.colourBy = saved["colour"].toString();
    state.focus.people.clear();
    if (const QStringList names = saved["people"].toVariant().toStringList(); !names.isEmpty()) {
        const QSet<QString> wanted(names.begin(), names.end());
        const Disclosure disclosure(library.project());
        for (const QString& id : Scene(library, *data).people())
            if (wanted.contains(disclosure.person(id)))
                state.focus.people << id;
    }
    const QJsonValue edges = saved["world"];
    if (const QRectF world(edges[0].toDouble(), edges[1].toDouble(), edges[2].toDouble(), edges[3].toDouble());
        !world.isEmpty())
        state.world = world;
    return state;
}

void ExploreState::save(Project& project) const {
    const Disclosure disclosure(project);
    QJsonArray names;
    for (const QString& id : focus.people)
        names << disclosure.person(id);
    QJsonObject saved{{"data", data},
                      {"selection", focus.toJson()},
                      {"people", names},
                      {"layers", int(focus.layers)},
                      {"colour", focus.colourBy}};
    if (world)
        saved["world"] = QJsonArray{world->left(), world->top(), world->width(), world->height()};
    project.setSetting(exploreSetting, QString::fromUtf8(QJsonDocument(saved).toJson(QJsonDocument::Compact)));
}

} // namespace wayglass
