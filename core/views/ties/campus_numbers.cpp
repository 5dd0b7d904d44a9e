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

Table listCheckIns(const ViewInput& input) {
    const Table& stored = input.entry[tiesSchema.checkIn];
    QStringList reasons;
    for (Row row = 0; row < stored.rowCount(); ++row)
        reasons << checkInReason(input.entry, row);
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

/// A status that either lacks is withheld from their sum, so that no count in it is of only some of them.
void addCohort(CrowdCounts& sum, const CrowdCounts& cohort) {
    sum.people += cohort.people;
    for (std::size_t status = 0; status < sum.byStatus.size(); ++status) {
        const std::optional<std::int64_t> earlier = sum.byStatus[status];
        const std::optional<std::int64_t> added = cohort.byStatus[status];
        sum.byStatus[status] = earlier && added ? std::optional(*earlier + *added) : std::nullopt;
    }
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
    const auto result = TieResult::of(input);
    std::array<std::int64_t, 4> counts{};
    for (const Row person : result->peopleIn(input.focus))
        ++counts[int(result->statusOf(person))];
    return {statusCounts.make(statusCounts.status.from(indicesBelow(counts.size())), statusCounts.people.from(counts))};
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
    return tabulateCrowds(
        {result->grouping(cohortColumn(input.entry.info, input.focus)), result->peopleIn(input.focus)}, true, *result);
}

std::vector<CrowdCounts> leadingCohorts(const Entry& numbers, std::size_t most) {
    std::vector<CrowdCounts> all = crowdCountsIn(numbers);
    std::ranges::stable_sort(all, std::greater(), listedShare);
    std::vector<CrowdCounts> leading;
    CrowdCounts rest{.byStatus = {0, 0, 0, 0}};
    for (const CrowdCounts& cohort : all) {
        if (leading.size() < most && cohort.group != noCode)
            leading.push_back(cohort);
        else
            addCohort(rest, cohort);
    }
    if (rest.people > 0)
        leading.push_back(rest);
    return leading;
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
    return {&wordedCheckIn, listCheckIns, followsPeople};
}

TableType workingListType() {
    return {&workingListTable, listWork, followsPeople};
}

} // namespace wayglass
