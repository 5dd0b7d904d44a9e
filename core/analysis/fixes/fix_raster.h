#pragma once

#include "core/analysis/fixes/fix_filter.h"

namespace wayglass {

/// A grid of square pixels over Web Mercator's unit square.
struct Viewport {
    Point topLeft;
    double pixelsPerWorld = 1;
    int width = 0;
    int height = 0;
};

/// A small number for each fix, such as its colour. At most one of the two is set.
struct FixLabels {
    std::span<const std::uint8_t> ofPerson;
    std::span<const std::uint8_t> ofFix;
    /// The label of fixes that belong to no class, which gives way to any other in a pixel.
    std::uint8_t neutral = 255;

    bool isEmpty() const { return ofPerson.empty() && ofFix.empty(); }

    std::uint8_t at(const FixIndex::Chunk& chunk, Row row) const {
        return !ofFix.empty() ? ofFix[row] : !ofPerson.empty() ? ofPerson[chunk.person] : 0;
    }
};

/// What is to be drawn of some fixes.
struct FixDrawing {
    const FixFilter& filter;
    Viewport viewport;
    bool hasLines = false;
    FixLabels labels;
    /// Where it need not be exact, one point may stand for this many.
    Row stride = 1;
};

struct FixRaster {
    int width = 0;
    int height = 0;
    /// Row by row: the points in each pixel, or the times that a line enters it.
    std::vector<std::uint32_t> counts;
    /// Empty without labels. The low byte is the label that has a majority in the pixel, if one has.
    std::vector<std::uint32_t> votes;
};

/// On all cores, with the same result on any number of them.
FixRaster rasterizeFixes(const FixDrawing& drawing, const Progress& progress);

/// In pixels; a single point where there are no lines.
struct FixStroke {
    std::uint8_t label = 0;
    std::vector<Point> points;
};

/// The same as vectors, thinned to half a pixel. Nothing if they have more than `mostPoints`.
std::optional<std::vector<FixStroke>> traceFixes(const FixDrawing& drawing, std::size_t mostPoints);

/// How many fixes lie in the chunks that reach into the viewport.
std::size_t boundVisibleFixes(const FixDrawing& drawing);

/// The selected fix within the viewport that is nearest its middle. Quick, so among very many it may not be the
/// nearest.
std::optional<std::pair<const FixIndex::Chunk*, Row>> findFixIn(const FixDrawing& drawing);

} // namespace wayglass
