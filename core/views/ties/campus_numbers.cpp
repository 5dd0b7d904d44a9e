#include "core/views/ties/campus_numbers.h"

#include "core/analysis/ties/check_in_table.h"
#include "core/base/rounding.h"
#include "core/tasks/check_in_review.h"
#include "core/views/selected_rows.h"

#include <QRegularExpression>
#include <map>

namespace wayglass {

namespace {

const struct WordedCheckIn : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    EnumField<Status> status{this, "status", statusIds()};
    TextField reason{this, "reason"};
} wordedCheckIn{"check_in", Grain::PerPerson};

const StatusCounts statusTotals{"totals", Grain::Partition};

Table listCheckIns(const ViewInput& input) {
    const EntryPtr result = input.library.loadTable(input.entry.info, tiesSchema.checkIn);
    const Table& stored = (*result)[tiesSchema.checkIn];
    QStringList reasons;
    for (Row row = 0; row < stored.rowCount(); ++row)
        reasons << checkInReason(*result, row);
    return selectedPart(input, wordedCheckIn.make(stored[tiesSchema.checkIn.person],
                                                  tiesSchema.checkIn.status.columnIn(stored),
                                                  wordedCheckIn.reason.fromText(reasons)));
}

Table listWork(const ViewInput& input) {
    return selectedPart(input, CheckInReview(input.library.project()).workingList(input.entry));
}

double listedShare(const CrowdCounts& cohort) {
    const auto count = [&](Status status) { return double(cohort.byStatus[int(status)].value_or(0)); };
    return (count(Status::FewCompanions) + count(Status::Declining)) / double(cohort.people);
}

/// Everybody else, with the statuses that follow from the totals.
CrowdCounts restBeside(const std::vector<CrowdCounts>& cohorts, std::int64_t everybody, const Table& totals) {
    CrowdCounts rest{.people = everybody};
    for (Row row = 0; row < totals.rowCount(); ++row)
        rest.byStatus[int(totals[statusTotals.status][row])] = totals[statusTotals.people][row];
    for (const CrowdCounts& cohort : cohorts) {
        rest.people -= cohort.people;
        for (std::size_t status = 0; status < rest.byStatus.size(); ++status) {
            const std::optional<std::int64_t> left = rest.byStatus[status];
            const std::optional<std::int64_t> taken = cohort.byStatus[status];
            rest.byStatus[status] = left && taken ? std::optional(*left - *taken) : std::nullopt;
        }
    }
    return rest;
}

Table countStatuses(const StatusCounts& schema, const ViewInput& input) {
    const auto result = TieResult::of(input);
    std::array<std::int64_t, 4> counts{};
    for (const Row person : result->peopleIn(input.focus))
        ++counts[int(result->statusOf(person))];
    return schema.make(schema.status.from(indicesBelow(counts.size())), schema.people.from(counts));
}

struct WeekTotals {
    Instant start = 0;
    std::int64_t people = 0;
    std::int64_t withCompany = 0;
    double outings = 0;
    double hours = 0;
};

} // namespace

std::vector<Table> statusNumbers(const ViewInput& input) {
    if (!input.focus.page[groupByKey].isEmpty())
        return cohortNumbers(input);
    return {countStatuses(statusCounts, input)};
}

QString cohortColumn(const EntryInfo& result, const Focus& focus) {
    if (QString chosen = focus.page[groupByKey]; !chosen.isEmpty())
        return chosen;
    const QStringList columns = rosterColumnsOf(result);
    for (const char* pattern : {"class|班", "dorm|hall|宿舍"})
        if (const QStringList found =
                columns.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
            !found.isEmpty())
            return found.first();
    return columns.value(0);
}

std::vector<Table> cohortNumbers(const ViewInput& input) {
    const auto result = TieResult::of(input);
    const Crowds cohorts{result->grouping(cohortColumn(input.entry.info, input.focus)), result->peopleIn(input.focus)};
    std::vector<Table> tables = tabulateCrowds(cohorts, true, *result);
    tables.push_back(countStatuses(statusTotals, input));
    return tables;
}

bool areCountsWithheld(const ViewInput& input, const Entry& numbers) {
    const std::vector<std::int64_t>& counts = numbers[cohortTables.statuses.people];
    return std::reduce(counts.begin(), counts.end()) < std::ssize(TieResult::of(input)->peopleIn(input.focus));
}

std::vector<CrowdCounts> leadingCohorts(const ViewInput& input, const Entry& numbers, std::size_t most) {
    std::vector<CrowdCounts> cohorts = crowdCountsIn(numbers);
    // Where counts are withheld, the cohorts that have one status only are those most easily shown, and would lead.
    const auto isPooled = [isPartial = areCountsWithheld(input, numbers)](const CrowdCounts& cohort) {
        const bool isUniform =
            cohort.withheld() == cohort.people || std::ranges::contains(cohort.byStatus, cohort.people);
        return cohort.group == noCode || (isPartial && isUniform);
    };
    std::erase_if(cohorts, isPooled);
    std::ranges::stable_sort(cohorts, std::greater(), listedShare);
    cohorts.resize(std::min(cohorts.size(), most));
    const std::int64_t everybody = std::ssize(TieResult::of(input)->peopleIn(input.focus));
    CrowdCounts rest = restBeside(cohorts, everybody, numbers[statusTotals]);
    // Each status is covered within its own total, but what they leave of the rest is not.
    if (rest.withheld() > 0 && rest.withheld() < input.library.project().smallestGroup())
        rest.byStatus = {};
    if (rest.people > 0)
        cohorts.push_back(rest);
    return cohorts;
}

std::vector<Table> campusWeekNumbers(const ViewInput& input) {
    const Table& stored = input.entry[tiesSchema.weeks];
    const std::vector<Instant>& starts = stored[tiesSchema.weeks.week];
    const std::vector<std::int64_t>& accompanied = stored[tiesSchema.weeks.accompanied];
    const std::vector<double>& hours = stored[tiesSchema.weeks.observedHours];
    std::map<Instant, WeekTotals> byStart;
    for (const Row row : selectedRows(input, stored)) {
        WeekTotals& week = byStart.try_emplace(starts[row], starts[row]).first->second;
        ++week.people;
        week.withCompany += accompanied[row] > 0 ? 1 : 0;
        week.outings += double(accompanied[row]);
        week.hours += hours[row];
    }

    struct Part {
        Instant week;
        bool hadCompany;
        std::int64_t people;
    };

    std::vector<WeekTotals> weeks;
    std::vector<Part> parts;
    for (const auto& [start, week] : byStart) {
        if (week.hours <= 0)
            continue;
        weeks.push_back(week);
        parts.emplace_back(start, true, week.withCompany);
        parts.emplace_back(start, false, week.people - week.withCompany);
    }
    const auto rateOf = [](const WeekTotals& week) { return rounded(100 * week.outings / week.hours, 1e4); };
    return {campusWeeks.make(campusWeeks.week.from(weeks, &WeekTotals::start),
                             campusWeeks.people.from(weeks, &WeekTotals::people),
                             campusWeeks.outingsPer100Hours.from(weeks, rateOf)),
            weeklyCompany.make(weeklyCompany.week.from(parts, &Part::week),
                               weeklyCompany.hadCompany.from(parts, &Part::hadCompany),
                               weeklyCompany.people.from(parts, &Part::people))};
}

TableType wordedCheckInType() {
    const auto columns = [](QStringList names) {
        names.clear();
        std::ranges::transform(wordedCheckIn.fields(), std::back_inserter(names), &FieldBase::name);
        return names;
    };
    return {.schema = &wordedCheckIn,
            .derive = listCheckIns,
            .follows = followsPeople,
            .needsTables = false,
            .columnsInPlaceOf = columns};
}

TableType workingListType() {
    return {&workingListTable, listWork, followsPeople};
}

} // namespace wayglass
