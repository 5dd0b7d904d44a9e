#include "widgets/charts/matrix_view.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

QRectF MatrixView::gridOn(const Canvas& canvas) const {
    const QFontMetricsF metrics(viewFont(10));
    double widest = 0;
    for (const QString& row : rows)
        widest = std::max(widest, metrics.horizontalAdvance(row));
    QRectF grid =
        canvas.area.adjusted(std::min(widest, canvas.area.width() / 3) + 2 * gap + (rowTitle.isEmpty() ? 0 : 16),
                             smallGap, -gap, columnTitle.isEmpty() ? -16 : -31);
    grid.setHeight(std::min(grid.height(), (cellText ? 64.0 : 36.0) * double(rows.size())));
    return grid;
}

QPoint MatrixView::cellAt(QPointF position, const Canvas& canvas) const {
    const QRectF grid = gridOn(canvas);
    const auto along = [](double share, qsizetype count) {
        return std::max(std::min(int(share * double(count)), int(count) - 1), 0);
    };
    return {along((position.x() - grid.left()) / grid.width(), columns.size()),
            along((position.y() - grid.top()) / grid.height(), rows.size())};
}

void MatrixView::paintTitles(QPainter& painter, const QRectF& grid, const Canvas& canvas) const {
    painter.drawText(QRectF(grid.left(), grid.bottom() + 15, grid.width(), 15), Qt::AlignCenter, columnTitle);
    painter.save();
    painter.translate(canvas.area.left() + wideGap, grid.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, rowTitle);
    painter.restore();
}

void MatrixView::paint(QPainter& painter, const Canvas& canvas) const {
    const QRectF grid = gridOn(canvas);
    const QSizeF cell(grid.width() / double(columns.size()), grid.height() / double(rows.size()));
    const double seam = std::min(cell.width(), cell.height()) > 6 ? 1 : 0;
    double most = 0;
    for (const double value : values)
        most = value > most ? value : most;
    painter.setFont(viewFont(10));
    painter.setPen(canvas.theme->muted);
    const QFontMetricsF metrics(painter.font());
    for (int row = 0; row < rows.size(); ++row) {
        const double top = grid.top() + row * cell.height();
        const QRectF name(canvas.area.left(), top, grid.left() - canvas.area.left() - smallGap, cell.height());
        if (row % int(std::ceil(10 / cell.height())) == 0)
            painter.drawText(name, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(rows[row], Qt::ElideRight, name.width()));
        for (int column = 0; column < columns.size(); ++column) {
            const double value = values[row * columns.size() + column];
            const double level = (value - least) / std::max(most - least, 1e-300);
            const double opacity = !isSelected || isSelected(row, column) ? 1 : 0.22;
            painter.fillRect(
                QRectF(grid.left() + column * cell.width(), top, cell.width() - seam, cell.height() - seam),
                value > 0 ? canvas.theme->color(rampInk(level), opacity * std::min(0.25 + 6 * level, 1.0))
                          : canvas.theme->color(Ink::Faint, opacity * (value == 0 ? 0.22 : 0.06)));
            if (const QString text = cellText && !std::isnan(value) ? cellText(value) : QString();
                !text.isEmpty() && cell.height() > 11 && metrics.horizontalAdvance(text) + 3 < cell.width()) {
                painter.setPen(level * opacity > 0.35 ? canvas.theme->panel : canvas.theme->text);
                painter.drawText(QRectF({grid.left() + column * cell.width(), top}, cell), Qt::AlignCenter, text);
                painter.setPen(canvas.theme->muted);
            }
        }
    }
    paintTitles(painter, grid, canvas);
    int stride = 1;
    while (stride < columns.size() && (stride * cell.width() < metrics.horizontalAdvance(columns.last()) + wideGap ||
                                       columns.size() % stride != 0 || (namesEdges && stride % 2 != 0)))
        ++stride;
    for (int column = 0; column < columns.size(); column += stride)
        painter.drawText(QRectF(grid.left() + column * cell.width(), grid.bottom(), cell.width(), 15),
                         (namesEdges ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignVCenter | Qt::TextDontClip,
                         columns[column]);
}

Hit MatrixView::hit(QPointF position, const Canvas& canvas) const {
    if (values.empty() || !gridOn(canvas).contains(position))
        return {};
    const QPoint cell = cellAt(position, canvas);
    return {describe(cell.y(), cell.x(), values[cell.y() * columns.size() + cell.x()]),
            select ? select({cell, cell}) : nullptr};
}

Selector MatrixView::brush(const QPolygonF& path, const Canvas& canvas) const {
    return select(QRect::span(cellAt(path.first(), canvas), cellAt(path.last(), canvas)));
}

Selector MatrixView::nudge(QPoint direction, bool stretches) const {
    if (!select)
        return nullptr;
    QRect cells;
    for (int cell = 0; isSelected && cell < std::ssize(values); ++cell)
        if (const int row = cell / int(columns.size()), column = cell % int(columns.size()); isSelected(row, column))
            cells |= QRect(column, row, 1, 1);
    const QRect whole(0, 0, int(columns.size()), int(rows.size()));
    const QRect moved = cells.isEmpty() ? QRect(0, 0, 1, direction.x() != 0 ? whole.height() : 1)
                        : stretches     ? cells.adjusted(0, 0, direction.x(), direction.y())
                                        : cells.translated(direction);
    return moved.isValid() && whole.contains(moved) ? select(moved) : nullptr;
}

} // namespace wayglass
