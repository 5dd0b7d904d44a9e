#include "core/analysis/fixes/fix_index.h"

#include "core/base/ragged.h"
#include "core/model/kind.h"

#include <mutex>
#include <numbers>

namespace wayglass {

namespace {

using Fix = FixIndex::Fix;
using Chunk = FixIndex::Chunk;

constexpr std::uint32_t nowhere = UINT32_MAX;
constexpr Row mostFixesInChunk = 128;
constexpr double metresPerUnit = equatorMetres / FixIndex::unitsPerWorld;

/// Mercator's y from parabolas through a table, since a logarithm for each fix would take longer than reading it.
class Northing {
public:
    Northing() {
        const auto exact = [](double knot) {
            return toMercator({knot / knotsPerDegree - 90, 0}).y * FixIndex::unitsPerWorld;
        };
        for (int knot = 0; knot <= 180 * knotsPerDegree; ++knot) {
            const double start = exact(knot);
            const double bend = 2 * (exact(knot + 1) - 2 * exact(knot + 0.5) + start);
            m_parabolas.push_back({start, exact(knot + 1) - start - bend, bend});
        }
    }

    std::uint32_t operator()(double lat) const {
        const double knot = (std::clamp(lat, -90.0, 90.0) + 90) * knotsPerDegree;
        const auto& [start, slope, bend] = m_parabolas[int(knot)];
        const double along = knot - int(knot);
        return std::uint32_t(std::clamp(start + along * (slope + along * bend), 0.0, nowhere - 1.0));
    }

private:
    static constexpr int knotsPerDegree = 32;
    std::vector<std::array<double, 3>> m_parabolas;
};

double squaredUnits(const Fix& from, const Fix& to) {
    const double east = std::int32_t(to.x - from.x);
    const double south = double(to.y) - from.y;
    return east * east + south * south;
}

/// Whether the way to a fix from the one before is known. A long step is a gap unless the track is recorded about that
/// sparsely on both sides, and a leap that no vehicle makes is an error.
bool isJoined(std::span<const Fix> track, std::size_t index) {
    constexpr double roadUnitsPerSecond = 50 / metresPerUnit;
    constexpr double airUnitsPerSecond = 600 / metresPerUnit;
    const auto stepTo = [&](std::size_t end) { return std::int64_t{track[end].second} - track[end - 1].second; };
    const std::int64_t step = stepTo(index);
    if (step > 45) {
        const std::int64_t before = index > 1 ? stepTo(index - 1) : step;
        const std::int64_t after = index + 1 < track.size() ? stepTo(index + 1) : step;
        if (step > 2 * secondsPerHour ||
            step > (step > 300 ? 3 * std::min(before, after) : 8 * std::max(before, after)))
            return false;
    }
    const auto squaredSpeedTo = [&](std::size_t end) {
        return squaredUnits(track[end - 1], track[end]) / double((stepTo(end) + 1) * (stepTo(end) + 1));
    };
    if (squaredUnits(track[index - 1], track[index]) <=
        roadUnitsPerSecond * roadUnitsPerSecond * double((step + 1) * (step + 1)))
        return true;
    const double squaredSpeed = squaredSpeedTo(index);
    return squaredSpeed <= airUnitsPerSecond * airUnitsPerSecond &&
           (index == 1 || squaredSpeed < 16 * squaredSpeedTo(index - 1)) &&
           (index + 1 == track.size() || squaredSpeed < 16 * squaredSpeedTo(index + 1));
}

void enclose(Chunk& chunk, std::span<const Fix> fixes) {
    const std::uint32_t origin = fixes.front().x;
    std::int32_t west = 0;
    std::int32_t east = 0;
    std::uint32_t bottom = 0;
    chunk.top = nowhere;
    for (const Fix& fix : fixes) {
        west = std::min(west, std::int32_t(fix.x - origin));
        east = std::max(east, std::int32_t(fix.x - origin));
        chunk.top = std::min(chunk.top, fix.y);
        bottom = std::max(bottom, fix.y);
    }
    chunk.left = origin + std::uint32_t(west);
    chunk.width = std::uint32_t(east) - std::uint32_t(west);
    chunk.height = bottom - chunk.top;
}

void cutIntoChunks(std::span<const Fix> track, Row firstRow, Code person, bool hasLines, const Clock& clock,
                   std::vector<Chunk>& chunks) {
    for (std::size_t begin = 0, end = 0; begin < track.size(); begin = end) {
        end = begin + 1;
        if (track[begin].y == nowhere)
            continue;
        const Instant start = track[begin].second * microsPerSecond;
        const std::int64_t change = clock.nextChange(start) / microsPerSecond;
        const std::size_t limit = std::min(track.size(), begin + mostFixesInChunk);
        while (end < limit && track[end].y != nowhere && track[end].second < change &&
               (!hasLines || isJoined(track, end)))
            ++end;
        Chunk chunk{Row(firstRow + begin),      Row(firstRow + end), person,
                    clock.offsetSeconds(start), track[begin].second, track[end - 1].second};
        chunk.continues = hasLines && begin > 0 && track[begin - 1].y != nowhere && isJoined(track, begin);
        enclose(chunk, track.first(end).subspan(begin - (chunk.continues ? 1 : 0)));
        chunks.push_back(chunk);
    }
}

} // namespace

FixIndex::FixIndex(const EntryInfo& data, const BlockScan& scan)
    : m_size(data.tables.front().rows), m_fixes(std::make_unique_for_overwrite<Fix[]>(m_size)) {
    static const Northing northing;
    std::mutex mutex;
    std::vector<std::pair<Row, Code>> starts;
    scan([&](const Table& block, std::size_t firstRow) {
        const Instant* const times = block["time"].integers.data();
        const double* const lats = block["lat"].reals.data();
        const double* const lons = block["lon"].reals.data();
        const std::vector<Code>& people = block["person"].codes;
        for (std::size_t row = 0; row < people.size(); ++row) {
            const bool isKnown = !std::isnan(lats[row] + lons[row]);
            m_fixes[firstRow + row] = {
                isKnown ? std::uint32_t(std::int64_t((lons[row] + 180) * (unitsPerWorld / 360))) : 0,
                isKnown ? northing(lats[row]) : nowhere, std::uint32_t(std::uint64_t(times[row]) / microsPerSecond)};
        }
        const std::scoped_lock lock(mutex);
        m_people = block["person"].labels;
        for (auto next = people.begin(); next != people.end(); next = std::upper_bound(next, people.end(), *next))
            starts.emplace_back(Row(firstRow + (next - people.begin())), *next);
    });
    std::ranges::sort(starts);
    starts.erase(std::ranges::unique(starts, {}, &std::pair<Row, Code>::second).begin(), starts.end());
    if (starts.empty() || starts.back().second != noCode)
        starts.emplace_back(Row(m_size), noCode);
    const Clock clock(data.zone);
    m_chunks = buildLists<Chunk>(starts.size() - 1, starts.size() / 256 + 1, {}, [&] {
                   return [&](std::size_t index, std::vector<Chunk>& chunks) {
                       const auto [begin, person] = starts[index];
                       cutIntoChunks({m_fixes.get() + begin, m_fixes.get() + starts[index + 1].first}, begin, person,
                                     data.type == kindId(Kind::Tracks), clock, chunks);
                   };
               }).items;
}

double FixIndex::speedAt(const Chunk& chunk, Row row) const {
    const Fix& from = m_fixes[row > chunk.begin || chunk.continues ? row - 1 : row];
    const Fix& to = m_fixes[row + 1 < chunk.end ? row + 1 : row];
    thread_local std::pair<std::uint32_t, double> stretch{nowhere, 1};
    if (stretch.first != from.y >> 16)
        stretch = {from.y >> 16, std::cosh((0.5 - (from.y >> 16) / 65'536.0) * 2 * std::numbers::pi)};
    return to.second == from.second
               ? notANumber
               : 3.6 * metresPerUnit * std::sqrt(squaredUnits(from, to)) / (stretch.second * (to.second - from.second));
}

} // namespace wayglass
