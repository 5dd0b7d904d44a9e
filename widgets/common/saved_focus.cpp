#include "widgets/common/saved_focus.h"

#include "core/people/pseudonyms.h"

#include <QJsonArray>

namespace wayglass {

QStringList peopleIn(const Project& project, const EntryInfo& entry) {
    const bool listsPeople = std::ranges::contains(entry.tables, "coverage", &TableSummary::name);
    QStringList ids;
    for (const Table& table : project.load(entry, {}, listsPeople ? "coverage" : "").tables)
        for (const Column& column : table.columns)
            if (column.type == ColumnType::Person)
                ids += column.labels;
    ids.removeDuplicates();
    return ids;
}

Pin pinOf(const Project& project, const EntryInfo& entry, const QString& view, SavedFocus shown) {
    shown.focus.people = SavedFocus::fromJson(shown.toJson(project), project, entry).focus.people;
    return {.entry = entry.name, .view = view, .focus = shown.toJson(project)};
}

QJsonObject SavedFocus::toJson(const Project& project) const {
    QJsonArray names;
    for (const QString& id : focus.people)
        names << Pseudonyms(project.key()).person(id);
    QJsonArray tried;
    for (const std::uint32_t place : focus.whatIf)
        tried << qint64(place);
    QJsonObject saved{{"selection", focus.toJson()},  {"people", names},
                      {"layers", int(focus.layers)},  {"colour", focus.colourBy},
                      {"route", focus.route},         {"group_by", focus.groupBy},
                      {"community", focus.community}, {"group", focus.group},
                      {"visit", focus.visit},         {"what_if", tried}};
    if (focus.cell)
        saved["cell"] = QJsonArray{focus.cell->first, focus.cell->second};
    if (focus.threshold)
        saved["threshold"] = *focus.threshold;
    for (const auto& [name, times] : {std::pair("stretch", focus.stretch), std::pair("frame", focus.frame)})
        if (times)
            saved[name] = QJsonArray{qint64(times->first), qint64(times->second)};
    for (const QString& name : focus.page.toJson().keys())
        saved[name] = focus.page.toJson()[name];
    if (world)
        saved["world"] = QJsonArray{world->left(), world->top(), world->width(), world->height()};
    return saved;
}

SavedFocus SavedFocus::fromJson(const QJsonObject& saved, const Project& project, const EntryInfo& entry) {
    SavedFocus loaded{{Selection::fromJson(saved["selection"].toObject()), saved["route"].toInt(),
                       saved["group_by"].toString(), saved["community"].toInt(), saved["group"].toString(),
                       saved["visit"].toInt()}};
    Focus& focus = loaded.focus;
    for (const QJsonValue place : saved["what_if"].toArray())
        focus.whatIf.push_back(std::uint32_t(place.toInteger()));
    if (const QJsonValue cell = saved["cell"]; cell.isArray())
        focus.cell = {cell[0].toInt(), cell[1].toInt()};
    if (saved.contains("threshold"))
        focus.threshold = saved["threshold"].toInt();
    for (const auto& [name, times] : {std::pair("stretch", &focus.stretch), std::pair("frame", &focus.frame)})
        if (const QJsonValue ends = saved[name]; ends.isArray())
            *times = {ends[0].toInteger(), ends[1].toInteger()};
    focus.page = PageState(saved);
    focus.layers = unsigned(saved["layers"].toInt());
    focus.colourBy = saved["colour"].toString();
    focus.people.clear();
    if (const QStringList names = saved["people"].toVariant().toStringList(); !names.isEmpty()) {
        QHash<QString, QString> idOfName;
        for (const QString& id : peopleIn(project, entry))
            idOfName.insert(Pseudonyms(project.key()).person(id), id);
        for (const QString& name : names)
            if (idOfName.contains(name))
                focus.people << idOfName[name];
    }
    const QJsonValue edges = saved["world"];
    if (const QRectF world(edges[0].toDouble(), edges[1].toDouble(), edges[2].toDouble(), edges[3].toDouble());
        !world.isEmpty())
        loaded.world = world;
    return loaded;
}

} // namespace wayglass
