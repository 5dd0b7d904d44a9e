#include "core/privacy/care.h"

#include "core/base/ragged.h"
#include "core/model/kind.h"
#include "core/store/project.h"

namespace wayglass {

QJsonArray daysToJson(const std::set<QDate>& days) {
    QJsonArray dates;
    for (const QDate day : days)
        dates.append(day.toString(Qt::ISODate));
    return dates;
}

std::set<QDate> daysFromJson(const QJsonValue& days) {
    std::set<QDate> dates;
    for (const QJsonValue day : days.toArray())
        dates.insert(QDate::fromString(day.toString(), Qt::ISODate));
    return dates;
}

LatLon positionInName(const QString& name) {
    bool hasLat = false;
    bool hasLon = false;
    const LatLon position{name.section(',', 0, 0).toDouble(&hasLat), name.section(',', 1).toDouble(&hasLon)};
    return hasLat && hasLon && std::abs(position.lat) <= 90 && std::abs(position.lon) <= 180 ? position : LatLon();
}

QString rosterColumnKey(const QString& name) {
    QString key = name.toCaseFolded();
    while (key.endsWith('_'))
        key.chop(1);
    return key;
}

Care Care::load(const Project& project) {
    const QJsonObject saved = project.rules();
    Care care{saved["smallest_group"].toInt(), saved["retention_days"].toInt()};
    for (const QJsonValue each : saved["sensitive_places"].toArray()) {
        SensitivePlace& place =
            care.sensitivePlaces.emplace_back(each["name"].toString(), each["members"].toVariant().toStringList());
        for (const QJsonValue position : each["positions"].toArray())
            place.positions.emplace_back(position[1].toDouble(), position[0].toDouble());
    }
    care.holidays = daysFromJson(saved["holidays"]);
    for (const QJsonValue column : saved["shown_columns"].toArray())
        care.showsColumn[column.toString()] = true;
    for (const QJsonValue column : saved["hidden_columns"].toArray())
        care.showsColumn[column.toString()] = false;
    return care;
}

void Care::save(Project& project) const {
    QJsonArray places;
    for (const SensitivePlace& place : sensitivePlaces) {
        QJsonArray positions;
        for (const LatLon position : place.positions)
            positions.append(QJsonArray{position.lon, position.lat});
        places.append(QJsonObject{
            {"name", place.name}, {"members", QJsonArray::fromStringList(place.members)}, {"positions", positions}});
    }
    project.setRules({{"smallest_group", smallestGroup},
                      {"retention_days", retentionDays},
                      {"sensitive_places", places},
                      {"holidays", daysToJson(holidays)},
                      {"shown_columns", QJsonArray::fromStringList(shownColumns())},
                      {"hidden_columns", QJsonArray::fromStringList(hiddenColumns())}});
}

QStringList Care::sensitiveNames() const {
    QStringList names;
    std::ranges::transform(sensitivePlaces, std::back_inserter(names), &SensitivePlace::name);
    return names;
}

void Care::setSensitiveNames(const QStringList& names) {
    std::erase_if(sensitivePlaces, [&](const SensitivePlace& place) { return !names.contains(place.name); });
    for (const QString& name : names) {
        if (sensitiveNames().contains(name))
            continue;
        sensitivePlaces.emplace_back(name);
        if (const LatLon position = positionInName(name); position.isKnown())
            sensitivePlaces.back().positions.push_back(position);
    }
}

void Care::learnFrom(const Table& places) {
    const Positions positions(places);
    const Column* buildings = places.find("building");
    for (SensitivePlace& place : sensitivePlaces) {
        for (Row row = 0; row < places.rowCount(); ++row) {
            const auto isNamedIn = [&](const Column* column) {
                return column && column->label(row).compare(place.name, Qt::CaseInsensitive) == 0;
            };
            if (!isNamedIn(places.find("id")) && !isNamedIn(buildings) && !isNamedIn(places.find("category")))
                continue;
            place.members << places["id"].label(row);
            // A log may name buildings where the list names their access points.
            if (isNamedIn(places.find("category")) && buildings && !buildings->isMissing(row))
                place.members << buildings->label(row);
            if (positions[row].isKnown() && !std::ranges::contains(place.positions, positions[row]))
                place.positions.push_back(positions[row]);
        }
        place.members.removeDuplicates();
    }
}

} // namespace wayglass
