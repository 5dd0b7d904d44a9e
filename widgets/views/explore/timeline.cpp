#include "widgets/views/explore/timeline.h"

#include "core/base/tr.h"
#include "core/views/explore/time_numbers.h"
#include "widgets/charts/matrix_view.h"
#include "widgets/views/explore/calendar_step.h"

#include <QLocale>
#include <QPainter>

namespace wayglass {

namespace {

constexpr double axisPixels = 16;
constexpr double headPixels = 15;

QString amountText(double amount, bool isPresence) {
    return isPresence && amount < 100 ? QLocale().toString(amount, 'f', 1) : countText(std::llround(amount));
}

QString describeAmount(double amount, bool isPresence) {
    return (isPresence ? Tr::tr("Present on average: %1") : Tr::tr("Records: %1")).arg(amountText(amount, isPresence));
}

/// Its world counts days since 1970.
class TimelineView : public View {
public:
    TimelineView(std::shared_ptr<const TimeSeries> series, Selection selection, Clock clock)
        : m_series(std::move(series)), m_selection(std::move(selection)), m_clock(std::move(clock)) {
        zoom = Zoom::Horizontal;
        gesture = Gesture::Brush;
        const std::vector<std::int64_t>& before = m_series->before;
        const auto spanWithout = [&](std::int64_t strays) {
            return std::pair(
                m_series->start + m_series->step * (std::ranges::upper_bound(before, strays) - before.begin() - 1),
                m_series->start +
                    m_series->step * (std::ranges::lower_bound(before, before.back() - strays) - before.begin()));
        };
        // A few records from a clock that was never set would squeeze all the others into a corner.
        const auto [whole, bulk] = std::pair(spanWithout(0), spanWithout(before.back() / 10'000));
        std::tie(m_first, m_last) = before.back() == 0 ? std::pair(m_series->start, m_series->end())
                                    : 3 * (bulk.second - bulk.first) < 2 * (whole.second - whole.first) ? bulk
                                                                                                        : whole;
        const double days = double(m_last - m_first) / microsPerDay;
        extent = {double(m_first) / microsPerDay - 0.015 * days, 0, 1.03 * days, 1};
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const Theme& theme = *canvas.theme;
        const double base = canvas.area.bottom() - axisPixels;
        if (m_selection.hasPeriod())
            painter.fillRect(QRectF(QPointF(xAt(m_selection.from, canvas) - 0.5, canvas.area.top()),
                                    QPointF(xAt(m_selection.to, canvas) + 0.5, base)),
                             theme.tint);
        const CalendarStep bar = barOn(canvas);
        std::vector<std::tuple<Instant, Instant, double>> bars;
        double most = 0;
        for (Instant from = bar.floor(timeAt(canvas.area.left(), canvas), m_clock), to = 0;
             from < timeAt(canvas.area.right(), canvas); from = to) {
            to = bar.next(from, m_clock);
            most = std::max(most, std::get<2>(bars.emplace_back(from, to, m_series->between(from, to))));
        }
        for (const auto& [from, to, amount] : bars) {
            const double width = xAt(to, canvas) - xAt(from, canvas);
            const double height = amount > 0 ? 1 + (base - canvas.area.top() - headPixels - 1) * amount / most : 0;
            const bool isSelected = to > m_selection.from && from < m_selection.to &&
                                    (bar.length() > secondsPerHour * microsPerSecond ||
                                     m_selection.coversWallTime(m_clock.toWallTime(from)));
            painter.fillRect(QRectF(xAt(from, canvas), base - height, width > 4 ? width - 1 : width + 0.3, height),
                             isSelected ? theme.color(rampInk(0.3)) : theme.faint);
        }
        painter.fillRect(QRectF(canvas.area.left(), base, canvas.area.width(), 1), theme.border);
        painter.setFont(viewFont(10));
        painter.setPen(theme.muted);
        const CalendarStep tick(68 * secondsPerPixel(canvas));
        for (Instant time = tick.floor(timeAt(canvas.area.left(), canvas), m_clock);
             time < timeAt(canvas.area.right(), canvas); time = tick.next(time, m_clock)) {
            const double x = xAt(time, canvas);
            painter.fillRect(QRectF(x, base, 1, 5), theme.faint);
            if (const QString text = tick.tickText(time, m_clock);
                x >= canvas.area.left() && x + painter.fontMetrics().horizontalAdvance(text) + 4 < canvas.area.right())
                painter.drawText(QPointF(x + 3, base + 13), text);
        }
        const QString peak = amountText(most, m_series->isPresence);
        painter.drawText(canvas.area.topLeft() + QPointF(wideGap, 11),
                         m_series->isPresence ? Tr::tr("People present, up to %1").arg(peak)
                                              : Tr::tr("Up to %1 records in %2").arg(peak, bar.name()));
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const Selection bar = barsBetween(position.x(), position.x(), canvas);
        return {bar.describeTimes(m_clock) + '\n' +
                    describeAmount(m_series->between(bar.from, bar.to), m_series->isPresence),
                periodSelector(bar.from, bar.to)};
    }

    Selector brush(const QPolygonF& path, const Canvas& canvas) const override {
        const double pressed = path.first().x();
        const double left = xAt(m_selection.from, canvas);
        const double right = xAt(m_selection.to, canvas);
        if (m_selection.from != INT64_MIN && m_selection.to != INT64_MAX && pressed > left + 3 && pressed < right - 3) {
            const Instant from = barOn(canvas).floor(
                m_selection.from + timeAt(path.last().x(), canvas) - timeAt(pressed, canvas), m_clock);
            return periodSelector(from, from + m_selection.to - m_selection.from);
        }
        const double anchor = std::abs(pressed - right) <= 3  ? left + 1
                              : std::abs(pressed - left) <= 3 ? right - 1
                                                              : pressed;
        const Selection bars =
            barsBetween(std::min(anchor, path.last().x()), std::max(anchor, path.last().x()), canvas);
        return periodSelector(bars.from, bars.to);
    }

    Selector nudge(QPoint direction, bool stretches) const override {
        const CalendarStep usual(std::min<double>(double(m_last - m_first) / microsPerSecond / 60,
                                                  m_series->isPresence ? secondsPerHour : INFINITY));
        return [direction, stretches, first = usual.floor(m_first, m_clock), last = m_last,
                length = std::max(usual.length(), m_series->step), finest = m_series->step](Focus& focus) {
            if (focus.from == INT64_MIN || focus.to == INT64_MAX)
                return void(std::tie(focus.from, focus.to) = std::pair(first, first + length));
            const Instant shift = direction.x() * std::max((focus.to - focus.from) / 6 / finest, Instant{1}) * finest;
            const Instant from = focus.from + (stretches ? 0 : shift);
            if (from < last && focus.to + shift > std::max(from, first))
                std::tie(focus.from, focus.to) = std::pair(from, focus.to + shift);
        };
    }

private:
    static double secondsPerPixel(const Canvas& canvas) {
        return canvas.world.width() * secondsPerDay / canvas.area.width();
    }

    static Instant timeAt(double x, const Canvas& canvas) {
        return Instant(std::clamp(canvas.toWorld({x, 0}).x, 0.0, 49'000.0) * microsPerDay);
    }

    static double xAt(Instant time, const Canvas& canvas) {
        return std::clamp(canvas.toScreen({double(time) / microsPerDay, 0}).x(), canvas.area.left() - 1e4,
                          canvas.area.right() + 1e4);
    }

    static Selector periodSelector(Instant from, Instant to) {
        return [=](Focus& focus) { std::tie(focus.from, focus.to) = std::pair(from, to); };
    }

    CalendarStep barOn(const Canvas& canvas) const {
        return CalendarStep(std::max(1.2 * secondsPerPixel(canvas), double(m_series->step) / microsPerSecond));
    }

    Selection barsBetween(double left, double right, const Canvas& canvas) const {
        const CalendarStep bar = barOn(canvas);
        return {.from = bar.floor(timeAt(left, canvas), m_clock),
                .to = bar.next(bar.floor(timeAt(right, canvas), m_clock), m_clock)};
    }

    std::shared_ptr<const TimeSeries> m_series;
    Selection m_selection;
    Clock m_clock;
    Instant m_first = 0;
    Instant m_last = 0;
};

} // namespace

std::shared_ptr<View> exploreTimeline(const ViewContext& context) {
    const Selection& selection = context.focus;
    const auto series = std::make_shared<TimeSeries>(seriesOfTimeline(context.numbers()));
    auto view = std::make_shared<TimelineView>(series, selection, Clock(context.entry.info.zone));
    view->title = (series->isPresence ? Tr::tr("People present over time") : Tr::tr("Records over time")) + ": " +
                  context.entry.info.name;
    view->subtitle = context.describe(selection);

    return view;
}

std::shared_ptr<View> exploreWeek(const ViewContext& context) {
    const Selection& selection = context.focus;
    const Table& hours = context.numbers()[weekHourTable];
    const bool isPresence = weekHourTable.isPresence(hours);
    auto view = std::make_shared<MatrixView>();
    view->title = Tr::tr("By weekday and hour") + ": " + context.entry.info.name;
    view->subtitle = context.describe(selection);

    view->gesture = View::Gesture::Brush;
    view->namesEdges = true;
    for (int hour = 0; hour < 24; ++hour)
        view->columns << timeOfDayText(hour * secondsPerHour);
    double least = INFINITY;
    double most = 0;
    for (int weekday = 1; weekday <= 7; ++weekday)
        view->rows << QLocale().dayName(weekday, QLocale::ShortFormat);
    view->values.assign(view->rows.size() * view->columns.size(), notANumber);
    for (Row row = 0; row < hours.rowCount(); ++row) {
        const double amount = weekHourTable.amountsIn(hours)[row];
        view->values[(hours[weekHourTable.weekday][row] - 1) * 24 + hours[weekHourTable.hour][row]] = amount;
        least = std::min(least, amount);
        most = std::max(most, amount);
    }
    // A residential campus is never empty, and from zero up all its hours would look alike.
    view->least = least < most ? least : 0;
    view->legend.push_back({.ink = rampInk(0),
                            .text = (isPresence ? Tr::tr("%1 to %2 people") : Tr::tr("%1 to %2 records"))
                                        .arg(amountText(view->least, isPresence), amountText(most, isPresence)),
                            .rampTo = rampInk(1)});
    if (!selection.coversWholeWeek())
        view->isSelected = [selection](int weekday, int hour) {
            return selection.coversWeekday(weekday) && selection.coversHour(hour);
        };
    view->describe = [days = view->rows, isPresence](int weekday, int hour, double amount) {
        return days[weekday] + ' ' + timeOfDayText(hour * secondsPerHour) +
               (std::isnan(amount) ? QString() : '\n' + describeAmount(amount, isPresence));
    };
    view->select = [](const QRect& cells) {
        return [cells](Focus& focus) {
            std::tie(focus.fromHour, focus.toHour) = std::pair(cells.left(), cells.right() + 1);
            focus.weekdays = ((1U << cells.height()) - 1) << cells.top();
        };
    };
    return view;
}

} // namespace wayglass
