#include "widgets/charts/matrix_view.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

namespace {

constexpr double matrixLine = 15;

double widestOf(const QStringList& texts) {
    const QFontMetricsF metrics(viewFont(10));
    double widest = 0;
    for (const QString& text : texts)
        widest = std::max(widest, metrics.horizontalAdvance(text));
    return widest;
}

/// Where the widest percentage has no room, none has its sign.
QString fitCellText(QString text, double width) {
    return width < widestOf({"100%"}) + 2 ? text.remove('%') : text;
}

QColor overPanel(const QColor& color, const QColor& panel) {
    const auto mix = [&](float (QColor::*channel)() const) {
        return std::lerp((panel.*channel)(), (color.*channel)(), color.alphaF());
    };
    return QColor::fromRgbF(mix(&QColor::redF), mix(&QColor::greenF), mix(&QColor::blueF));
}

} // namespace

QColor textColorOn(const QColor& ground) {
    const double luminance = 0.2126 * std::pow(ground.redF(), 2.2) + 0.7152 * std::pow(ground.greenF(), 2.2) +
                             0.0722 * std::pow(ground.blueF(), 2.2);
    // Here both have a contrast of about 4.4.
    return luminance > 0.19 ? QColor(0x0B0F14) : QColor(Qt::white);
}

QRectF MatrixView::gridOn(const Canvas& canvas, bool isNumbered) const {
    const double names =
        std::min(widestOf(rows + QStringList{columnEnds.title}) + (isNumbered ? 16 : 0), canvas.area.width() / 3);
    const double ends = rowEnds.values.isEmpty() ? 0 : widestOf(rowEnds.values + QStringList{rowEnds.title}) + gap;
    const int linesBelow = 1 + int(!columnTitle.isEmpty()) + int(!columnEnds.values.isEmpty());
    QRectF grid = canvas.area.adjusted(names + 2 * gap + (rowTitle.isEmpty() ? 0 : 16), smallGap, -gap - ends,
                                       -1 - linesBelow * matrixLine);
    grid.setHeight(
        std::clamp(grid.height(), 1.0, (cellText ? 64.0 : 36.0) * double(std::max<qsizetype>(rows.size(), 1))));
    return grid;
}

bool MatrixView::isNumbered(const Canvas& canvas) const {
    return !columnEnds.values.isEmpty() && rows == columns &&
           (widestOf(columns) + smallGap) * double(columns.size()) > gridOn(canvas, false).width();
}

QRectF MatrixView::gridOn(const Canvas& canvas) const {
    return gridOn(canvas, isNumbered(canvas));
}

QPoint MatrixView::cellAt(QPointF position, const Canvas& canvas) const {
    const QRectF grid = gridOn(canvas);
    const auto along = [](double share, qsizetype count) {
        return std::max(std::min(int(share * double(count)), int(count) - 1), 0);
    };
    return {along((position.x() - grid.left()) / grid.width(), columns.size()),
            along((position.y() - grid.top()) / grid.height(), rows.size())};
}

void MatrixView::paintCells(QPainter& painter, const QRectF& grid, const Canvas& canvas) const {
    const QSizeF cell(grid.width() / double(columns.size()), grid.height() / double(rows.size()));
    const double seam = std::min(cell.width(), cell.height()) > 6 ? 1 : 0;
    double most = 0;
    for (const double value : values)
        most = value > most ? value : most;
    const QFontMetricsF metrics(painter.font());
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < columns.size(); ++column) {
            const double value = values[row * columns.size() + column];
            const double level = (value - least) / std::max(most - least, 1e-300);
            const double opacity = !isSelected || isSelected(row, column) ? 1 : 0.22;
            const QRectF box({grid.left() + column * cell.width(), grid.top() + row * cell.height()}, cell);
            const QColor fill = value > 0
                                    ? canvas.theme->color(rampInk(level), opacity * std::min(0.25 + 6 * level, 1.0))
                                    : canvas.theme->color(Ink::Faint, opacity * (value == 0 ? 0.22 : 0.06));
            painter.fillRect(box.adjusted(0, 0, -seam, -seam), fill);
            if (const QString text =
                    cellText && !std::isnan(value) ? fitCellText(cellText(value), cell.width()) : QString();
                !text.isEmpty() && cell.height() > 11 && metrics.horizontalAdvance(text) + 1 < cell.width()) {
                painter.setPen(value == 0 ? canvas.theme->muted : textColorOn(overPanel(fill, canvas.theme->panel)));
                painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
            }
            // A cell with little in it is too pale to stand out from those that are dimmed.
            if (!rowEnds.values.isEmpty() && isSelected && isSelected(row, column)) {
                painter.setPen(QPen(canvas.theme->accent, 1.5));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(box.adjusted(0.75, 0.75, -1.75, -1.75));
            }
        }
    }
}

void MatrixView::paintRowNames(QPainter& painter, const QRectF& grid, const Canvas& canvas) const {
    const QFontMetricsF metrics(painter.font());
    const double height = grid.height() / double(rows.size());
    const double left = canvas.area.left() + (rowTitle.isEmpty() ? 0 : 16 + smallGap);
    const bool hasNumbers = isNumbered(canvas);
    for (int row = 0; row < rows.size(); row += int(std::ceil(10 / height))) {
        const QRectF name(left, grid.top() + row * height, grid.left() - left - smallGap, height);
        const QString number = hasNumbers ? "  " + QString::number(row + 1) : QString();
        painter.drawText(
            name, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
            metrics.elidedText(rows[row], Qt::ElideRight, name.width() - metrics.horizontalAdvance(number)) + number);
        painter.drawText(QRectF(grid.right() + gap, name.top(), 0, height), Qt::AlignVCenter | Qt::TextDontClip,
                         rowEnds.values.value(row));
    }
    painter.drawText(QRectF(grid.right() + gap, grid.bottom(), 0, matrixLine), Qt::AlignVCenter | Qt::TextDontClip,
                     rowEnds.title);
    painter.save();
    painter.translate(canvas.area.left() + wideGap, grid.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, rowTitle);
    painter.restore();
}

void MatrixView::paintColumnNames(QPainter& painter, const QRectF& grid, const Canvas& canvas) const {
    const double width = grid.width() / double(columns.size());
    QStringList names = columns;
    for (int column = 0, numbered = isNumbered(canvas) ? int(names.size()) : 0; column < numbered; ++column)
        names[column] = QString::number(column + 1);
    const double room = widestOf(names) + (columnEnds.values.isEmpty() ? wideGap : smallGap - 1);
    const int tightest = int(std::clamp(std::ceil(room / width), 1.0, double(names.size())));
    // A stride that divides the columns looks even, but a prime number of them has none.
    int stride = tightest;
    while (stride < 2 * tightest && (names.size() % stride != 0 || (namesEdges && stride % 2 != 0)))
        ++stride;
    stride = stride < names.size() && names.size() % stride == 0 ? stride : tightest;
    QRectF line(grid.left(), grid.bottom(), width, matrixLine);
    for (int column = 0; column < names.size(); column += stride)
        painter.drawText(line.translated(column * width, 0),
                         (namesEdges ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignVCenter | Qt::TextDontClip,
                         names[column]);
    if (!columnEnds.values.isEmpty()) {
        line.translate(0, matrixLine);
        painter.drawText(QRectF(grid.left() - smallGap, line.top(), 0, matrixLine),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, columnEnds.title);
    }
    const int endStride = int(std::clamp(std::ceil(widestOf({"100"}) / width), 1.0, double(names.size())));
    for (int column = 0; column < columnEnds.values.size(); column += endStride)
        painter.drawText(line.translated(column * width, 0), Qt::AlignCenter | Qt::TextDontClip,
                         fitCellText(columnEnds.values[column], width));
    painter.drawText(QRectF(grid.left(), line.bottom(), grid.width(), matrixLine), Qt::AlignCenter, columnTitle);
}

void MatrixView::paint(QPainter& painter, const Canvas& canvas) const {
    if (values.empty())
        return;
    const QRectF grid = gridOn(canvas);
    painter.setFont(viewFont(10));
    paintCells(painter, grid, canvas);
    painter.setPen(canvas.theme->muted);
    paintRowNames(painter, grid, canvas);
    paintColumnNames(painter, grid, canvas);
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
