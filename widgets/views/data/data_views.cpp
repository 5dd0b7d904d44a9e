#include "widgets/views/data/data_views.h"

#include "core/base/tr.h"
#include "core/views/signal/signal_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/map/mark_layer.h"
#include "widgets/views/explore/explore_map.h"
#include "core/views/explore/scene.h"
#include "widgets/views/signal/signal_view.h"

namespace wayglass {

namespace {

void markPlaces(const Table& records, MarkLayer& layer) {
    const Positions positions(records);
    for (Row row = 0; row < records.rowCount(); ++row)
        if (positions[row].isKnown())
            layer.marks.push_back({toMercator(positions[row]),
                                   3.5,
                                   Ink::Accent,
                                   records.rowCount() <= 150 ? records["id"].label(row) : QString(),
                                   {records["id"].label(row)}});
}

std::shared_ptr<View> dataMap(const ViewContext& context) {
    if (canBeExplored(context.entry.info))
        return exploreMap(context);
    const EntryPtr data = context.library.load(context.entry.info);
    auto map = makeBaseMap(context.library);
    map->title = kindTitle(kindFromId(data->info.type)) + ": " + data->info.name;
    if (data->info.type == kindId(Kind::Map)) {
        frameBaseMap(*map, *data);
    } else {
        auto layer = std::make_shared<MarkLayer>();
        markPlaces(data->records(), *layer);
        map->frame(layer->points());
        map->layers.push_back(layer);
    }
    return map;
}

std::shared_ptr<View> recordsPerDay(const ViewContext& context) {
    constexpr std::int64_t mostBars = 120;
    const Table& records = context.entry.records();
    const std::vector<Instant>& times = timesOf(records);
    const Clock clock(context.entry.info.zone);
    const auto [first, last] = std::ranges::minmax(times);
    const std::int64_t firstDay = dayOf(clock.toWallTime(first));
    const std::int64_t days = dayOf(clock.toWallTime(last)) - firstDay + 1;
    const std::int64_t daysPerBar = days <= mostBars ? 1 : 7 * (days / (7 * mostBars) + 1);
    auto chart = std::make_shared<ChartView>();
    ChartView::Series series;
    for (std::int64_t day = 0; day < days; day += daysPerBar) {
        chart->categories << Clock().format((firstDay + day) * microsPerDay,
                                            days > 300 ? Tr::tr("d MMM yyyy") : Tr::tr("d MMM"));
        series.points << QPointF(double(series.points.size()), 0);
    }
    QPointF* bars = series.points.data();
    for (const Instant time : times)
        ++bars[std::clamp<std::int64_t>(dayOf(clock.toWallTime(time)) - firstDay, 0, days - 1) / daysPerBar].ry();
    chart->title = Tr::tr("Records over time") + ": " + context.entry.info.name;
    chart->y.title = daysPerBar == 1 ? Tr::tr("Records a day") : Tr::tr("Records in %1 days").arg(daysPerBar);
    chart->add(series);
    return chart;
}

std::shared_ptr<View> daysPerPerson(const ViewContext& context) {
    constexpr std::size_t mostPoints = 400;
    std::vector<std::int64_t> days = context.entry.table("coverage")["days"].integers;
    std::ranges::sort(days, std::greater());
    ChartView::Series series;
    for (std::size_t rank = 0; rank < days.size(); rank += days.size() / mostPoints + 1)
        series.points << QPointF(double(rank), double(days[rank]));
    series.points << QPointF(double(days.size()), double(days.back()));
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Coverage") + ": " + context.entry.info.name;
    chart->x.title = Tr::tr("People, from the most seen to the least");
    chart->y.title = Tr::tr("Days seen");
    chart->add(series);
    return chart;
}

bool canBeMapped(const EntryInfo& data) {
    return canBeExplored(data) || data.count("rows_with_position") > 0;
}

} // namespace

std::vector<TableType> dataTables(const EntryInfo&) {
    return {};
}

const std::vector<ViewType>& dataViews() {
    static const std::vector<ViewType> views{
        {.id = "map", .title = Tr::tr("Map"), .build = dataMap, .isOffered = canBeMapped, .needsTables = false},
        {.id = "signal",
         .title = Tr::tr("Signal"),
         .build = signalView,
         .people = ViewType::anyOnePerson,
         .isOffered =
             [](const EntryInfo& data) { return data.type == kindId(Kind::Motion) && hasRows(data, "coverage"); },
         .needsTables = false,
         .derive = signalNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "days",
         .title = Tr::tr("Records over time"),
         .build = recordsPerDay,
         .isOffered = [](const EntryInfo& data) { return data.facts.contains("first"); }},
        {.id = "coverage",
         .title = Tr::tr("Coverage"),
         .build = daysPerPerson,
         .isOffered = [](const EntryInfo& data) { return hasRows(data, "coverage"); }},
    };
    return views;
}

} // namespace wayglass
