#include "widgets/views/explore/diary.h"

#include "core/base/tr.h"
#include "core/views/explore/diary_numbers.h"
#include "widgets/panels/duration_text.h"

#include <QPainter>

namespace wayglass {

namespace {

constexpr std::size_t mostDays = 100;
constexpr std::size_t mostNamedPlaces = 9;

class DiaryView : public View {
public:
    /// Part of a visit within one day, in seconds of the wall clock.
    struct Block {
        std::size_t row;
        int from;
        int to;
        Ink ink;
        QString tooltip;
    };

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const Theme& theme = *canvas.theme;
        painter.setFont(viewFont(10));
        painter.setPen(theme.muted);
        double named = -INFINITY;
        for (std::size_t row = 0; row < days.size(); ++row) {
            const QRectF day = boxOf({row, 0, secondsPerDay}, canvas);
            painter.fillRect(day, theme.color(Ink::Faint, weekdayOf(days[row] * microsPerDay) < 5 ? 0.14 : 0.28));
            if (day.top() - named >= 11)
                painter.drawText(QRectF(canvas.area.left(), named = day.top(),
                                        day.left() - canvas.area.left() - smallGap, day.height()),
                                 Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                                 Clock().format(days[row] * microsPerDay, days.back() - days.front() > 300
                                                                              ? Tr::tr("d MMM yyyy")
                                                                              : Tr::tr("ddd d MMM")));
        }
        for (const Block& block : blocks)
            painter.fillRect(boxOf(block, canvas), theme.color(block.ink));
        for (int hour = 0; hour < 24; hour += canvas.area.width() > 450 ? 3 : 6)
            painter.drawText(boxOf({days.size(), hour * secondsPerHour, 0}, canvas).topLeft() + QPointF(0, 12),
                             timeOfDayText(hour * secondsPerHour));
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const auto found = std::ranges::find_if(
            blocks, [&](const Block& block) { return boxOf(block, canvas).adjusted(-1, 0, 1, 1).contains(position); });
        return found == blocks.end() ? Hit() : Hit{found->tooltip, selectors[found->row]};
    }

    std::vector<std::int64_t> days;
    /// A click selects the day.
    std::vector<Selector> selectors;
    std::vector<Block> blocks;

private:
    QRectF boxOf(const Block& block, const Canvas& canvas) const {
        const QRectF plot = canvas.area.adjusted(76, smallGap, -wideGap, -16);
        const double height = std::min(plot.height() / double(std::max<std::size_t>(days.size(), 1)), 26.0);
        const double scale = plot.width() / secondsPerDay;
        return {plot.left() + block.from * scale, plot.top() + double(block.row) * height,
                std::max((block.to - block.from) * scale, 2.0), height - (height > 5 ? 1.5 : 0)};
    }
};

/// Those that are not named have none.
QHash<Code, Ink> inksOfPlaces(const Column& places, std::vector<LegendEntry>& legend) {
    QHash<Code, Ink> inks;
    for (Row rank = 0; rank < std::min(places.size(), mostNamedPlaces); ++rank) {
        inks.insert(places.codes[rank], seriesInk(rank));
        legend.emplace_back(seriesInk(rank), places.label(rank));
    }
    if (places.size() > mostNamedPlaces)
        legend.emplace_back(Ink::Muted, Tr::tr("Other places"));
    return inks;
}

Selector daySelector(std::int64_t day, const Clock& clock) {
    return [first = clock.fromWallTime(day * microsPerDay),
            last = clock.fromWallTime((day + 1) * microsPerDay)](Focus& focus) {
        focus.from = first;
        focus.to = last;
    };
}

QString describeVisit(const Table& visits, Row row, const Clock& clock) {
    const Instant start = visits[diaryVisits.start][row];
    const Instant end = visits[diaryVisits.end][row];
    QStringList lines{visits[diaryVisits.place].label(row),
                      Selection{.from = start, .to = end + 1}.describeTimes(clock)};
    if (end > start)
        lines << durationText(double(end - start) / microsPerSecond);
    return lines.join('\n');
}

} // namespace

std::shared_ptr<View> diary(const ViewContext& context) {
    const Table& visits = context.numbers()[diaryVisits];
    Selection selection = context.focus.selection();
    selection.people.resize(1);
    const Clock clock(context.entry.info.zone);
    auto view = std::make_shared<DiaryView>();
    view->title = Tr::tr("Diary");
    view->subtitle = context.describe(selection);
    view->needsSubtitle = true;
    view->note = Tr::tr("Blank time was spent on the move, or was not recorded. Days without a stay are left out.");
    const QHash<Code, Ink> inks = inksOfPlaces(context.numbers()[diaryPlaces.place], view->legend);
    for (Row row = 0; row < visits.rowCount(); ++row) {
        const Instant end = std::min(visits[diaryVisits.end][row], selection.to);
        for (Instant from = std::max(visits[diaryVisits.start][row], selection.from), to = 0;
             from < end || (from == end && to == 0); from = to) {
            const Instant wall = clock.toWallTime(from);
            const std::int64_t day = dayOf(wall);
            to = std::min({end, clock.nextChange(from), from + (day + 1) * microsPerDay - wall});
            if (view->days.empty() || view->days.back() < day) {
                if (view->days.size() == mostDays) {
                    view->subtitle += " · " + Tr::tr("The first %1 days; select a period for others").arg(mostDays);
                    return view;
                }
                view->days.push_back(day);
                view->selectors.push_back(daySelector(day, clock));
            }
            view->blocks.emplace_back(std::size_t(std::ranges::lower_bound(view->days, day) - view->days.begin()),
                                      secondOfDay(wall), secondOfDay(wall) + int((to - from) / microsPerSecond),
                                      inks.value(visits[diaryVisits.place].codes[row], Ink::Muted),
                                      describeVisit(visits, row, clock));
        }
    }
    return view;
}

} // namespace wayglass
