#include "app/cli/care_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace wayglass {

namespace {

std::set<QDate> readHolidays(const Call& call) {
    std::set<QDate> days;
    for (const QString& run : call.value("holidays").split(',', Qt::SkipEmptyParts)) {
        const QDate first = QDate::fromString(run.section("..", 0, 0).trimmed(), Qt::ISODate);
        const QDate last = QDate::fromString(run.section("..", -1).trimmed(), Qt::ISODate);
        if (!first.isValid() || !last.isValid() || last < first || first.daysTo(last) > 366)
            call.refuse("holidays");
        for (QDate day = first; day <= last; day = day.addDays(1))
            days.insert(day);
    }
    return days;
}

/// A misspelt name would protect nobody, so it is refused.
QStringList readSensitiveNames(const Call& call, const Project& project, QStringList names) {
    const QStringList known = call.has("sensitive") ? markablePlaces(project, call.progress(), true) : QStringList();
    for (const QString& name : call.values("sensitive")) {
        const qsizetype found = known.indexOf(name, 0, Qt::CaseInsensitive);
        if (found < 0 && !positionInName(name).isKnown())
            throw UsageError(Tr::tr("No data set has a place, building or category called \"%1\".").arg(name));
        names << known.value(found, name);
    }
    for (const QString& name : call.values("not-sensitive"))
        if (names.removeIf([&](const QString& each) { return each.compare(name, Qt::CaseInsensitive) == 0; }) == 0)
            throw UsageError(Tr::tr("\"%1\" is not marked as sensitive.").arg(name));
    return names;
}

} // namespace

void declareCare(Call& call) {
    call.declare("holidays", "DAYS",
                 Tr::tr("All days that routes and ties leave out, as in 2024-09-17,2024-10-01..2024-10-07."));
    call.declare(
        "sensitive", "PLACE",
        Tr::tr("Keep a building, place, category or LAT,LON out of every view and analysis. Repeat it for more."));
    call.declare("not-sensitive", "PLACE", Tr::tr("Bring a sensitive place's records back."));
    call.declare("smallest-group", "N", Tr::tr("Exported aggregates of WiFi data withhold groups of fewer people."));
    call.declare("retention", "DAYS",
                 Tr::tr("Drop older records for good, now and whenever the project is opened. 0 keeps all."));
}

Care readCare(const Call& call, const Project& project) {
    Care care = Care::load(project);
    care.smallestGroup = call.integer("smallest-group", 1, Care::mostSmallestGroup, care.smallestGroup);
    care.retentionDays = call.integer("retention", 0, Care::mostRetentionDays, care.retentionDays);
    if (call.has("holidays"))
        care.holidays = readHolidays(call);
    care.setSensitiveNames(readSensitiveNames(call, project, care.sensitiveNames()));
    return care;
}

void runRules(Call& call) {
    call.explain(Tr::tr("Results that rest on records which go or come back are run again."));
    declareCare(call);
    call.parse(1);
    const auto project = call.openProject();
    const Care care = readCare(call, *project);
    const Aftermath aftermath = changeCare(*project, care, call.progress());
    QJsonArray holidays;
    for (const QDate day : care.holidays)
        holidays << day.toString(Qt::ISODate);
    printJson({{"smallest_group", care.smallestGroup},
               {"retention_days", care.retentionDays},
               {"sensitive_places", QJsonArray::fromStringList(care.sensitiveNames())},
               {"holidays", holidays},
               {"results_rerun", QJsonArray::fromStringList(aftermath.rerun)},
               {"results_removed", QJsonArray::fromStringList(aftermath.removed)}});
}

} // namespace wayglass
