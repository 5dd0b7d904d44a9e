#include "widgets/views/link/link_result.h"

#include "core/base/tr.h"
#include "core/model/rows.h"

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
    : m_entry(std::move(entry)), m_clock(m_entry->info.zone),
      m_candidateRows{rowsByCode(candidates()["a"]), rowsByCode(candidates()["b"])},
      m_trailRows{rowsByCode(trails(0)["person"]), rowsByCode(trails(1)["person"])} {}

std::vector<Row> LinkResult::candidatesOf(const QString& person) const {
    std::span<const Row> found = rowsOfPerson(m_candidateRows[0], candidates()["a"], person);
    if (found.empty())
        found = rowsOfPerson(m_candidateRows[1], candidates()["b"], person);
    std::vector<Row> rows(found.begin(), found.end());
    std::ranges::stable_sort(rows, std::greater(), [&](Row row) { return candidates()["score"].reals[row]; });
    return rows;
}

Row LinkResult::candidateFor(const QStringList& people) const {
    const std::vector<Row> rows = candidatesOf(people.value(0));
    const auto chosen = std::ranges::find(rows, people.value(1), [&](Row row) { return candidates()["b"].label(row); });
    return chosen != rows.end() ? *chosen : rows.empty() ? noCode : rows.front();
}

QStringList LinkResult::pairFor(const QStringList& people) const {
    const Row row = candidateFor(people);
    if (row == noCode)
        throw Error(Tr::tr("The selected person has no candidate in this result."));
    return {candidates()["a"].label(row), candidates()["b"].label(row)};
}

std::vector<Sighting> LinkResult::trailOf(int side, const QString& person) const {
    const Table& table = trails(side);
    const Positions positions(table);
    const std::vector<Instant>& times = table["time"].integers;
    const std::vector<std::int64_t>& seconds = table["seconds"].integers;
    std::vector<Sighting> trail;
    for (const Row row : rowsOfPerson(m_trailRows[side], table["person"], person))
        trail.emplace_back(times[row], positions[row], seconds[row], m_clock.offsetSeconds(times[row]));
    return trail;
}

QString sideTitle(const EntryInfo& result, int side) {
    if (result.facts["is_split"].toBool())
        return side == 0 ? Tr::tr("First half") : Tr::tr("Second half");
    return result.inputs.value(side == 0 ? "data" : "other");
}

double thresholdIn(const Focus& focus, const EntryInfo& result) {
    return focus.threshold ? *focus.threshold / 100.0 : result.facts["threshold"].toDouble();
}

QString confidenceText(double confidence) {
    return confidence > 0.99   ? "> " + percentText(0.99)
           : confidence < 0.01 ? "< " + percentText(0.01)
                               : percentText(confidence);
}

} // namespace wayglass
