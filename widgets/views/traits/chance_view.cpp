#include "widgets/views/traits/chance_view.h"

#include "core/analysis/traits/traits_schema.h"
#include "core/base/tr.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

namespace {

class ChanceView : public View {
public:
    explicit ChanceView(const Entry& numbers) : m_result(numbers.info), m_shuffles(numbers[traitsSchema.permutations]) {
        title = Tr::tr("Predicting \"%1\", against chance").arg(m_result[traitsSchema.trait]);
        subtitle =
            (m_result[traitsSchema.beatsChance] ? Tr::tr("Better than chance") : Tr::tr("No better than chance")) +
            " · p = " + QLocale().toString(m_result[traitsSchema.p], 'g', 2);
        needsSubtitle = true;
        legend = {{Ink::Accent, resultText()},
                  {Ink::Alert, Tr::tr("Commonest value: %1").arg(percentText(m_result[traitsSchema.majority])), true},
                  {Ink::Faint, Tr::tr("With the trait shuffled")}};
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const Theme& theme = *canvas.theme;
        const QRectF plot = plotOn(canvas);
        const auto xOf = [&](double share) { return plot.left() + share * plot.width(); };
        painter.setFont(viewFont(10));
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            painter.setPen(QPen(theme.border, 0.7));
            painter.drawLine(QPointF(xOf(share), plot.top()), QPointF(xOf(share), plot.bottom()));
            painter.setPen(theme.muted);
            painter.drawText(QRectF(xOf(share), plot.bottom() + 8, 0, 0), Qt::AlignCenter | Qt::TextDontClip,
                             percentText(share));
        }
        painter.drawText(QRectF(plot.left(), plot.bottom() + 15, plot.width(), 15), Qt::AlignCenter,
                         Tr::tr("People predicted rightly"));
        const std::vector<std::int64_t>& counts = m_shuffles[traitsSchema.permutations.shuffles];
        const double width = std::max(0.85 * plot.width() / double(m_result[traitsSchema.peopleCount]), 1.0);
        const double unit = (plot.height() - 22) / double(std::ranges::max(counts));
        for (Row row = 0; row < counts.size(); ++row) {
            const double height = std::max(unit * double(counts[row]), 1.0);
            painter.fillRect(QRectF(xOf(m_shuffles[traitsSchema.permutations.accuracy][row]) - width / 2,
                                    plot.bottom() - height, width, height),
                             theme.faint);
        }
        painter.setPen(QPen(theme.alert, 1.5, Qt::DashLine));
        painter.drawLine(QPointF(xOf(m_result[traitsSchema.majority]), plot.top()),
                         QPointF(xOf(m_result[traitsSchema.majority]), plot.bottom()));
        const QPointF result(xOf(m_result[traitsSchema.accuracy]), plot.top() + 9);
        painter.setPen(QPen(theme.accent, 1));
        painter.drawLine(result, QPointF(result.x(), plot.bottom()));
        painter.setPen(QPen(theme.accent, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(xOf(m_result[traitsSchema.low]), result.y()),
                         QPointF(xOf(m_result[traitsSchema.high]), result.y()));
        painter.setBrush(theme.accent);
        painter.drawEllipse(result, 3.5, 3.5);
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const QRectF plot = plotOn(canvas);
        if (position.y() < plot.top() + 20)
            return {resultText()};
        const std::vector<std::int64_t>& right = m_shuffles[traitsSchema.permutations.right];
        const auto found = std::ranges::find(
            right, qRound64(double(m_result[traitsSchema.peopleCount]) * (position.x() - plot.left()) / plot.width()));
        if (found == right.end())
            return {};
        return {Tr::tr("Shuffles with %1 people right: %2")
                    .arg(countText(*found),
                         countText(m_shuffles[traitsSchema.permutations.shuffles][found - right.begin()]))};
    }

private:
    static QRectF plotOn(const Canvas& canvas) { return canvas.area.adjusted(24, gap, -24, -31); }

    QString resultText() const {
        return Tr::tr("Result: %1 (95% interval: %2 to %3)")
            .arg(percentText(m_result[traitsSchema.accuracy]), percentText(m_result[traitsSchema.low]),
                 percentText(m_result[traitsSchema.high]));
    }

    EntryInfo m_result;
    Table m_shuffles;
};

} // namespace

std::shared_ptr<View> chanceView(const ViewContext& context) {
    return std::make_shared<ChanceView>(context.numbers());
}

} // namespace wayglass
