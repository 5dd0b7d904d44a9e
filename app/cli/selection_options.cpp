#include "app/cli/selection_options.h"

#include "core/base/tr.h"
#include "core/views/library.h"

#include <QDateTime>
#include <QRegularExpression>

namespace wayglass {

namespace {

std::vector<LatLon> readArea(const Call& call) {
    std::vector<LatLon> corners = readPositions(call, "area");
    if (corners.size() < 2)
        call.refuse("area");
    if (corners.size() > 2)
        return corners;
    // With corners along its sides, a box may be wider than half the globe.
    const auto [southWest, northEast] = std::pair(corners[0], corners[1]);
    const double third = (northEast.lon - southWest.lon + (northEast.lon < southWest.lon ? 360 : 0)) / 3;
    std::vector<LatLon> box;
    for (const int step : {0, 1, 2, 3, 3, 2, 1, 0})
        box.emplace_back(box.size() < 4 ? southWest.lat : northEast.lat, southWest.lon + step * third);
    return box;
}

} // namespace

QStringList readPeople(const Call& call, const Project& project, const EntryInfo& entry) {
    const QStringList ids = peopleIn(project, entry);
    QStringList people;
    for (const QString& name : call.values("person"))
        if (people << Disclosure(project, Disclosure::Rosters::AllHidden).findPerson(ids, name);
            people.constLast().isEmpty())
            throw Error(Tr::tr("The selected person is not in \"%1\".").arg(entry.name));
    people.removeDuplicates();
    return people;
}

Instant readInstant(const Call& call, const QString& option, const Clock& clock) {
    const QDateTime time = QDateTime::fromString(call.required(option).replace(' ', 'T'), Qt::ISODate);
    if (!time.isValid() || time.date().year() < 1971 || time.date().year() > 2100)
        call.refuse(option);
    if (time.timeSpec() != Qt::LocalTime)
        return time.toMSecsSinceEpoch() * 1000;
    // Read again as UTC, because the machine's own zone may skip that hour.
    const QString text = call.value(option).replace(' ', 'T');
    return clock.fromWallTime(
        QDateTime::fromString(text + (text.contains('T') ? "Z" : "T00:00Z"), Qt::ISODate).toMSecsSinceEpoch() * 1000);
}

void declareSelection(Call& call) {
    call.declare("person", "ID", Tr::tr("Select a person by id or pseudonym. Repeat it for more."));
    call.declare("from", "TIME", Tr::tr("Only from this time on, as in 2024-09-02 or 2024-09-02T08:00."));
    call.declare("to", "TIME", Tr::tr("Only before this time."));
    call.declare("hours", "FROM-TO", Tr::tr("Only these hours of the day, as in 7-9."));
    call.declare("weekdays", "DAYS", Tr::tr("Only these days, as in mon,tue,fri."));
    call.declare("area", "DEGREES", Tr::tr("Only within a box W,S,E,N, or a polygon LON,LAT,LON,LAT,…"));
}

std::vector<LatLon> readPositions(const Call& call, const QString& option) {
    const QStringList parts = call.value(option).split(',');
    std::vector<LatLon> positions;
    for (qsizetype index = 0; index < parts.size(); index += 2) {
        bool hasLon = false;
        bool hasLat = false;
        const LatLon position =
            positions.emplace_back(parts.value(index + 1).toDouble(&hasLat), parts[index].toDouble(&hasLon));
        if (!hasLon || !hasLat || !(std::abs(position.lat) <= 90 && std::abs(position.lon) <= 180))
            call.refuse(option);
    }
    return positions;
}

Selection readSelection(const Call& call, const Project& project, const EntryInfo& entry) {
    const Clock clock(entry.zone);
    Selection selection{.from = call.has("from") ? readInstant(call, "from", clock) : INT64_MIN,
                        .to = call.has("to") ? readInstant(call, "to", clock) : INT64_MAX};
    if (selection.to <= selection.from)
        call.refuse("to");
    if (call.has("person"))
        selection.people = readPeople(call, project, entry);
    if (call.has("area"))
        selection.area = readArea(call);
    if (call.has("hours")) {
        static const QRegularExpression range(R"(^([01]?\d|2[0-3])-([01]?\d|2[0-4])$)");
        const QRegularExpressionMatch match = range.match(call.value("hours"));
        std::tie(selection.fromHour, selection.toHour) =
            std::pair(match.captured(1).toInt(), match.captured(2).toInt());
        if (selection.fromHour == selection.toHour)
            call.refuse("hours");
    }
    selection.weekdays = call.has("weekdays") ? 0 : Selection::everyWeekday;
    for (const QString& day : call.value("weekdays").split(',', Qt::SkipEmptyParts)) {
        const qsizetype weekday = QStringList{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}.indexOf(day.toLower());
        if (weekday < 0)
            call.refuse("weekdays");
        selection.weekdays |= 1U << weekday;
    }
    return selection;
}

} // namespace wayglass
