#include "core/analysis/movement/visit_filter.h"

#include "core/base/area.h"

namespace wayglass {

VisitFilter::VisitFilter(const Movement& movement, const Selection& selection)
    : m_movement(movement), m_people(selection.coversPeople(movement.people)), m_sites(movement.sites.size(), true) {
    const Area area(selection.area);
    for (std::size_t site = 0; !selection.area.empty() && site < m_sites.size(); ++site)
        m_sites[site] = area.contains(toMercator(movement.sites[site].position));
    const Period& period = movement.period;
    const Instant last = period.startOfDay(period.days());
    Second covered = 0;
    for (Second second = 0; second <= period.secondAt(last); second += slotSeconds) {
        const Instant wall = period.clock().toWallTime(period.instantAt(second));
        m_slots.emplace_back(covered, secondOfDay(wall) / slotSeconds, selection.coversWallTime(wall));
        covered += m_slots.back().isCovered ? slotSeconds : 0;
    }
    m_from = std::min(end(), period.secondAt(std::clamp(selection.from, period.instantAt(0), last)));
    m_to = std::clamp(period.secondAt(std::clamp(selection.to, period.instantAt(0), last)), m_from, end());
}

std::span<const Visit> VisitFilter::candidates(Code person) const {
    if (!m_people[person])
        return {};
    const std::span<const Visit> visits = m_movement.visits[person];
    auto first = std::ranges::lower_bound(visits, m_from, {}, &Visit::start);
    // The one before may last into the period, or be where a trip within it starts.
    first -= first != visits.begin() ? 1 : 0;
    return {first, std::ranges::lower_bound(first, visits.end(), m_to, {}, &Visit::start)};
}

} // namespace wayglass
