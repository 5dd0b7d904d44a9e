#include "widgets/views/data/data_views.h"

#include "core/base/tr.h"
#include "core/views/data/data_numbers.h"
#include "core/views/explore/scene.h"
#include "core/views/signal/signal_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/map/mark_layer.h"
#include "widgets/panels/base_map.h"
#include "widgets/views/explore/explore_map.h"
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
                                   records.rowCount() <= 150 ? records[placeRecords.id].label(row) : QString(),
                                   {records[placeRecords.id].label(row)}});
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
        markPlaces(context.numbers().records(), *layer);
        map->frame(layer->points());
        map->layers.push_back(layer);
    }
    return map;
}

std::shared_ptr<View> recordsPerDay(const ViewContext& context) {
    const Table& spans = context.numbers()[dayCounts];
    const std::vector<Instant>& starts = spans[dayCounts.start];
    const Clock clock(context.entry.info.zone);
    const std::int64_t daysPerBar = starts.empty() ? 1 : spans[dayCounts.days].front();
    const bool spansYears = !starts.empty() && starts.back() - starts.front() > 300 * microsPerDay;
    auto chart = std::make_shared<ChartView>();
    ChartView::Series series;
    for (Row row = 0; row < starts.size(); ++row) {
        chart->categories << clock.format(starts[row], spansYears ? Tr::tr("d MMM yyyy") : Tr::tr("d MMM"));
        series.points << QPointF(row, double(spans[dayCounts.records][row]));
    }
    chart->subtitle = context.describe(context.focus);
    chart->title = Tr::tr("Records over time") + ": " + context.entry.info.name;
    chart->y.title = daysPerBar == 1 ? Tr::tr("Records a day") : Tr::tr("Records in %1 days").arg(daysPerBar);
    chart->add(series);
    return chart;
}

std::shared_ptr<View> daysPerPerson(const ViewContext& context) {
    constexpr std::size_t mostPoints = 400;
    const std::vector<std::int64_t>& days = context.numbers()[daysSeen.days];
    ChartView::Series series;
    for (std::size_t rank = 0; rank < days.size(); rank += days.size() / mostPoints + 1)
        series.points << QPointF(double(rank), double(days[rank]));
    if (!days.empty())
        series.points << QPointF(double(days.size()), double(days.back()));
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Coverage") + ": " + context.entry.info.name;
    chart->x.title = Tr::tr("People, from the most seen to the least");
    chart->y.title = Tr::tr("Days seen");
    chart->add(series);
    return chart;
}

bool canBeMapped(const EntryInfo& data) {
    return canBeExplored(data) || data[dataSchema.rowsWithPosition] > 0;
}

} // namespace

const std::vector<ViewType>& dataViews() {
    static const std::vector<ViewType> views{
        {.id = "map",
         .title = Tr::tr("Map"),
         .build = dataMap,
         .isOffered = canBeMapped,
         .needsTables = false,
         .derive = dataMapNumbers,
         .follows = followsAll},
        {.id = "signal",
         .title = Tr::tr("Signal"),
         .build = signalView,
         .people = ViewType::anyOnePerson,
         .isOffered =
             [](const EntryInfo& data) {
                 return data.type == kindId(Kind::Motion) && dataSchema.coverage.rowsIn(data) > 0;
             },
         .needsTables = false,
         .derive = signalNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "days",
         .title = Tr::tr("Records over time"),
         .build = recordsPerDay,
         .isOffered = [](const EntryInfo& data) { return dataSchema.first.isIn(data); },
         .derive = dayNumbers,
         .follows = followsAll},
        {.id = "coverage",
         .title = Tr::tr("Coverage"),
         .build = daysPerPerson,
         .isOffered = [](const EntryInfo& data) { return dataSchema.coverage.rowsIn(data) > 0; },
         .needsTables = false,
         .derive = coverageNumbers,
         .follows = followsPeople},
    };
    return views;
}

} // namespace wayglass
