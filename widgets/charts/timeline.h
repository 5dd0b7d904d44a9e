#pragma once

#include "widgets/common/view.h"

#include <array>

namespace wayglass {

inline constexpr double microsPerHour = double(secondsPerHour) * microsPerSecond;

/// Two people's visits in two rows, with their encounters across both. The world's x is hours on the wall clock.
class Timeline : public View {
public:
    struct Span {
        double from = 0;
        double to = 0;
        Ink ink = Ink::Accent;
        QString place;
        QString tooltip;
    };

    Timeline() { zoom = Zoom::Horizontal; }

    void paint(QPainter& painter, const Canvas& canvas) const override;
    void paintFurniture(QPainter& painter, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;

    QStringList names;
    std::array<std::vector<Span>, 2> visits;
    std::vector<Span> encounters;
    Span period{HUGE_VAL, -HUGE_VAL};

private:
    static QRectF boxOf(const Span& span, const Canvas& canvas, int row);
    static void paintAxis(QPainter& painter, const Canvas& canvas);
};

} // namespace wayglass
