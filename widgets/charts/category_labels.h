#pragma once

#include "widgets/charts/chart_view.h"

#include <QMargins>

namespace wayglass {

/// The names of a bar chart's categories, and their title. Qt Charts would cut long names short, and hide close ones.
class CategoryLabels {
public:
    /// The chart must outlive this.
    CategoryLabels(const ChartView& chart, const QRectF& area);

    /// The room that they need beside the plot.
    QMargins margins() const;
    void paint(QPainter& painter, const QRectF& plot, const Theme& theme) const;

private:
    void paintBeside(QPainter& painter, const QRectF& plot) const;
    void paintBeneath(QPainter& painter, const QRectF& plot) const;

    const ChartView& m_chart;
    QRectF m_area;
    double m_widest = 0;
    /// Beneath the plot.
    int m_lines = 1;
};

} // namespace wayglass
