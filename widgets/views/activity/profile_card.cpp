#include "widgets/views/activity/profile_card.h"

#include "core/analysis/motion/activity_profile.h"
#include "core/base/tr.h"
#include "widgets/panels/duration_text.h"
#include "widgets/views/signal/activity_names.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

namespace {

class ProfileCard : public View {
public:
    ProfileCard(ActivityProfile profile, QStringList activities, QStringList palette)
        : m_profile(std::move(profile)), m_activities(std::move(activities)), m_palette(std::move(palette)) {}

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const auto [shares, rhythm] = partsOf(canvas);
        painter.setFont(viewFont(10, true));
        painter.setPen(canvas.theme->text);
        painter.drawText(shares.topLeft() - QPointF(0, 6), Tr::tr("Share of time"));
        painter.drawText(rhythm.topLeft() - QPointF(0, 6), Tr::tr("By hour of the day"));
        painter.setFont(viewFont(10));
        paintShares(painter, shares, *canvas.theme);
        paintRhythm(painter, rhythm, *canvas.theme);
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const auto [shares, rhythm] = partsOf(canvas);
        if (const auto row = qsizetype((position.y() - shares.top()) / rowHeight(shares));
            shares.contains(position) && row < m_activities.size())
            return {
                Tr::tr("%1: %2").arg(m_activities[row], briefDurationText(m_profile.seconds[row])) + '\n' +
                Tr::tr("Episodes: %1, of %2 on average")
                    .arg(countText(qint64(m_profile.episodes[row])), briefDurationText(m_profile.meanSeconds(row)))};
        if (!rhythm.contains(position))
            return {};
        const int hour = std::min(int(24 * (position.x() - rhythm.left()) / rhythm.width()), 23);
        QStringList lines{timeOfDayText(hour * secondsPerHour)};
        for (qsizetype activity = 0; activity < m_activities.size(); ++activity)
            if (const double seconds = m_profile.secondsByHour[activity][hour]; seconds > 0)
                lines << Tr::tr("%1: %2").arg(m_activities[activity], briefDurationText(seconds));
        return {lines.join('\n')};
    }

private:
    static std::pair<QRectF, QRectF> partsOf(const Canvas& canvas) {
        const QRectF inner = canvas.area.adjusted(wideGap, 22, -wideGap, -16);
        return {inner.adjusted(0, 0, -0.5 * inner.width(), 16), inner.adjusted(0.54 * inner.width(), 0, 0, 0)};
    }

    double rowHeight(const QRectF& box) const { return std::min(box.height() / double(m_activities.size()), 36.0); }

    void paintShares(QPainter& painter, const QRectF& box, const Theme& theme) const {
        const QFontMetricsF metrics(painter.font());
        const double height = rowHeight(box);
        double nameWidth = 0;
        for (const QString& activity : m_activities)
            nameWidth = std::clamp(metrics.horizontalAdvance(activity) + gap, nameWidth, 0.7 * box.width());
        const double fullWidth = box.width() - nameWidth - metrics.horizontalAdvance(percentText(1)) - smallGap;
        for (qsizetype activity = 0; activity < m_activities.size(); ++activity) {
            const QRectF row(box.left(), box.top() + double(activity) * height, box.width(), height);
            const double length =
                fullWidth * m_profile.seconds[activity] / std::max(std::ranges::max(m_profile.seconds), 1e-9);
            painter.fillRect(QRectF(row.left() + nameWidth, row.top() + 0.2 * height, length, 0.6 * height),
                             theme.color(activityInk(m_palette, m_activities[activity])));
            if (activity % int(std::ceil(10 / height)) != 0)
                continue;
            painter.setPen(theme.text);
            painter.drawText(row, Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(m_activities[activity], Qt::ElideMiddle, nameWidth - smallGap));
            painter.drawText(row.adjusted(nameWidth + length + smallGap, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                             percentText(m_profile.share(activity)));
        }
    }

    void paintRhythm(QPainter& painter, const QRectF& box, const Theme& theme) const {
        std::array<double, 24> totals{};
        for (const auto& hours : m_profile.secondsByHour)
            std::ranges::transform(totals, hours, totals.begin(), std::plus());
        const double most = std::max(std::ranges::max(totals), 1e-9);
        const QRectF bars = box.adjusted(0, 14, 0, 0);
        const double width = bars.width() / 24;
        painter.setPen(QPen(theme.border, 0.7));
        painter.drawLines({QLineF(bars.topLeft(), bars.topRight()), QLineF(bars.bottomLeft(), bars.bottomRight())});
        painter.setPen(theme.muted);
        painter.drawText(bars.topLeft() - QPointF(0, 3), briefDurationText(most));
        for (int hour = 0; hour < 24; ++hour) {
            double top = bars.bottom();
            for (qsizetype activity = 0; activity < m_activities.size(); ++activity) {
                const double height = bars.height() * m_profile.secondsByHour[activity][hour] / most;
                painter.fillRect(QRectF(bars.left() + hour * width, top -= height, 0.85 * width, height),
                                 theme.color(activityInk(m_palette, m_activities[activity])));
            }
            if (hour % (width > 12 ? 3 : width > 5.5 ? 6 : 12) == 0)
                painter.drawText(QPointF(bars.left() + hour * width, bars.bottom() + 12),
                                 timeOfDayText(hour * secondsPerHour));
        }
    }

    ActivityProfile m_profile;
    QStringList m_activities;
    QStringList m_palette;
};

} // namespace

std::shared_ptr<View> profileCard(const ViewContext& context) {
    const EntryInfo& info = context.entry.info;
    EpisodeLog log = EpisodeLog::in(context.entry.table("episodes"));
    QString person = context.focus.people.value(0);
    QByteArray zone = info.facts["episode_zone"].toString().toUtf8();
    if (const Table& tested = context.entry.table("stretches");
        !log.people.contains(person) && tested["person"].codeOf(person) != noCode)
        std::tie(log, zone) = std::pair(EpisodeLog::in(tested), info.zone);
    const qsizetype code = log.people.indexOf(person);
    const ActivityProfile profile(code < 0 ? log.episodes : log.of(Code(code)), log.activities.size(), Clock(zone));
    auto card = std::make_shared<ProfileCard>(profile, log.activities, activitiesOf(context.entry));
    card->title = Tr::tr("Activity profile");
    card->subtitle = (code < 0 ? Tr::tr("Everybody") : context.disclosure.person(person)) + " · " +
                     Tr::tr("%1 recorded").arg(briefDurationText(profile.totalSeconds));
    card->needsSubtitle = true;
    card->note = Tr::tr("Activities are the model's predictions.");
    card->table.header = {Tr::tr("Activity"), Tr::tr("Share of time"), Tr::tr("Episodes")};
    for (qsizetype activity = 0; activity < log.activities.size(); ++activity)
        card->table.rows << QStringList{log.activities[activity], percentText(profile.share(activity)),
                                        countText(qint64(profile.episodes[activity]))};
    return card;
}

} // namespace wayglass
