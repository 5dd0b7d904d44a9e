#include "widgets/views/activity/importance_view.h"

#include "core/analysis/activity/activity_schema.h"
#include "core/base/tr.h"
#include "widgets/views/signal/activity_names.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

namespace {

class ImportanceView : public View {
public:
    explicit ImportanceView(const Table& features) {
        title = Tr::tr("The features that the forest relies on most");
        subtitle = Tr::tr("Shares of the fall in impurity, among %1 features").arg(features.rowCount());
        needsSubtitle = true;
        for (Row row = 0; row < features.rowCount(); ++row)
            m_bars.emplace_back(featureTitle(features[activitySchema.features.feature].label(row)),
                                features[activitySchema.features.importance][row]);
        table.header = {Tr::tr("Feature"), Tr::tr("Importance")};
        for (const auto& [name, share] : std::span(m_bars).first(std::min<std::size_t>(m_bars.size(), 10)))
            table.rows << QStringList{name, shareText(share)};
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        painter.setFont(viewFont(10));
        const QFontMetricsF metrics(painter.font());
        for (std::size_t bar = 0; bar < m_bars.size() && canvas.area.contains(rowOn(canvas, bar)); ++bar) {
            const auto& [name, share] = m_bars[bar];
            const QRectF row = rowOn(canvas, bar);
            const QRectF track = row.adjusted(0, 0, -36, 0);
            const QRectF filled(row.topLeft(),
                                QSizeF(track.width() * share / std::max(m_bars[0].second, 1e-9), row.height()));
            painter.fillRect(filled, canvas.theme->color(Ink::Accent, 0.18));
            painter.fillRect(filled.adjusted(0, row.height() - 1.5, 0, 0), canvas.theme->color(Ink::Accent));
            painter.setPen(canvas.theme->text);
            painter.drawText(track.translated(smallGap, 0), Qt::AlignVCenter,
                             metrics.elidedText(name, Qt::ElideMiddle, track.width() - smallGap));
            painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, shareText(share));
        }
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        for (std::size_t bar = 0; bar < m_bars.size(); ++bar)
            if (rowOn(canvas, bar).contains(position))
                return {m_bars[bar].first + '\n' + shareText(m_bars[bar].second)};
        return {};
    }

private:
    static QRectF rowOn(const Canvas& canvas, std::size_t bar) {
        return {canvas.area.left() + gap, canvas.area.top() + smallGap + 19 * double(bar),
                canvas.area.width() - 2 * gap, 16};
    }

    static QString shareText(double share) { return QLocale().toString(100 * share, 'f', 1) + '%'; }

    std::vector<std::pair<QString, double>> m_bars;
};

} // namespace

std::shared_ptr<View> featureImportance(const ViewContext& context) {
    return std::make_shared<ImportanceView>(context.numbers()[activitySchema.features]);
}

} // namespace wayglass
