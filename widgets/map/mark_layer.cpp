#include "widgets/map/mark_layer.h"

#include <QPainter>

#include <ranges>

namespace wayglass {

namespace {

/// Large marks shrink with a small map, which they would hide.
double radiusOn(const Canvas& canvas, const MarkLayer::Mark& mark) {
    const double scale = std::clamp(std::min(canvas.area.width(), canvas.area.height()) / 380, 0.5, 1.0);
    return std::max(mark.radius * scale, std::min(mark.radius, 3.0));
}

QRectF boxOn(const Canvas& canvas, const MarkLayer::Mark& mark) {
    const double radius = radiusOn(canvas, mark);
    return {mapToScreen(canvas, mark.point) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

} // namespace

std::vector<const MarkLayer::Mark*> MarkLayer::visibleMarks(const Canvas& canvas) const {
    constexpr std::size_t mostMarks = 4000;
    const QRectF area = canvas.area.adjusted(-30, -30, 30, 30);
    const auto columns = std::size_t(area.width() / cellPixels) + 1;
    std::vector<bool> isTaken(columns * (std::size_t(area.height() / cellPixels) + 1));
    std::vector<const Mark*> visible;
    for (const Mark& mark : marks) {
        const QPointF cell = (mapToScreen(canvas, mark.point) - area.topLeft()) / cellPixels;
        if (!(cell.x() >= 0 && cell.y() >= 0 && cell.x() * cellPixels < area.width() &&
              cell.y() * cellPixels < area.height()))
            continue;
        auto taken = isTaken[std::size_t(cell.y()) * columns + std::size_t(cell.x())];
        if (!taken || marks.size() < 200)
            visible.push_back(&mark);
        taken = true;
        if (visible.size() == mostMarks)
            break;
    }
    return visible;
}

void MarkLayer::paint(QPainter& painter, const Canvas& canvas) const {
    constexpr double sixteenthsOfTurn = 360 * 16;
    const std::vector<const Mark*> visible = visibleMarks(canvas);
    for (const Mark* mark : visible) {
        const QRectF box = boxOn(canvas, *mark);
        painter.setPen(Qt::NoPen);
        double turned = 0;
        for (const auto& [ink, share] : mark->slices) {
            painter.setBrush(canvas.theme->color(ink, 0.9));
            painter.drawPie(box, qRound((0.25 - turned) * sixteenthsOfTurn), -qRound(share * sixteenthsOfTurn));
            turned += share;
        }
        if (visible.size() < 500 || mark->radius > 3)
            painter.setPen(QPen(canvas.theme->panel, 1));
        painter.setBrush(mark->slices.empty() ? QBrush(canvas.theme->color(
                                                    mark->ink, mark->radius > 5 || visible.size() > 500 ? 0.75 : 1))
                                              : QBrush());
        painter.drawEllipse(box);
    }
}

void MarkLayer::paintLabels(QPainter&, LabelPlacer& labels, const Canvas& canvas) const {
    std::vector<const Mark*> visible = visibleMarks(canvas);
    visible.resize(std::min(visible.size(), mostLabels));
    for (const Mark* mark : visible)
        labels.place(mark->label, mapToScreen(canvas, mark->point), radiusOn(canvas, *mark), canvas.theme->text, true);
    for (const Mark* mark : visible)
        labels.reserve(boxOn(canvas, *mark));
}

Hit MarkLayer::hit(QPointF position, const Canvas& canvas) const {
    const std::vector<const Mark*> visible = visibleMarks(canvas);
    for (const double slack : {0, 3})
        for (const Mark* mark : visible | std::views::reverse)
            if (QLineF(position, mapToScreen(canvas, mark->point)).length() <= radiusOn(canvas, *mark) + slack)
                return describe ? describe(mark - marks.data()) : mark->hit;
    return {};
}

std::optional<QRectF> MarkLayer::find(const QString& name) const {
    const auto found =
        std::ranges::find_if(marks, [&](const Mark& mark) { return mark.label.contains(name, Qt::CaseInsensitive); });
    return found == marks.end() ? std::nullopt : std::optional(boundsOf({found->point}, 0, leastMapExtent));
}

std::vector<Point> MarkLayer::points() const {
    std::vector<Point> all;
    std::ranges::transform(marks, std::back_inserter(all), &Mark::point);
    return all;
}

} // namespace wayglass
