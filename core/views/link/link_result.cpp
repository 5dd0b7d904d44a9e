#include "core/views/link/link_result.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

std::span<const Row> rowsOfPerson(const Ragged<Row>& rows, const Column& people, const QString& person) {
    const Code code = people.codeOf(person);
    return code == noCode ? std::span<const Row>() : rows[code];
}

} // namespace

std::shared_ptr<const LinkResult> LinkResult::of(const Library& library, const EntryInfo& info) {
    return library.derived<LinkResult>(info, "link", [&] { return std::make_shared<LinkResult>(library.load(info)); });
}

LinkResult::LinkResult(EntryPtr entry)
    : m_entry(std::move(entry)), m_candidateRows{rowsByCode(candidates()[linkSchema.candidates.a]),
                                                 rowsByCode(candidates()[linkSchema.candidates.b])},
      m_trailRows{rowsByCode((*m_entry)[linkSchema.trailsA.person]),
                  rowsByCode((*m_entry)[linkSchema.trailsB.person])} {}

std::vector<Row> LinkResult::candidatesOf(const QString& person) const {
    const auto& schema = linkSchema.candidates;
    std::span<const Row> found = rowsOfPerson(m_candidateRows[0], candidates()[schema.a], person);
    if (found.empty())
        found = rowsOfPerson(m_candidateRows[1], candidates()[schema.b], person);
    std::vector<Row> rows(found.begin(), found.end());
    const std::vector<double>& scores = candidates()[schema.score];
    std::ranges::stable_sort(rows, std::greater(), [&](Row row) { return scores[row]; });
    return rows;
}

Row LinkResult::candidateFor(const QStringList& people) const {
    const std::vector<Row> rows = candidatesOf(people.value(0));
    if (rows.empty())
        return noCode;
    const Column& counterparts = candidates()[linkSchema.candidates.b];
    const auto chosen = std::ranges::find(rows, people.value(1), [&](Row row) { return counterparts.label(row); });
    return chosen != rows.end() ? *chosen : rows.front();
}

QStringList LinkResult::pairFor(const QStringList& people) const {
    const Row row = candidateFor(people);
    if (row == noCode)
        throw Error(Tr::tr("The selected person has no candidate in this result."));
    return {candidates()[linkSchema.candidates.a].label(row), candidates()[linkSchema.candidates.b].label(row)};
}

Table LinkResult::recordsOf(int side, const QString& person) const {
    const LinkSchema::Trails& schema = linkSchema.trailsOf(side);
    const Table& trails = (*m_entry)[schema];
    return takeRows(trails, rowsOfPerson(m_trailRows[side], trails[schema.person], person));
}

SelectedPair::SelectedPair(const ViewInput& input) {
    const auto result = LinkResult::of(input.library, input.entry.info);
    people = result->pairFor(input.focus.people);
    // The counterpart need not be selected.
    Focus anybody = input.focus;
    anybody.people.clear();
    const Clock clock(input.entry.info.zone);
    for (const int side : {0, 1}) {
        const Table records = result->recordsOf(side, people[side]);
        const Positions positions(records);
        const std::vector<Instant>& times = records[linkSchema.trailsOf(side).time];
        const std::vector<std::int64_t>& seconds = records[linkSchema.trailsOf(side).seconds];
        for (const Row row : selectedRows({input.library, input.entry, anybody, input.progress}, records))
            trails[side].emplace_back(times[row], positions[row], seconds[row], clock.offsetSeconds(times[row]));
    }
}

Table selectedEvidence(const ViewInput& input) {
    const auto result = LinkResult::of(input.library, input.entry.info);
    Table evidence = takeRows(result->candidates(), result->candidatesOf(input.focus.people.value(0)));
    evidence.name = evidenceTable.name();
    evidence.schema = &evidenceTable;
    return evidence;
}

} // namespace wayglass
