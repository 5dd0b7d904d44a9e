#include "core/analysis/movement/visit_filter.h"

#include "core/base/area.h"

namespace wayglass {

VisitFilter::VisitFilter(const Movement& movement, const Selection& selection)
    : m_movement(movement), m_people(selection.coversPeople(movement.people)), m_sites(movement.sites.size(), true),
      m_coversWholeWeek(selection.coversWholeWeek()), m_coversAllSites(selection.area.empty()) {
    const Area area(selection.area);
    for (std::size_t site = 0; !selection.area.empty() && site < m_sites.size(); ++site)
        m_sites[site] = area.contains(toMercator(movement.sites[site].position));
    const Period& period = movement.period;
    Second covered = 0;
    for (Second second = 0; second <= end(); second += slotSeconds) {
        const Instant wall = period.clock().toWallTime(period.instantAt(second));
        m_slots.emplace_back(covered, secondOfDay(wall) / slotSeconds, selection.coversWallTime(wall));
        covered += m_slots.back().isCovered ? slotSeconds : 0;
    }
    const auto within = [&](Instant instant) {
        return period.secondAt(std::clamp(instant, period.instantAt(begin()), period.instantAt(end())));
    };
    m_from = within(selection.from);
    m_to = std::max(within(selection.to), m_from);
}

std::span<const Visit> VisitFilter::candidates(Code person) const {
    if (!m_people[person])
        return {};
    const std::span<const Visit> visits = m_movement.visits[person];
    if (m_from == begin() && m_to == end())
        return visits;
    auto first = std::ranges::lower_bound(visits, m_from, {}, &Visit::start);
    // The one before may last into the period, or be where a trip within it starts.
    first -= first != visits.begin() ? 1 : 0;
    return {first, std::ranges::lower_bound(first, visits.end(), m_to, {}, &Visit::start)};
}

std::int64_t VisitFilter::countVisits(Code person) const {
    const std::span<const Visit> visits = candidates(person);
    if (m_coversWholeWeek && m_coversAllSites && !visits.empty())
        return std::ssize(visits) - (covers(visits.front()) ? 0 : 1);
    return std::ranges::count_if(visits, [this](const Visit& visit) { return covers(visit); });
}

} // namespace wayglass
