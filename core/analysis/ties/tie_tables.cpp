#include "core/analysis/ties/tie_tables.h"

#include "core/analysis/ties/ties_schema.h"
#include "core/base/rounding.h"
#include "core/model/attribute.h"
#include "core/model/rows.h"

#include <ranges>

namespace wayglass {

namespace {

int distinctPlaces(const Tie& tie) {
    std::vector<Code> sites;
    for (const Encounter& encounter : tie.encounters)
        if (encounter.site != noCode)
            sites.push_back(encounter.site);
    sortUnique(sites);
    return int(sites.size());
}

void addRosterColumns(Table& people, const Table& roster) {
    const Column& ids = roster.columns.front();
    const std::vector<Code> idOfPerson = people[tiesSchema.people.person].codesAmong(ids.labels);
    const Ragged<Row> rowsOfId = rowsByCode(ids);
    for (const Column& column : roster.columns) {
        if (!column.isCoded() || !groupsPeople(column))
            continue;
        Column joined = makeColumn<ColumnType::Text>(
            column.name, people[tiesSchema.people.person].codes,
            [&](Code person) {
                return idOfPerson[person] == noCode ? noCode : column.codes[rowsOfId[idOfPerson[person]].back()];
            },
            column.labels);
        while (std::ranges::any_of(
            people.columns, [&](const Column& own) { return own.name.compare(joined.name, Qt::CaseInsensitive) == 0; }))
            joined.name += '_';
        joined.type = column.type;
        people.add(std::move(joined));
    }
}

} // namespace

Table tiesTable(const std::vector<Tie>& ties, const Movement& movement) {
    const auto& schema = tiesSchema.ties;
    return schema.make(schema.a.from(ties, &Tie::a, movement.people), schema.b.from(ties, &Tie::b, movement.people),
                       schema.score.from(ties, [](const Tie& tie) { return rounded(tie.score, 1e4); }),
                       schema.areCompanions.from(ties, &Tie::areCompanions),
                       schema.encounters.from(ties, [](const Tie& tie) { return tie.encounters.size(); }),
                       schema.days.from(ties, &Tie::days), schema.places.from(ties, distinctPlaces),
                       schema.commonCompanions.from(ties, &Tie::commonCompanions));
}

Table encountersTable(const std::vector<Tie>& ties, const Movement& movement, const Progress& progress) {
    std::vector<std::size_t> firstRows{0};
    for (const Tie& tie : ties)
        firstRows.push_back(firstRows.back() + tie.encounters.size());
    const auto& schema = tiesSchema.encounters;
    const std::array<Code, 0> none{};
    Column first = schema.a.from(none, {}, movement.people);
    Column second = schema.b.from(none, {}, movement.people);
    Column starts = schema.start.from(none);
    Column ends = schema.end.from(none);
    Column places = schema.place.from(none, {}, movement.siteNames());
    Column weights = schema.weight.from(none);
    const std::array columns{&first, &second, &starts, &ends, &places, &weights};
    forEachIndex(columns.size(), 1, progress.part(0, 0.5),
                 [&](std::size_t column) { columns[column]->appendMissing(firstRows.back()); });
    forEachIndex(ties.size(), 4096, progress.part(0.5, 1), [&](std::size_t index) {
        for (std::size_t row = firstRows[index]; const Encounter& encounter : ties[index].encounters) {
            first.codes[row] = ties[index].a;
            second.codes[row] = ties[index].b;
            starts.integers[row] = encounter.isApart ? noInteger : movement.period.instantAt(encounter.start);
            ends.integers[row] = encounter.isApart ? noInteger : movement.period.instantAt(encounter.end);
            places.codes[row] = encounter.site;
            weights.reals[row] = rounded(encounter.weight, 1e4);
            ++row;
        }
    });
    return schema.makeBulk(std::move(first), std::move(second), std::move(starts), std::move(ends), std::move(places),
                           std::move(weights));
}

Table peopleTable(const Movement& movement, const Coverage& coverage, const std::vector<Standing>& standings,
                  const std::vector<int>& groups, const Entry* roster) {
    QStringList ids = movement.people;
    if (roster)
        ids += roster->records().columns.front().labels;
    ids.removeDuplicates();
    std::vector<Standing> all = standings;
    all.resize(ids.size());
    const std::vector<Code> everyone = indicesBelow(ids.size());
    const auto coverageOf = [&](Code person) {
        return person < standings.size() ? rounded(coverage.share[person], 1e3) : 0;
    };
    const auto groupOf = [&](Code person) {
        return person < groups.size() && groups[person] > 0 ? groups[person] : noInteger;
    };
    const auto& schema = tiesSchema.people;
    Table table =
        schema.make(schema.person.fromText(ids), schema.status.from(all, &Standing::status),
                    schema.coverage.from(everyone, coverageOf), schema.companions.from(all, &Standing::companions),
                    schema.group.from(everyone, groupOf), schema.outings.from(all, &Standing::outings),
                    schema.accompanied.from(all, &Standing::accompanied),
                    schema.typical.from(all, [](const Standing& standing) { return rounded(standing.typical, 10); }));
    if (roster)
        addRosterColumns(table, roster->records());
    return takeRows(table, rowsByCode(table[schema.person]).items);
}

Table weeksTable(const Movement& movement, const std::vector<Standing>& standings) {
    std::vector<Code> people;
    std::vector<CompanyWeek> weeks;
    for (Code person = 0; person < standings.size(); ++person) {
        people.insert(people.end(), standings[person].weeks.size(), person);
        weeks.insert(weeks.end(), standings[person].weeks.begin(), standings[person].weeks.end());
    }
    const auto& schema = tiesSchema.weeks;
    return schema.makeBulk(
        schema.person.from(people, {}, movement.people),
        schema.week.from(weeks, [&](const CompanyWeek& week) { return movement.period.startOfDay(7 * week.week); }),
        schema.observedHours.from(weeks, [](const CompanyWeek& week) { return rounded(week.observedHours, 10); }),
        schema.accompanied.from(weeks, &CompanyWeek::accompanied),
        schema.typical.from(weeks, [](const CompanyWeek& week) { return rounded(week.typical, 100); }));
}

Table visitsTable(const Movement& movement, const std::vector<Occasion>& occasions, const Progress& progress) {
    const std::vector<Visit>& all = movement.visits.items;
    std::vector<Code> people;
    std::vector<std::uint32_t> kept;
    for (Code person = 0; person < movement.visits.size(); ++person) {
        for (std::size_t visit = movement.visits.offsets[person]; visit < movement.visits.offsets[person + 1];
             ++visit) {
            if (occasions[visit] != Occasion::Passing) {
                people.push_back(person);
                kept.push_back(std::uint32_t(visit));
            }
        }
    }
    progress.check();
    const auto& schema = tiesSchema.visits;
    const auto siteOf = [&](std::uint32_t visit) { return all[visit].site; };
    return schema.makeBulk(
        schema.person.from(people, {}, movement.people),
        schema.start.from(kept, [&](std::uint32_t visit) { return movement.period.instantAt(all[visit].start); }),
        schema.end.from(kept, [&](std::uint32_t visit) { return movement.period.instantAt(all[visit].end); }),
        schema.place.from(kept, siteOf, movement.siteNames()),
        schema.occasion.from(kept, [&](std::uint32_t visit) { return occasions[visit]; }));
}

} // namespace wayglass
