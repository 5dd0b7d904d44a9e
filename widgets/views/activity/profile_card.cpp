#include "widgets/views/activity/profile_card.h"

#include "core/base/tr.h"
#include "core/views/activity/episode_numbers.h"
#include "core/views/activity/tested_stretches.h"
#include "core/views/signal/shown_recording.h"
#include "widgets/charts/confusion_view.h"
#include "widgets/panels/duration_text.h"
#include "widgets/views/activity/activity_charts.h"
#include "widgets/views/signal/activity_names.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

namespace {

struct ProfileRow {
    QString activity;
    Ink ink = Ink::Accent;
    double seconds = 0;
    double share = 0;
    qint64 episodes = 0;
    std::array<double, 24> secondsByHour{};
};

std::vector<ProfileRow> profileRows(const Entry& numbers, const QStringList& palette) {
    const Table& shares = numbers[activityShares];
    std::vector<ProfileRow> rows;
    for (Row row = 0; row < shares.rowCount(); ++row) {
        const QString activity = shares[activityShares.activity].label(row);
        rows.emplace_back(activity, activityInk(palette, activity), shares[activityShares.seconds][row],
                          shares[activityShares.share][row], shares[activityShares.episodes][row]);
    }
    const Table& hours = numbers[activityHours];
    for (Row row = 0; row < hours.rowCount(); ++row) {
        const auto owner = std::ranges::find(rows, hours[activityHours.activity].label(row), &ProfileRow::activity);
        if (owner != rows.end())
            owner->secondsByHour.at(hours[activityHours.hour][row]) = hours[activityHours.seconds][row];
    }
    return rows;
}

QString describeChosenCell(const ViewContext& context) {
    const QStringList activities = testedActivities(context.entry);
    const auto cell = chosenCell(context.focus, activities.size());
    return cell ? confusionCellTitle(activities, cell->first, cell->second) : QString();
}

class ProfileCard : public View {
public:
    explicit ProfileCard(std::vector<ProfileRow> rows) : m_rows(std::move(rows)) {}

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
        if (const auto index = qsizetype((position.y() - shares.top()) / rowHeight(shares));
            shares.contains(position) && index < std::ssize(m_rows)) {
            const ProfileRow& row = m_rows[index];
            return {Tr::tr("%1: %2").arg(row.activity, briefDurationText(row.seconds)) + '\n' +
                    Tr::tr("Episodes: %1, of %2 on average")
                        .arg(countText(row.episodes), briefDurationText(row.seconds / double(row.episodes)))};
        }
        if (!rhythm.contains(position))
            return {};
        const int hour = std::min(int(24 * (position.x() - rhythm.left()) / rhythm.width()), 23);
        QStringList lines{timeOfDayText(hour * secondsPerHour)};
        for (const ProfileRow& row : m_rows)
            if (const double seconds = row.secondsByHour[hour]; seconds > 0)
                lines << Tr::tr("%1: %2").arg(row.activity, briefDurationText(seconds));
        return {lines.join('\n')};
    }

private:
    static std::pair<QRectF, QRectF> partsOf(const Canvas& canvas) {
        const QRectF inner = canvas.area.adjusted(wideGap, 22, -wideGap, -16);
        return {inner.adjusted(0, 0, -0.5 * inner.width(), 16), inner.adjusted(0.54 * inner.width(), 0, 0, 0)};
    }

    double rowHeight(const QRectF& box) const {
        return std::min(box.height() / double(std::max<std::size_t>(m_rows.size(), 1)), 36.0);
    }

    void paintShares(QPainter& painter, const QRectF& box, const Theme& theme) const {
        const QFontMetricsF metrics(painter.font());
        const double height = rowHeight(box);
        double nameWidth = 0;
        double longest = 1e-9;
        for (const ProfileRow& row : m_rows) {
            nameWidth = std::clamp(metrics.horizontalAdvance(row.activity) + gap, nameWidth, 0.7 * box.width());
            longest = std::max(longest, row.seconds);
        }
        const double fullWidth = box.width() - nameWidth - metrics.horizontalAdvance(percentText(1)) - smallGap;
        for (qsizetype activity = 0; activity < std::ssize(m_rows); ++activity) {
            const QRectF row(box.left(), box.top() + double(activity) * height, box.width(), height);
            const double length = fullWidth * m_rows[activity].seconds / longest;
            painter.fillRect(QRectF(row.left() + nameWidth, row.top() + 0.2 * height, length, 0.6 * height),
                             theme.color(m_rows[activity].ink));
            if (activity % int(std::ceil(10 / height)) != 0)
                continue;
            painter.setPen(theme.text);
            painter.drawText(row, Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(m_rows[activity].activity, Qt::ElideMiddle, nameWidth - smallGap));
            painter.drawText(row.adjusted(nameWidth + length + smallGap, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                             percentText(m_rows[activity].share));
        }
    }

    void paintRhythm(QPainter& painter, const QRectF& box, const Theme& theme) const {
        std::array<double, 24> totals{};
        for (const ProfileRow& row : m_rows)
            std::ranges::transform(totals, row.secondsByHour, totals.begin(), std::plus());
        const double most = std::max(std::ranges::max(totals), 1e-9);
        const QRectF bars = box.adjusted(0, 14, 0, 0);
        const double width = bars.width() / 24;
        painter.setPen(QPen(theme.border, 0.7));
        painter.drawLines({QLineF(bars.topLeft(), bars.topRight()), QLineF(bars.bottomLeft(), bars.bottomRight())});
        painter.setPen(theme.muted);
        painter.drawText(bars.topLeft() - QPointF(0, 3), briefDurationText(most));
        for (int hour = 0; hour < 24; ++hour) {
            double top = bars.bottom();
            for (const ProfileRow& row : m_rows) {
                const double height = bars.height() * row.secondsByHour[hour] / most;
                top -= height;
                painter.fillRect(QRectF(bars.left() + hour * width, top, 0.85 * width, height), theme.color(row.ink));
            }
            if (hour % (width > 12 ? 3 : width > 5.5 ? 6 : 12) == 0)
                painter.drawText(QPointF(bars.left() + hour * width, bars.bottom() + 12),
                                 timeOfDayText(hour * secondsPerHour));
        }
    }

    std::vector<ProfileRow> m_rows;
};

} // namespace

std::shared_ptr<View> profileCard(const ViewContext& context) {
    const std::vector<ProfileRow> rows = profileRows(context.numbers(), activitiesOf(context.entry));
    auto card = std::make_shared<ProfileCard>(rows);
    card->table.header = {Tr::tr("Activity"), Tr::tr("Share of time"), Tr::tr("Episodes")};
    double seconds = 0;
    for (const ProfileRow& row : rows) {
        card->table.rows << QStringList{row.activity, percentText(row.share), countText(row.episodes)};
        seconds += row.seconds;
    }
    card->title = Tr::tr("Activity profile");
    card->subtitle = joinedCaption({context.focus.people.isEmpty() ? Tr::tr("Everybody") : QString(),
                                    describePeopleAndTimes(context), describeChosenCell(context),
                                    Tr::tr("%1 recorded").arg(briefDurationText(seconds))});
    card->needsSubtitle = true;
    card->note = Tr::tr("Activities are the model's predictions.");
    return card;
}

} // namespace wayglass
