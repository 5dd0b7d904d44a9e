#pragma once

#include "widgets/common/view.h"

namespace wayglass {

/// Near black or white, whichever reads better on an opaque colour.
QColor textColorOn(const QColor& ground);

/// A grid of values as colours, with named rows and columns.
class MatrixView : public View {
public:
    void paint(QPainter& painter, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;
    Selector brush(const QPolygonF& path, const Canvas& canvas) const override;
    Selector nudge(QPoint direction, bool stretches) const override;

    /// Names are left out where they would overlap. Columns named like the rows take the rows' numbers instead.
    QStringList rows;
    QStringList columns;
    QString rowTitle;
    QString columnTitle;

    /// A line of text beyond the last column, and one beneath the last row.
    struct Ends {
        QString title;
        QStringList values;
    };

    Ends rowEnds;
    Ends columnEnds;
    /// Written in the cells that have room for it.
    std::function<QString(double)> cellText;
    /// Whether a column's name stands at its start, as times do.
    bool namesEdges = false;
    /// Row by row; NaN for a cell without a value.
    std::vector<double> values;
    /// The value at the low end of the colours.
    double least = 0;
    /// The cells that are selected, if not all are.
    std::function<bool(int row, int column)> isSelected;
    std::function<QString(int row, int column, double value)> describe;
    /// With `gesture` set to brush, what selecting a block of cells does.
    std::function<Selector(const QRect& cells)> select;

private:
    QRectF gridOn(const Canvas& canvas) const;
    QRectF gridOn(const Canvas& canvas, bool isNumbered) const;
    bool isNumbered(const Canvas& canvas) const;
    void paintCells(QPainter& painter, const QRectF& grid, const Canvas& canvas) const;
    void paintRowNames(QPainter& painter, const QRectF& grid, const Canvas& canvas) const;
    void paintColumnNames(QPainter& painter, const QRectF& grid, const Canvas& canvas) const;
    QPoint cellAt(QPointF position, const Canvas& canvas) const;
};

} // namespace wayglass
