#include "core/analysis/next_place/learnt_modes.h"

#include "core/analysis/movement/legs_schema.h"
#include "core/base/error.h"
#include "core/base/tr.h"

#include <array>

namespace wayglass {

LearntModes::LearntModes(const Entry& result, const QStringList& people) {
    const Table& legs = result[resultLegs];
    const Column& owners = legs[resultLegs.person];
    const EnumColumn<TravelMode> modes = legs[resultLegs.mode];
    const std::vector<Instant>& starts = legs[resultLegs.start];
    const std::vector<Instant>& ends = legs[resultLegs.end];
    const std::vector<std::int64_t>& metres = legs[resultLegs.metres];
    const std::vector<Code> personOf = owners.codesAmong(people);
    Ragged<Row> rows = groupIndices(legs.rowCount(), people.size(), [&](std::size_t row) {
        return modes.find(row) ? personOf[owners.codes[row]] : noCode;
    });
    if (rows.items.empty())
        throw Error(
            Tr::tr("\"%1\" has no legs of these people. Run Travel mode with their tracks under Apply to (--apply).")
                .arg(result.info.name));
    for (std::size_t person = 0; person < rows.size(); ++person) {
        std::ranges::stable_sort(rows[person], {}, [&](Row row) { return starts[row]; });
        for (const Row row : rows[person])
            m_legs.items.emplace_back(starts[row], ends[row], double(metres[row]), modes[row]);
        m_legs.closeList();
    }
}

TravelMode LearntModes::between(std::size_t person, Instant from, Instant to) const {
    if (m_legs.items.empty())
        return TravelMode::Unknown;
    const std::span<const Leg> legs = m_legs[person];
    std::array<double, travelModeCount + 1> metres{};
    for (auto leg = std::ranges::upper_bound(legs, from, {}, &Leg::end); leg != legs.end() && leg->start < to; ++leg) {
        const Instant shared = std::min(leg->end, to) - std::max(leg->start, from);
        metres[int(leg->mode)] += leg->metres * double(shared) / double(std::max<Instant>(leg->end - leg->start, 1));
    }
    const auto most = std::ranges::max_element(metres);
    return *most > 0 ? TravelMode(most - metres.begin()) : TravelMode::Unknown;
}

} // namespace wayglass
