#pragma once

#include "core/analysis/fixes/fix_index.h"
#include "core/base/area.h"
#include "core/model/selection.h"

#include <bitset>
#include <optional>

namespace wayglass {

/// The fixes that a selection covers. The index must outlive it.
class FixFilter {
public:
    FixFilter(const FixIndex& fixes, const Selection& selection);

    const FixIndex& fixes() const { return m_fixes; }

    /// False for most chunks that hold no selected fix.
    bool mayCover(const FixIndex::Chunk& chunk) const {
        return chunk.lastSecond >= m_from && chunk.firstSecond < m_to && m_people[chunk.person];
    }

    /// Calls `use(begin, end)` for each run of selected rows in a chunk. Only a chunk on the selection's edge is
    /// tested fix by fix.
    template <class Use>
    void forEachRun(const FixIndex::Chunk& chunk, const Use& use) const {
        const Area::Overlap overlap = overlapOf(chunk);
        if (overlap == Area::Overlap::Outside)
            return;
        Row begin = chunk.begin;
        for (Row row = begin; overlap == Area::Overlap::Border && row < chunk.end; ++row) {
            if (covers(chunk, row))
                continue;
            if (begin < row)
                use(begin, row);
            begin = row + 1;
        }
        if (begin < chunk.end)
            use(begin, chunk.end);
    }

    /// Where the line through a run starts: at the chunk before, if that leads to it.
    Row lineStart(const FixIndex::Chunk& chunk, Row begin) const {
        return begin == chunk.begin && chunk.continues && covers(*(&chunk - 1), begin - 1) ? begin - 1 : begin;
    }

private:
    static std::int64_t hourAt(const FixIndex::Chunk& chunk, std::uint32_t second) {
        return (std::int64_t{second} + chunk.offsetSeconds + secondsPerWeek) / secondsPerHour;
    }

    bool covers(const FixIndex::Chunk& chunk, Row row) const {
        const FixIndex::Fix& fix = m_fixes[row];
        return fix.second >= m_from && fix.second < m_to && m_hours[hourAt(chunk, fix.second) % m_hours.size()] &&
               (!m_area || m_area->contains(fix.point()));
    }

    Area::Overlap overlapOf(const FixIndex::Chunk& chunk) const;

    const FixIndex& m_fixes;
    std::vector<bool> m_people;
    std::int64_t m_from;
    std::int64_t m_to;
    /// The hours of a week that starts as 1970 did.
    std::bitset<168> m_hours;
    std::optional<Area> m_area;
};

/// The selected fixes of each person.
std::vector<std::int64_t> countFixesByPerson(const FixFilter& filter, const Progress& progress);

/// At most about `most` of the selected fixes, evenly spread over them.
std::vector<Point> sampleFixes(const FixFilter& filter, std::size_t most);

} // namespace wayglass
