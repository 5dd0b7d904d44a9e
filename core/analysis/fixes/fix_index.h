#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"

#include <memory>

namespace wayglass {

/// Calls its argument, on any thread, for blocks of a table's rows with the number of each block's first row.
using BlockScan = std::function<void(const std::function<void(const Table&, std::size_t)>&)>;

/// The timed positions of tracks or check-ins in 12 bytes each, arranged so that a map can pass over most of them.
class FixIndex {
public:
    /// Web Mercator's unit square is this many units wide, so x wraps at 180° as the integers do. A unit is under 1 cm.
    static constexpr double unitsPerWorld = 0x1p32;

    struct Fix {
        std::uint32_t x;
        std::uint32_t y;
        /// Since 1970.
        std::uint32_t second;

        Point point() const { return {x / unitsPerWorld, y / unitsPerWorld}; }
    };

    /// Consecutive fixes of one person under one offset from UTC. In tracks, no gap in recording lies within it.
    struct Chunk {
        Row begin = 0;
        Row end = 0;
        Code person = 0;
        std::int32_t offsetSeconds = 0;
        std::uint32_t firstSecond = 0;
        std::uint32_t lastSecond = 0;
        /// The box around its fixes, and the one before if it continues from that.
        std::uint32_t left = 0;
        std::uint32_t top = 0;
        std::uint32_t width = 0;
        std::uint32_t height = 0;
        /// Whether a line leads to it from the fix before.
        bool continues = false;
    };

    /// `scan` must give the columns person, time, lat and lon of the data set's records.
    FixIndex(const EntryInfo& data, const BlockScan& scan);

    /// By row of the data set. Rows without a position are in no chunk.
    const Fix& operator[](Row row) const { return m_fixes[row]; }

    std::size_t size() const { return m_size; }

    const std::vector<Chunk>& chunks() const { return m_chunks; }

    const QStringList& people() const { return m_people; }

    /// In km/h, over the steps to and from a fix; NaN for one that stands alone.
    double speedAt(const Chunk& chunk, Row row) const;

private:
    std::size_t m_size;
    /// Not a vector, which would have one thread clear it first.
    std::unique_ptr<Fix[]> m_fixes;
    std::vector<Chunk> m_chunks;
    QStringList m_people;
};

} // namespace wayglass
