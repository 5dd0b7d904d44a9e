#include "widgets/charts/chart_view.h"

#include "widgets/charts/category_labels.h"

#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QPainter>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace wayglass {

namespace {

QString numberText(double value) {
    return std::abs(value) >= 1000 ? QLocale().toString(qRound64(value)) : QLocale().toString(value, 'g', 3);
}

/// Qt Charts reads every label as markup.
QString literal(const QString& text) {
    return text.toHtmlEscaped();
}

QCategoryAxis* makeAxis(const QString& title, double least, double most, const Theme& theme) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setRange(least, most);
    axis->setStartValue(least - 1);
    axis->setTitleText(literal(title));
    axis->setTitleFont(viewFont(10));
    axis->setTitleBrush(theme.muted);
    axis->setLabelsFont(viewFont(10));
    axis->setLabelsColor(theme.muted);
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setGridLinePen(QPen(theme.border, 0.7));
    return axis;
}

/// From zero, with round ticks at least `spacing` pixels apart.
QCategoryAxis* numericAxis(const ChartView::Axis& wanted, double least, double largest, double pixels, double spacing,
                           const Theme& theme) {
    const double reach = wanted.most.value_or(largest > least ? largest : least + 1);
    const double rough = (reach - least) / std::clamp(std::floor(pixels / spacing), 2.0, 8.0);
    const double magnitude = std::pow(10, std::floor(std::log10(rough)));
    const double step = wanted.step.value_or(magnitude * (rough <= magnitude       ? 1
                                                          : rough <= 2 * magnitude ? 2
                                                          : rough <= 5 * magnitude ? 5
                                                                                   : 10));
    const int first = int(std::floor(least / step));
    const int last = int(std::ceil(reach / step - 1e-9));
    QCategoryAxis* axis = makeAxis(wanted.title, first * step, last * step, theme);
    for (int tick = first; tick <= last; ++tick)
        axis->append(numberText(tick * step), tick * step);
    return axis;
}

/// For categories, whose labels are painted apart.
QCategoryAxis* blankAxis(const ChartView& chart, const Theme& theme) {
    QCategoryAxis* axis = makeAxis({}, -0.5, double(chart.categories.size()) - 0.5, theme);
    axis->setGridLineVisible(false);
    // Without some width here, the other axis would hide its zero.
    axis->append("&nbsp;", 0);
    axis->setVisible(chart.isHorizontal);
    return axis;
}

QAbstractSeries* barsOf(const ChartView& chart, const Theme& theme) {
    QAbstractBarSeries* bars = nullptr;
    if (chart.isHorizontal)
        bars = chart.isStacked ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries)
                               : new QHorizontalBarSeries;
    else
        bars = chart.isStacked ? static_cast<QAbstractBarSeries*>(new QStackedBarSeries) : new QBarSeries;
    bars->setBarWidth(0.7);
    for (const ChartView::Series& series : chart.series) {
        QList<double> values(chart.categories.size());
        for (const QPointF point : series.points)
            values[chart.isHorizontal ? values.size() - 1 - int(point.x()) : int(point.x())] =
                std::isnan(point.y()) ? 0 : point.y();
        auto* set = new QBarSet({});
        set->append(values);
        set->setPen(QPen(Qt::NoPen));
        set->setBrush(theme.color(series.ink));
        bars->append(set);
    }
    return bars;
}

QAbstractSeries* lineOf(const ChartView::Series& series, const Theme& theme) {
    auto* line = new QLineSeries;
    line->replace(series.points);
    line->setPen(
        QPen(theme.color(series.ink), series.isDashed ? 1.2 : 2, series.isDashed ? Qt::DashLine : Qt::SolidLine));
    return line;
}

} // namespace

void ChartView::add(Series added) {
    if (!added.name.isEmpty())
        legend.emplace_back(added.ink, added.name, categories.isEmpty());
    series.push_back(std::move(added));
}

void ChartView::paint(QPainter& painter, const Canvas& canvas) const {
    const Theme& theme = *canvas.theme;
    QPointF largest;
    double least = 0;
    QList<double> stacks(categories.size());
    for (const Series& each : series) {
        for (const QPointF point : each.points) {
            largest = {std::max(largest.x(), point.x()),
                       std::max(largest.y(), isStacked ? stacks[int(point.x())] += point.y() : point.y())};
            least = std::min(least, point.y());
        }
    }
    QCategoryAxis* across = categories.isEmpty() ? numericAxis(x, 0, largest.x(), canvas.area.width() - 60, 56, theme)
                                                 : blankAxis(*this, theme);
    const CategoryLabels labels(*this, canvas.area);
    QCategoryAxis* up = isHorizontal ? numericAxis(y, least, largest.y(), canvas.area.width() / 2, 44, theme)
                                     : numericAxis(y, least, largest.y(), canvas.area.height() - 50, 26, theme);
    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins(QMargins(smallGap, gap, 2 * gap, 0) + labels.margins());
    chart->addAxis(across, isHorizontal ? Qt::AlignLeft : Qt::AlignBottom);
    chart->addAxis(up, isHorizontal ? Qt::AlignBottom : Qt::AlignLeft);
    m_range = {QPointF(across->min(), up->min()), QPointF(across->max(), up->max())};
    QList<QAbstractSeries*> drawn;
    if (!categories.isEmpty())
        drawn << barsOf(*this, theme);
    for (std::size_t index = 0; categories.isEmpty() && index < series.size(); ++index)
        drawn << lineOf(series[index], theme);
    for (QAbstractSeries* each : std::as_const(drawn)) {
        chart->addSeries(each);
        each->attachAxis(across);
        each->attachAxis(up);
    }
    across->setRange(m_range.left(), m_range.right());
    up->setRange(m_range.top(), m_range.bottom());
    const QRectF frame({}, canvas.area.size());
    chart->setGeometry(frame);
    chart->layout()->activate();
    m_plotArea = chart->plotArea().translated(canvas.area.topLeft());
    scene.render(&painter, canvas.area, frame);
    labels.paint(painter, m_plotArea, theme);
}

TextTable ChartView::numbers() const {
    if (!table.header.isEmpty() || categories.isEmpty())
        return table;
    TextTable bars{{x.title}};
    for (const QString& category : categories)
        bars.rows.push_back({category});
    for (const Series& each : series) {
        const QString name = each.name.isEmpty() ? y.title : each.name;
        if (bars.header.constLast() != name)
            bars.header << name;
        for (const QPointF point : each.points) {
            QStringList& row = bars.rows[int(point.x())];
            row.resize(bars.header.size());
            row.last() = std::isnan(point.y()) ? QString() : numberText(point.y());
        }
    }
    return bars;
}

Hit ChartView::hit(QPointF position, const Canvas&) const {
    if (!m_plotArea.contains(position))
        return {};
    const double share = isHorizontal ? (position.y() - m_plotArea.top()) / m_plotArea.height()
                                      : (position.x() - m_plotArea.left()) / m_plotArea.width();
    const double at = m_range.left() + share * m_range.width();
    QStringList lines{categories.isEmpty() ? x.title + ": " + numberText(at) : categories.value(qRound(at))};
    for (const Series& each : series) {
        const auto nearest =
            std::ranges::min_element(each.points, {}, [&](QPointF point) { return std::abs(point.x() - at); });
        if (nearest != each.points.end() && !std::isnan(nearest->y()) &&
            (categories.isEmpty() || qRound(nearest->x()) == qRound(at)))
            lines << (each.name.isEmpty() ? y.title : each.name) + ": " + numberText(nearest->y());
    }
    lines << remarks.value(qRound(at));
    return {lines.join('\n').trimmed()};
}

} // namespace wayglass
