#include "core/analysis/fixes/fix_filter.h"

#include "core/base/parallel.h"

#include <atomic>

namespace wayglass {

FixFilter::FixFilter(const FixIndex& fixes, const Selection& selection)
    : m_fixes(fixes), m_people(selection.coversPeople(fixes.people())), m_from(selection.from / microsPerSecond),
      m_to(selection.to / microsPerSecond) {
    for (std::size_t hour = 0; hour < m_hours.size(); ++hour)
        m_hours[hour] = selection.coversWallTime(Instant(hour) * secondsPerHour * microsPerSecond);
    if (!selection.area.empty())
        m_area.emplace(selection.area);
}

Area::Overlap FixFilter::overlapOf(const FixIndex::Chunk& chunk) const {
    using enum Area::Overlap;
    if (!mayCover(chunk))
        return Outside;
    Area::Overlap overlap = chunk.firstSecond >= m_from && chunk.lastSecond < m_to ? Inside : Border;
    if (const std::int64_t hour = hourAt(chunk, chunk.firstSecond); hour == hourAt(chunk, chunk.lastSecond))
        overlap = m_hours[hour % m_hours.size()] ? overlap : Outside;
    else if (!m_hours.all())
        overlap = Border;
    if (!m_area || overlap == Outside)
        return overlap;
    const Point corner = FixIndex::Fix{chunk.left, chunk.top}.point();
    return std::min(overlap, m_area->overlap(corner, corner + FixIndex::Fix{chunk.width, chunk.height}.point()));
}

std::vector<std::int64_t> countFixesByPerson(const FixFilter& filter, const Progress& progress) {
    const std::vector<FixIndex::Chunk>& chunks = filter.fixes().chunks();
    std::vector<std::int64_t> counts(filter.fixes().people().size());
    forEachIndex(chunks.size(), 4096, progress, [&](std::size_t index) {
        filter.forEachRun(chunks[index],
                          [&](Row begin, Row end) { std::atomic_ref(counts[chunks[index].person]) += end - begin; });
    });
    return counts;
}

std::vector<Point> sampleFixes(const FixFilter& filter, std::size_t most) {
    std::size_t bound = 0;
    for (const FixIndex::Chunk& chunk : filter.fixes().chunks())
        bound += filter.mayCover(chunk) ? chunk.end - chunk.begin : 0;
    const std::size_t stride = bound / most + 1;
    std::vector<Point> sample;
    std::size_t toSkip = 0;
    for (const FixIndex::Chunk& chunk : filter.fixes().chunks()) {
        filter.forEachRun(chunk, [&](Row begin, Row end) {
            for (; toSkip < end - begin; toSkip += stride)
                sample.push_back(filter.fixes()[Row(begin + toSkip)].point());
            toSkip -= end - begin;
        });
    }
    return sample;
}

} // namespace wayglass
