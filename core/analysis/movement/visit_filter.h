#pragma once

#include "core/analysis/movement/movement.h"
#include "core/model/selection.h"

namespace wayglass {

/// The visits that a selection covers. The movement must outlive it.
class VisitFilter {
public:
    /// Every zone's hours begin on a quarter of an hour.
    static constexpr Second slotSeconds = 900;

    VisitFilter(const Movement& movement, const Selection& selection);

    const Movement& movement() const { return m_movement; }

    /// A person's visits that may reach into the selected period; none if the person is not selected.
    std::span<const Visit> candidates(Code person) const;

    /// How many of a person's visits are selected.
    std::int64_t countVisits(Code person) const;

    bool coversSite(Code site) const { return m_sites[site]; }

    bool covers(Second second) const {
        return std::uint32_t(second - m_from) < std::uint32_t(m_to - m_from) &&
               (m_coversWholeWeek || slotAt(second).isCovered);
    }

    /// The selected time between two moments.
    Second secondsWithin(Second from, Second to) const { return coveredUntil(to) - coveredUntil(from); }

    /// Whether a visit is at a selected site and reaches into the selected time.
    bool covers(const Visit& visit) const {
        return coversSite(visit.site) && (covers(visit.start) || secondsWithin(visit.start, visit.end) > 0);
    }

    /// On the wall clock, in slots since midnight.
    int slotOfDay(Second second) const { return slotAt(second).ofDay; }

    /// The slots that the records span. Time outside them was not observed, and must lower no average.
    Second begin() const { return m_movement.period.first() / slotSeconds * slotSeconds; }

    Second end() const { return (m_movement.period.last() / slotSeconds + 1) * slotSeconds; }

private:
    struct Slot {
        Second coveredBefore;
        std::uint8_t ofDay;
        bool isCovered;
    };

    const Slot& slotAt(Second second) const {
        return m_slots[std::min<std::size_t>(std::uint32_t(second) / slotSeconds, m_slots.size() - 1)];
    }

    Second coveredUntil(Second second) const {
        second = std::clamp(second, m_from, m_to);
        if (m_coversWholeWeek)
            return second;
        const Slot& slot = m_slots[std::uint32_t(second) / slotSeconds];
        return slot.coveredBefore + int(slot.isCovered) * Second(std::uint32_t(second) % slotSeconds);
    }

    const Movement& m_movement;
    std::vector<bool> m_people;
    std::vector<std::uint8_t> m_sites;
    std::vector<Slot> m_slots;
    bool m_coversWholeWeek;
    bool m_coversAllSites;
    Second m_from = 0;
    Second m_to = 0;
};

} // namespace wayglass
