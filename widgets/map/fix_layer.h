#pragma once

#include "core/analysis/fixes/fix_raster.h"
#include "widgets/map/map_view.h"

namespace wayglass {

/// The selected fixes of a data set: as vectors while few are in sight, and otherwise as counts per pixel.
class FixLayer : public MapLayer {
public:
    enum class Style {
        Lines,
        Points,
        Density,
        /// A faint sample, to show what a selection leaves out.
        Sketch
    };

    /// Each fix's position in `inks`, by person or by fix. Without either, colour shows how many there are.
    struct Colours {
        std::vector<Ink> inks;
        std::vector<std::uint8_t> ofPerson;
        std::shared_ptr<const std::vector<std::uint8_t>> ofFix;
    };

    FixLayer(std::shared_ptr<const FixIndex> fixes, const Selection& selection, Style style, Colours colours)
        : m_fixes(std::move(fixes)), m_filter(*m_fixes, selection), m_style(style), m_colours(std::move(colours)) {}

    void paint(QPainter& painter, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;

    std::function<Hit(const FixIndex::Chunk&, Row)> describe;

private:
    /// `area` is on the canvas, and the drawing has `scale` pixels to each of its own.
    FixDrawing drawingOf(const Canvas& canvas, const QRectF& area, double scale) const;
    bool paintAsVectors(QPainter& painter, const Canvas& canvas) const;

    std::shared_ptr<const FixIndex> m_fixes;
    FixFilter m_filter;
    Style m_style;
    Colours m_colours;
};

} // namespace wayglass
