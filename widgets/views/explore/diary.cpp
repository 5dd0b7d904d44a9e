#include "widgets/views/explore/diary.h"

#include "core/base/tr.h"
#include "widgets/panels/duration_text.h"
#include "core/views/explore/scene.h"
#include "widgets/views/explore/visit_layers.h"

#include <QPainter>

#include <map>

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

std::map<Code, Ink> inksOfPlaces(const Movement& movement, std::span<const Visit> visits,
                                 std::vector<LegendEntry>& legend) {
    std::map<Code, std::int64_t> seconds;
    for (const Visit& visit : visits)
        seconds[visit.site] += visit.duration() + 1;
    std::vector<std::pair<Code, std::int64_t>> order(seconds.begin(), seconds.end());
    std::ranges::stable_sort(order, std::greater(), &std::pair<Code, std::int64_t>::second);
    std::map<Code, Ink> inks;
    for (const auto& [site, total] : order) {
        const std::size_t rank = inks.size();
        inks[site] = rank < mostNamedPlaces ? seriesInk(rank) : Ink::Muted;
        if (rank <= mostNamedPlaces)
            legend.emplace_back(inks[site],
                                rank < mostNamedPlaces ? movement.sites[site].name : Tr::tr("Other places"));
    }
    return inks;
}

} // namespace

std::shared_ptr<View> diary(const ViewContext& context) {
    const Scene scene(context.library, context.entry.info);
    Selection selection = scene.narrow(context.focus);
    if (selection.people.isEmpty())
        throw UsageError(Tr::tr("Select a person (--person)."));
    selection = {selection.people.first(1), selection.from, selection.to};
    const auto movement = scene.movement();
    const Period& period = movement->period;
    const Clock& clock = period.clock();
    const auto person = Code(movement->people.indexOf(selection.people.first()));
    auto view = std::make_shared<DiaryView>();
    view->title = Tr::tr("Diary");
    view->subtitle = context.describe(selection);
    view->needsSubtitle = true;
    view->note = Tr::tr("Blank time was spent on the move, or was not recorded. Days without a stay are left out.");
    const std::map<Code, Ink> inks = inksOfPlaces(*movement, movement->visits[person], view->legend);
    for (const Visit& visit : VisitFilter(*movement, selection).candidates(person)) {
        const Instant end = std::min(period.instantAt(visit.end), selection.to);
        for (Instant from = std::max(period.instantAt(visit.start), selection.from), to = 0;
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
                view->selectors.emplace_back([first = clock.fromWallTime(day * microsPerDay),
                                              last = clock.fromWallTime((day + 1) * microsPerDay)](Focus& focus) {
                    std::tie(focus.from, focus.to) = std::pair(first, last);
                });
            }
            view->blocks.emplace_back(
                std::size_t(std::ranges::lower_bound(view->days, day) - view->days.begin()), secondOfDay(wall),
                secondOfDay(wall) + int((to - from) / microsPerSecond), inks.at(visit.site),
                movement->sites[visit.site].name + '\n' +
                    Selection{.from = period.instantAt(visit.start), .to = period.instantAt(visit.end) + 1}
                        .describeTimes(clock) +
                    (movement->hasDurations ? '\n' + durationText(visit.duration()) : QString()));
        }
    }
    return view;
}

} // namespace wayglass
