#pragma once

#include "widgets/common/view.h"

#include <QList>
#include <QPointF>

namespace wayglass {

/// Lines over a numeric axis, or bars over categories. Qt Charts draws it, which works on the window's thread only.
class ChartView : public View {
public:
    struct Series {
        QString name;
        Ink ink = Ink::Accent;
        /// For bars, x is the category's position.
        QList<QPointF> points;
        bool isDashed = false;
    };

    struct Axis {
        QString title;
        /// Without it, the axis reaches the largest value.
        std::optional<double> most;
        /// Between ticks; without it, a round number.
        std::optional<double> step;
    };

    void paint(QPainter& painter, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;

    bool needsWindowThread() const override { return true; }

    TextTable numbers() const override;

    /// Adds the series, and its legend entry if it has a name.
    void add(Series added);

    Axis x;
    Axis y;
    /// With categories the chart has bars; several series are stacked or stand side by side.
    QStringList categories;
    bool isStacked = false;
    /// Categories run down the side, which suits long names.
    bool isHorizontal = false;
    /// Further tooltip text for each category.
    QStringList remarks;
    std::vector<Series> series;

private:
    /// Where the last painting put the data, for hit tests.
    mutable QRectF m_plotArea;
    mutable QRectF m_range;
};

} // namespace wayglass
