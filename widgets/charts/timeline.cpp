#include "widgets/charts/timeline.h"

#include "core/base/tr.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

void Timeline::paint(QPainter& painter, const Canvas& canvas) const {
    painter.setFont(viewFont(10));
    paintAxis(painter, canvas);
    for (const Span& encounter : encounters)
        painter.fillRect(boxOf(encounter, canvas, 0).united(boxOf(encounter, canvas, 1)).adjusted(-1, -3, 1, 3),
                         canvas.theme->color(encounter.ink, 0.45));
    for (int row = 0; row < 2; ++row) {
        for (const Span& visit : visits[row]) {
            const QRectF box = boxOf(visit, canvas, row).intersected(canvas.area);
            if (box.isEmpty())
                continue;
            painter.fillRect(box, canvas.theme->color(visit.ink));
            painter.setPen(visit.ink == Ink::Faint ? canvas.theme->text : canvas.theme->panel);
            if (box.width() > 30 && box.height() > 11)
                painter.drawText(
                    box, Qt::AlignCenter,
                    QFontMetricsF(painter.font()).elidedText(visit.place, Qt::ElideRight, box.width() - 4));
        }
    }
}

void Timeline::paintFurniture(QPainter& painter, const Canvas& canvas) const {
    painter.setFont(viewFont(10, true));
    painter.setPen(canvas.theme->text);
    painter.drawText(QPointF(canvas.area.left() + gap, boxOf({}, canvas, 0).top() - 5), names[0]);
    painter.drawText(QPointF(canvas.area.left() + gap, boxOf({}, canvas, 1).bottom() + 13), names[1]);
    // The whole period in small, to show where the other encounters are.
    const QRectF strip(canvas.area.left() + gap, canvas.area.top() + 2, canvas.area.width() - 2 * gap, 7);
    const auto onStrip = [&](double from, double to) {
        const double scale = strip.width() / (period.to - period.from);
        return QRectF(strip.left() + (from - period.from) * scale, strip.top(), std::max((to - from) * scale, 1.5),
                      strip.height())
            .intersected(strip);
    };
    painter.fillRect(strip, canvas.theme->window);
    painter.fillRect(onStrip(canvas.world.left(), canvas.world.right()), canvas.theme->faint);
    for (const Span& encounter : encounters)
        painter.fillRect(onStrip(encounter.from, encounter.to), canvas.theme->color(encounter.ink));
}

Hit Timeline::hit(QPointF position, const Canvas& canvas) const {
    const QRectF between(boxOf({}, canvas, 0).bottomLeft(), boxOf({}, canvas, 1).topRight());
    const int row = position.y() < between.top() ? 0 : 1;
    const bool isBetween = position.y() >= between.top() && position.y() <= between.bottom();
    for (const Span& span : isBetween ? encounters : visits[row])
        if (const QRectF box = boxOf(span, canvas, row);
            position.x() >= box.left() - 1 && position.x() <= box.right() + 1)
            return {span.tooltip};
    return {};
}

QRectF Timeline::boxOf(const Span& span, const Canvas& canvas, int row) {
    const double height = std::clamp((canvas.area.height() - 74) / 2, 6.0, 36.0);
    const double left = canvas.toScreen({span.from, 0}).x();
    return {left, canvas.area.center().y() + (row == 0 ? -height - 7 : 3),
            std::max(canvas.toScreen({span.to, 0}).x() - left, 1.0), height};
}

void Timeline::paintAxis(QPainter& painter, const Canvas& canvas) {
    constexpr std::array steps{1, 2, 3, 6, 12, 24, 48, 168, 336, 1461, 4383, 8766, 43'830};
    const double leastStep = 52 * canvas.world.width() / canvas.area.width();
    const double step = *std::ranges::lower_bound(steps.begin(), steps.end() - 1, leastStep);
    const Clock wall;
    for (auto tick = std::int64_t(std::ceil(canvas.world.left() / step)); double(tick) * step < canvas.world.right();
         ++tick) {
        const double hour = double(tick) * step;
        const double x = canvas.toScreen({hour, 0}).x();
        const bool namesDay = std::fmod(hour, 24) == 0 || hour - step < canvas.world.left();
        const QString label = wall.format(Instant(hour * microsPerHour), step > 336 ? Tr::tr("MMM yyyy")
                                                                         : namesDay ? Tr::tr("d MMM")
                                                                                    : "HH:mm");
        painter.setPen(QPen(canvas.theme->border, 0.7));
        painter.drawLine(QPointF(x, canvas.area.top() + 12), QPointF(x, canvas.area.bottom() - 2));
        painter.setPen(namesDay ? canvas.theme->text : canvas.theme->muted);
        if (x + 44 < canvas.area.right())
            painter.drawText(QPointF(x + 3, canvas.area.bottom() - 3), label);
    }
}

} // namespace wayglass
