#include "app/cli/care_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/privacy/shown_attributes.h"
#include "core/tasks/expiry_task.h"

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

/// A misspelt name would hide nothing, so it is refused.
void readColumnChoices(const Call& call, const Project& project, QMap<QString, bool>& showsColumn) {
    const auto keyOf = [&](const QString& name) {
        QString key = rosterColumnKey(name);
        const auto isIt = [&](const ColumnRuling& ruling) { return rosterColumnKey(ruling.column) == key; };
        if (!showsColumn.contains(key) && std::ranges::none_of(ShownAttributes::of(project)->rulings(), isIt))
            throw UsageError(Tr::tr("No roster has a column \"%1\".").arg(name));
        return key;
    };
    for (const QString& name : call.values("reset-column"))
        showsColumn.remove(keyOf(name));
    for (const QString& name : call.values("show-column"))
        showsColumn.insert(keyOf(name), true);
    for (const QString& name : call.values("hide-column"))
        showsColumn.insert(keyOf(name), false);
}

QJsonArray rosterColumnsJson(const Project& project) {
    static const QStringList contentIds{"measures", "categories", "personal", "free_text", "unknown"};
    QJsonArray columns;
    for (const ColumnRuling& ruling : ShownAttributes::of(project)->rulings())
        columns << QJsonObject{{"roster", ruling.roster},
                               {"column", ruling.column},
                               {"holds", contentIds[int(ruling.content)]},
                               {"values", ruling.values},
                               {"values_hidden", ruling.hiddenValues}};
    return columns;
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
    call.declare("show-column", "COLUMN", Tr::tr("Show and export every value of the rosters' columns of this name."));
    call.declare("hide-column", "COLUMN", Tr::tr("Hide every value of the rosters' columns of this name."));
    call.declare("reset-column", "COLUMN", Tr::tr("Show only the column's harmless values again."));
    call.declare("retention", "DAYS", Tr::tr("Withhold older records, until rules --yes destroys them. 0 keeps all."));
}

bool changesCare(const Call& call) {
    return std::ranges::any_of(std::array{"holidays", "sensitive", "not-sensitive", "smallest-group", "retention",
                                          "show-column", "hide-column", "reset-column"},
                               [&](const char* option) { return call.has(option); });
}

CareChange readCare(const Call& call, const Project& project) {
    return [&call, &project](Care& care) {
        care.smallestGroup = call.integer("smallest-group", 1, Care::mostSmallestGroup, care.smallestGroup);
        care.retentionDays = call.integer("retention", 0, Care::mostRetentionDays, care.retentionDays);
        if (call.has("holidays"))
            care.holidays = readHolidays(call);
        care.setSensitiveNames(readSensitiveNames(call, project, care.sensitiveNames()));
        readColumnChoices(call, project, care.showsColumn);
    };
}

void runRules(Call& call) {
    call.explain(Tr::tr("Results that a change bears on are run again. Nothing is destroyed without --yes."));
    declareCare(call);
    call.declare("yes", {}, Tr::tr("Destroy the records that have expired. This cannot be undone."));
    call.parse(1);
    const auto project = call.unlockProject();
    CareOutcome outcome;
    if (changesCare(call))
        outcome = changeCare(*project, readCare(call, *project), call.progress().part(0, call.has("yes") ? 0.5 : 1));
    const Expired expired = Expired::among(project->entries());
    const bool destroys = call.has("yes") && !expired.isEmpty();
    if (destroys) {
        printWarning(expired.describe());
        const AffectedResults affected = destroyExpired(*project, expired, call.progress().part(0.5, 1));
        outcome.results.rerun += affected.rerun;
        outcome.results.removed += affected.removed;
        for (QStringList* unchanged : {&outcome.results.left, &outcome.results.withheld})
            unchanged->removeIf([&](const QString& name) { return expired.results.contains(name); });
    } else {
        warnOfExpired(*project);
        outcome.results.withheld += expired.results;
        outcome.results.withheld.removeDuplicates();
    }
    const Care care = Care::load(*project);
    QJsonObject json{{"smallest_group", care.smallestGroup},
                     {"retention_days", care.retentionDays},
                     {"sensitive_places", QJsonArray::fromStringList(care.sensitiveNames())},
                     {"holidays", daysToJson(care.holidays)},
                     {"shown_columns", QJsonArray::fromStringList(care.shownColumns())},
                     {"hidden_columns", QJsonArray::fromStringList(care.hiddenColumns())},
                     {"roster_columns", rosterColumnsJson(*project)},
                     {"data_sets_changed",
                      QJsonArray::fromStringList(outcome.dataSets + (destroys ? expired.dataSets : QStringList()))},
                     {"rows_withheld", destroys ? 0 : expired.rows},
                     {"rows_destroyed", destroys ? expired.rows : 0}};
    addAffectedResults(json, outcome.results);
    printJson(json);
}

} // namespace wayglass
