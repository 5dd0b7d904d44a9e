#include "widgets/map/fix_layer.h"

#include "widgets/map/fix_shading.h"

#include <QPainter>

namespace wayglass {

namespace {

/// Room around the canvas for what spreads in from beyond it.
constexpr double spreadPixels = 8;
constexpr double densityCellPixels = 4;
constexpr std::size_t mostSketchedFixes = 3'000'000;

} // namespace

FixDrawing FixLayer::drawingOf(const Canvas& canvas, const QRectF& area, double scale) const {
    return {m_filter,
            {canvas.toWorld(area.topLeft()), scale * canvas.area.width() / canvas.world.width(),
             int(std::ceil(area.width() * scale)), int(std::ceil(area.height() * scale))},
            m_style == Style::Lines,
            {m_colours.ofPerson, m_colours.ofFix ? *m_colours.ofFix : std::span<const std::uint8_t>(),
             std::uint8_t(std::ranges::find(m_colours.inks, Ink::Faint) - m_colours.inks.begin())}};
}

bool FixLayer::paintAsVectors(QPainter& painter, const Canvas& canvas) const {
    // The limits are what QPainter strokes within a frame, and what a vector file holds before it is slow to open.
    const bool isPrinted = painter.device()->devType() != QInternal::Image;
    const FixDrawing drawing = drawingOf(canvas, canvas.area, 1);
    const auto strokes = traceFixes(drawing, (isPrinted ? 60'000 : 8000) / (m_style == Style::Lines ? 1 : 2));
    if (!strokes)
        return false;
    painter.save();
    painter.translate(canvas.area.topLeft());
    for (const FixStroke& stroke : *strokes) {
        const QColor color =
            canvas.theme->color(drawing.labels.isEmpty() ? rampInk(0.55) : m_colours.inks[stroke.label], 0.75);
        QPolygonF line;
        for (const Point point : stroke.points)
            line << QPointF(point.x, point.y);
        if (line.boundingRect().size().toSize().isNull()) {
            const double radius = m_style == Style::Lines ? 1.2 : 2.4;
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            painter.drawEllipse(line.first(), radius, radius);
        } else {
            painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
            painter.drawPolyline(line);
        }
    }
    painter.restore();
    return true;
}

void FixLayer::paint(QPainter& painter, const Canvas& canvas) const {
    if ((m_style == Style::Lines || m_style == Style::Points) && paintAsVectors(painter, canvas))
        return;
    const bool isDensity = m_style == Style::Density;
    const double margin = spreadPixels * (isDensity ? densityCellPixels : 1);
    const double scale = isDensity ? 1 / densityCellPixels : m_style == Style::Sketch ? 1 : canvas.density;
    const QRectF area = canvas.area.adjusted(-margin, -margin, margin, margin);
    FixDrawing drawing = drawingOf(canvas, area, scale);
    const std::size_t visible = drawing.hasLines ? 0 : boundVisibleFixes(drawing);
    drawing.stride = m_style == Style::Points ? 1 : Row(visible / mostSketchedFixes + 1);
    const FixRaster raster = rasterizeFixes(drawing, canvas.progress);
    QImage image;
    if (isDensity) {
        image = shadeDensity(raster, *canvas.theme);
    } else if (m_style == Style::Sketch) {
        image = QImage(raster.width, raster.height, QImage::Format_ARGB32_Premultiplied);
        std::ranges::transform(raster.counts, reinterpret_cast<QRgb*>(image.bits()),
                               [faint = qPremultiply(canvas.theme->color(Ink::Faint, 0.45).rgba())](
                                   std::uint32_t count) { return count > 0 ? faint : 0; });
    } else {
        const double radius = drawing.hasLines ? 0.42 : visible < 60'000 ? 1.6 : visible < 1'000'000 ? 1.0 : 0.45;
        image = shadeFixes(raster, m_colours.inks, std::max(radius * scale, 0.68), *canvas.theme, canvas.progress);
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isDensity);
    painter.drawImage(QRectF(area.topLeft(), QSizeF(image.size()) / scale), image);
    painter.restore();
}

Hit FixLayer::hit(QPointF position, const Canvas& canvas) const {
    constexpr double reach = 6;
    const auto found =
        describe ? findFixIn(drawingOf(canvas, {position - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)}, 1))
                 : std::nullopt;
    return found ? describe(*found->first, found->second) : Hit();
}

} // namespace wayglass
