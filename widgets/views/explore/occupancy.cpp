#include "widgets/views/explore/occupancy.h"

#include "core/base/tr.h"
#include "core/views/explore/occupancy_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/matrix_view.h"
#include "widgets/panels/selectors.h"

#include <QLocale>

namespace wayglass {

namespace {

/// Sets the view's captions too.
std::vector<BuildingDay> busiestBuildings(const ViewContext& context, std::size_t count, View& view) {
    std::vector<BuildingDay> days = buildingDaysIn(context.numbers()[occupancyCells], context);
    view.title = Tr::tr("Occupancy through the day") + ": " + context.entry.info.name;
    view.subtitle = context.describe(context.focus);
    if (days.size() > count)
        view.addNote(Tr::tr("The %1 busiest of %2 places.").arg(count).arg(countText(std::ssize(days))));
    days.resize(std::min(days.size(), count));
    return days;
}

} // namespace

std::shared_ptr<View> occupancyGrid(const ViewContext& context) {
    auto grid = std::make_shared<MatrixView>();
    std::vector<BuildingDay> days = busiestBuildings(context, 24, *grid);
    const double peak = days.empty() ? 0 : days.front().peak;
    std::ranges::stable_sort(days, {}, [](const BuildingDay& day) { return day.site.category; });
    grid->namesEdges = true;
    for (int step = 0; step < Occupancy::steps; ++step)
        grid->columns << timeOfDayText(step * secondsPerDay / Occupancy::steps);
    for (const BuildingDay& day : days) {
        grid->rows << day.site.name;
        std::ranges::copy(day.present, std::back_inserter(grid->values));
    }
    grid->legend.push_back(
        {.ink = rampInk(0),
         .text = Tr::tr("People present on average, up to %1").arg(QLocale().toString(peak, 'f', peak < 10 ? 1 : 0)),
         .rampTo = rampInk(1)});
    grid->describe = [names = grid->rows, times = grid->columns](int row, int step, double present) {
        return names[row] + ' ' + times[step] +
               (std::isnan(present) ? QString()
                                    : '\n' + Tr::tr("Present on average: %1").arg(QLocale().toString(present, 'f', 1)));
    };
    grid->select = [days](const QRect& cells) {
        const LatLon position = days[cells.top()].site.position;
        return position.isKnown() ? placeSelector(position, Kind::Sessions) : nullptr;
    };
    return grid;
}

std::shared_ptr<View> occupancyLines(const ViewContext& context) {
    auto chart = std::make_shared<ChartView>();
    for (const BuildingDay& day : busiestBuildings(context, 8, *chart)) {
        ChartView::Series line{day.site.name, seriesInk(chart->legend.size())};
        // A line breaks off where a value is missing, and only its first piece is named.
        for (int step = 0; step <= Occupancy::steps; ++step) {
            if (step < Occupancy::steps && !std::isnan(day.present[step]))
                line.points << QPointF((step + 0.5) * 24 / Occupancy::steps, day.present[step]);
            else if (!line.points.isEmpty())
                chart->add(std::exchange(line, {.ink = line.ink}));
        }
    }
    chart->x = {Tr::tr("Hour of the day"), 24, 3};
    chart->y.title = Tr::tr("People on average");
    return chart;
}

} // namespace wayglass
