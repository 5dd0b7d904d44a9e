#include "widgets/charts/category_labels.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

namespace {

constexpr int labelLine = 13;
/// Up to this many categories may be names, and each needs its label. More are a series, in which gaps can be guessed.
constexpr qsizetype fewCategories = 8;

/// Broken at a space where that helps, and then cut short.
QString fitted(const QString& text, const QFontMetricsF& metrics, double width, int lines) {
    const auto elided = [&](const QString& line) { return metrics.elidedText(line, Qt::ElideRight, width); };
    if (lines > 1 && metrics.horizontalAdvance(text) > width)
        for (qsizetype space = text.lastIndexOf(' '); space > 0; space = text.lastIndexOf(' ', space - 1))
            if (metrics.horizontalAdvance(text.first(space)) <= width || space == text.indexOf(' '))
                return elided(text.first(space)) + '\n' + elided(text.sliced(space + 1));
    return elided(text);
}

} // namespace

CategoryLabels::CategoryLabels(const ChartView& chart, const QRectF& area) : m_chart(chart), m_area(area) {
    const QFontMetricsF metrics(viewFont(10));
    for (const QString& category : chart.categories)
        m_widest = std::max(m_widest, std::ceil(metrics.horizontalAdvance(category)) + 1);
    const qsizetype count = chart.categories.size();
    const auto hasSpace = [](const QString& category) { return category.contains(' '); };
    if (chart.isHorizontal)
        m_widest = std::min(m_widest, 0.45 * area.width());
    else if (count <= fewCategories && (m_widest + smallGap) * double(count) > area.width() - 70 &&
             std::ranges::any_of(chart.categories, hasSpace))
        m_lines = 2;
}

QMargins CategoryLabels::margins() const {
    if (m_chart.categories.isEmpty())
        return {};
    const int title = m_chart.x.title.isEmpty() ? 0 : labelLine + smallGap;
    return m_chart.isHorizontal ? QMargins(int(m_widest) + title, 0, 0, 0)
                                : QMargins(0, 0, 0, m_lines * labelLine + smallGap + title);
}

void CategoryLabels::paint(QPainter& painter, const QRectF& plot, const Theme& theme) const {
    if (m_chart.categories.isEmpty() || plot.isEmpty())
        return;
    painter.setFont(viewFont(10));
    painter.setPen(theme.muted);
    m_chart.isHorizontal ? paintBeside(painter, plot) : paintBeneath(painter, plot);
}

void CategoryLabels::paintBeside(QPainter& painter, const QRectF& plot) const {
    const QFontMetricsF metrics(painter.font());
    const double slot = plot.height() / double(m_chart.categories.size());
    const auto stride = qsizetype(std::ceil(10 / slot));
    for (qsizetype position = 0; position < m_chart.categories.size(); position += stride)
        painter.drawText(QRectF(plot.left() - gap - m_widest, plot.top() + double(position) * slot, m_widest, slot),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         fitted(m_chart.categories[position], metrics, m_widest, slot > 2 * labelLine ? 2 : 1));
    painter.save();
    painter.translate(m_area.left() + smallGap, plot.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, plot.height(), labelLine), Qt::AlignCenter | Qt::TextDontClip, m_chart.x.title);
    painter.restore();
}

void CategoryLabels::paintBeneath(QPainter& painter, const QRectF& plot) const {
    const QFontMetricsF metrics(painter.font());
    const qsizetype count = m_chart.categories.size();
    const double slot = plot.width() / double(count);
    const auto stride = count <= fewCategories ? 1 : qsizetype(std::ceil((m_widest + gap) / slot));
    const double width = double(stride) * slot - 2;
    for (qsizetype position = 0; position < count; position += stride) {
        const QString label = fitted(m_chart.categories[position], metrics, width, m_lines);
        const double half = std::min(m_widest, width) / 2;
        const double middle = plot.left() + (double(position) + 0.5) * slot;
        if (middle + half <= m_area.right())
            painter.drawText(QRectF(middle - half, plot.bottom() + smallGap, 2 * half, m_lines * labelLine),
                             Qt::AlignHCenter | Qt::TextDontClip, label);
    }
    painter.drawText(QRectF(plot.left(), plot.bottom() + 2 * smallGap + m_lines * labelLine, plot.width(), labelLine),
                     Qt::AlignCenter | Qt::TextDontClip, m_chart.x.title);
}

} // namespace wayglass
