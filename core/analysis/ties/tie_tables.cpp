#include "core/analysis/ties/tie_tables.h"

#include "core/base/rounding.h"
#include "core/model/attribute.h"
#include "core/model/rows.h"

#include <ranges>

namespace wayglass {

namespace {

using enum ColumnType;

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
    const std::vector<Code> idOfPerson = people["person"].codesAmong(ids.labels);
    const Ragged<Row> rowsOfId = rowsByCode(ids);
    for (const Column& column : roster.columns) {
        if (!column.isCoded() || !groupsPeople(column))
            continue;
        Column joined = makeColumn<Text>(
            column.name, people["person"].codes,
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
    Table table{"ties"};
    table.add(makeColumn<Person>("a", ties, &Tie::a, movement.people),
              makeColumn<Person>("b", ties, &Tie::b, movement.people),
              makeColumn<Real>("score", ties, [](const Tie& tie) { return rounded(tie.score, 1e4); }),
              makeColumn<Integer>("companions", ties, &Tie::areCompanions),
              makeColumn<Integer>("encounters", ties, [](const Tie& tie) { return tie.encounters.size(); }),
              makeColumn<Integer>("days", ties, &Tie::days), makeColumn<Integer>("places", ties, distinctPlaces),
              makeColumn<Integer>("common_companions", ties, &Tie::commonCompanions));
    return table;
}

Table encountersTable(const std::vector<Tie>& ties, const Movement& movement, const Progress& progress) {
    std::vector<std::size_t> firstRows{0};
    for (const Tie& tie : ties)
        firstRows.push_back(firstRows.back() + tie.encounters.size());
    Table table{.name = "encounters", .bulk = true};
    table.add(Column{.name = "a", .type = Person, .labels = movement.people},
              Column{.name = "b", .type = Person, .labels = movement.people}, Column{"start", Time},
              Column{"end", Time}, Column{.name = "place", .labels = movement.siteNames()}, Column{"weight", Real});
    std::vector<Column>& columns = table.columns;
    forEachIndex(columns.size(), 1, progress.part(0, 0.5),
                 [&](std::size_t column) { columns[column].appendMissing(firstRows.back()); });
    forEachIndex(ties.size(), 4096, progress.part(0.5, 1), [&](std::size_t index) {
        for (std::size_t row = firstRows[index]; const Encounter& encounter : ties[index].encounters) {
            columns[0].codes[row] = ties[index].a;
            columns[1].codes[row] = ties[index].b;
            columns[2].integers[row] = encounter.isApart ? noInteger : movement.period.instantAt(encounter.start);
            columns[3].integers[row] = encounter.isApart ? noInteger : movement.period.instantAt(encounter.end);
            columns[4].codes[row] = encounter.site;
            columns[5].reals[row++] = rounded(encounter.weight, 1e4);
        }
    });
    return table;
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
    Table table{"people"};
    table.add(textColumn("person", ids, Person), makeColumn<Text>("status", all, &Standing::status, statusIds()),
              makeColumn<Real>(
                  "coverage", everyone,
                  [&](Code person) { return person < standings.size() ? rounded(coverage.share[person], 1e3) : 0; }),
              makeColumn<Integer>("companions", all, &Standing::companions),
              makeColumn<Integer>("group", everyone,
                                  [&](Code person) {
                                      return person < groups.size() && groups[person] > 0 ? groups[person] : noInteger;
                                  }),
              makeColumn<Integer>("outings", all, &Standing::outings),
              makeColumn<Integer>("accompanied", all, &Standing::accompanied),
              makeColumn<Real>("typical", all, [](const Standing& standing) { return rounded(standing.typical, 10); }));
    if (roster)
        addRosterColumns(table, roster->records());
    return takeRows(table, rowsByCode(table["person"]).items);
}

Table checkInTable(const Movement& movement, const Coverage& coverage, const std::vector<Standing>& standings,
                   const Clock& clock) {
    std::vector<Code> listed;
    QStringList reasons;
    for (Code person = 0; person < standings.size(); ++person) {
        if (standings[person].status == Status::FewCompanions || standings[person].status == Status::Declining) {
            listed.push_back(person);
            reasons.push_back(checkInReason(standings[person], coverage.share[person], movement.period, clock));
        }
    }
    Table table{"check_in"};
    table.add(makeColumn<Person>("person", listed, {}, movement.people),
              makeColumn<Text>(
                  "status", listed, [&](Code person) { return standings[person].status; }, statusIds()),
              textColumn("reason", reasons));
    return table;
}

Table weeksTable(const Movement& movement, const std::vector<Standing>& standings) {
    std::vector<Code> people;
    std::vector<CompanyWeek> weeks;
    for (Code person = 0; person < standings.size(); ++person) {
        people.insert(people.end(), standings[person].weeks.size(), person);
        weeks.insert(weeks.end(), standings[person].weeks.begin(), standings[person].weeks.end());
    }
    Table table{.name = "weeks", .bulk = true};
    table.add(makeColumn<Person>("person", people, {}, movement.people),
              makeColumn<Time>("week", weeks,
                               [&](const CompanyWeek& week) { return movement.period.startOfDay(7 * week.week); }),
              makeColumn<Real>("observed_hours", weeks,
                               [](const CompanyWeek& week) { return rounded(week.observedHours, 10); }),
              makeColumn<Integer>("accompanied", weeks, &CompanyWeek::accompanied),
              makeColumn<Real>("typical", weeks, [](const CompanyWeek& week) { return rounded(week.typical, 100); }));
    return table;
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
    Table table{.name = "visits", .bulk = true};
    table.add(
        makeColumn<Person>("person", people, {}, movement.people),
        makeColumn<Time>("start", kept,
                         [&](std::uint32_t visit) { return movement.period.instantAt(all[visit].start); }),
        makeColumn<Time>("end", kept, [&](std::uint32_t visit) { return movement.period.instantAt(all[visit].end); }),
        makeColumn<Text>(
            "place", kept, [&](std::uint32_t visit) { return all[visit].site; }, movement.siteNames()),
        makeColumn<Text>("occasion", kept, [&](std::uint32_t visit) { return occasions[visit]; }, occasionIds()));
    return table;
}

} // namespace wayglass
