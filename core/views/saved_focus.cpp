#include "core/views/saved_focus.h"

#include "core/privacy/disclosure.h"
#include "core/views/library.h"

#include <QJsonArray>

namespace wayglass {

namespace {

// The page's own state lies beside these, under its keys.
constexpr QLatin1StringView savedSelection("selection");
constexpr QLatin1StringView savedPeople("people");
constexpr QLatin1StringView savedLayers("layers");
constexpr QLatin1StringView savedColour("colour");
constexpr QLatin1StringView savedWorld("world");

QStringList peopleCalled(const QJsonArray& pseudonyms, const Project& project, const EntryInfo& entry) {
    if (pseudonyms.isEmpty())
        return {};
    const Pseudonyms names(project.key());
    QHash<QString, QString> keyOfName;
    for (const QString& key : peopleIn(project, entry))
        keyOfName.insert(names.person(key), key);
    QStringList keys;
    for (const QJsonValue name : pseudonyms)
        if (keyOfName.contains(name.toString()))
            keys << keyOfName[name.toString()];
    return keys;
}

} // namespace

qsizetype peopleInPin(const Pin& pin) {
    return pin.focus[savedPeople].toArray().size();
}

Pin pinOf(const Project& project, const EntryInfo& entry, const QString& view, SavedFocus shown) {
    shown.focus.people = SavedFocus::fromJson(shown.toJson(project), project, entry).focus.people;
    return {.entry = entry.name, .view = view, .focus = shown.toJson(project)};
}

QJsonObject SavedFocus::toJson(const Project& project) const {
    QJsonArray names;
    for (const QString& key : focus.people)
        names << Pseudonyms(project.key()).person(key);
    QJsonObject saved = focus.page.toJson();
    saved[savedSelection] = focus.toJson();
    saved[savedPeople] = names;
    saved[savedLayers] = int(focus.layers);
    saved[savedColour] = focus.colourBy;
    if (world)
        saved[savedWorld] = QJsonArray{world->left(), world->top(), world->width(), world->height()};
    return saved;
}

SavedFocus SavedFocus::fromJson(QJsonObject saved, const Project& project, const EntryInfo& entry) {
    SavedFocus loaded{{Selection::fromJson(saved.take(savedSelection).toObject())}};
    Focus& focus = loaded.focus;
    focus.people = peopleCalled(saved.take(savedPeople).toArray(), project, entry);
    focus.layers = unsigned(saved.take(savedLayers).toInt());
    focus.colourBy = saved.take(savedColour).toString();
    const QJsonValue edges = saved.take(savedWorld);
    if (const QRectF world(edges[0].toDouble(), edges[1].toDouble(), edges[2].toDouble(), edges[3].toDouble());
        !world.isEmpty())
        loaded.world = world;
    focus.page = PageState(saved);
    return loaded;
}

} // namespace wayglass
