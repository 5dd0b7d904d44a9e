#include "widgets/views/data/data_views.h"

#include "core/analysis/movement/sites.h"
#include "core/base/tr.h"
#include "widgets/charts/chart_view.h"
#include "widgets/map/base_map_layer.h"
#include "widgets/map/density_layer.h"
#include "widgets/map/mark_layer.h"

namespace wayglass {

namespace {

constexpr std::size_t mostMarks = 3000;

/// A log has no positions of its own, so it borrows those of the list of places that knows most of its names.
std::vector<Site> bestSites(const ViewContext& context, const QStringList& names, std::vector<Code>& siteOfName) {
    std::vector<Site> best;
    std::ptrdiff_t mostPlaced = 0;
    for (const EntryInfo& info : context.library.entries()) {
        if (info.isResult || info.type != kindId(Kind::Places))
            continue;
        std::vector<Code> codes;
        std::vector<Site> sites = sitesOfPlaces(names, context.library.load(info).get(), codes);
        const auto placed = std::ranges::count_if(codes, [&](Code site) { return sites[site].position.isKnown(); });
        if (placed > mostPlaced) {
            mostPlaced = placed;
            best = std::move(sites);
            siteOfName = std::move(codes);
        }
    }
    if (mostPlaced == 0)
        throw Error(Tr::tr(
            "To see this on a map, import a list of its access points or places with their latitude and longitude."));
    return best;
}

void markPeoplePerSite(const ViewContext& context, MapView& map, MarkLayer& layer) {
    const Table& records = context.entry.records();
    const Column& places = records["place"];
    const Column& people = records["person"];
    std::vector<Code> siteOfName;
    const std::vector<Site> sites = bestSites(context, places.labels, siteOfName);
    std::vector<int> counts(sites.size());
    std::vector<Code> latest(sites.size(), noCode);
    for (Row row = 0; row < people.size() && people.codes[row] != noCode; ++row)
        if (const Code site = siteOfName[places.codes[row]];
            std::exchange(latest[site], people.codes[row]) != people.codes[row])
            ++counts[site];
    const int most = std::max(std::ranges::max(counts), 1);
    for (std::size_t site = 0; site < sites.size(); ++site)
        if (sites[site].position.isKnown() && counts[site] >= context.smallestGroup)
            layer.marks.push_back({toMercator(sites[site].position),
                                   2 + 10 * std::sqrt(double(counts[site]) / most),
                                   Ink::Accent,
                                   sites[site].name,
                                   {sites[site].name + '\n' + Tr::tr("People: %1").arg(countText(counts[site]))}});
    std::ranges::stable_sort(layer.marks, std::greater(), &MarkLayer::Mark::radius);
    map.legend = {{Ink::Accent, Tr::tr("Size shows the people seen there, up to %1").arg(countText(most))}};
    map.note = context.withheldNote();
}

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

void addDensity(const Table& records, MapView& map, const Progress& progress) {
    const Positions positions(records);
    std::vector<Point> points(records.rowCount());
    forEachIndex(points.size(), 65'536, progress, [&](std::size_t row) { points[row] = toMercator(positions[row]); });
    std::vector<Point> sample;
    for (std::size_t row = 0; row < points.size(); row += points.size() / 20'000 + 1)
        sample.push_back(points[row]);
    map.frame(sample);
    map.layers.push_back(std::make_shared<DensityLayer>(std::move(points)));
    map.legend = {{Ink::Accent, Tr::tr("Few records")}, {Ink::Alert, Tr::tr("Many records")}};
}

std::shared_ptr<View> dataMap(const ViewContext& context) {
    const Table& records = context.entry.records();
    const Kind kind = kindFromId(context.entry.info.type);
    auto map = makeBaseMap(context.library);
    map->title = kindTitle(kind) + ": " + context.entry.info.name;
    if (kind == Kind::Map) {
        map->frame(BaseMapLayer(records).landmarks());
    } else if (Positions(records) && (kind != Kind::Places || records.rowCount() > mostMarks)) {
        addDensity(records, *map, context.progress);
    } else {
        auto layer = std::make_shared<MarkLayer>();
        kind == Kind::Places ? markPlaces(records, *layer) : markPeoplePerSite(context, *map, *layer);
        map->frame(layer->points());
        map->layers.push_back(layer);
    }
    return map;
}

std::shared_ptr<View> recordsPerDay(const ViewContext& context) {
    constexpr std::int64_t mostBars = 120;
    const Table& records = context.entry.records();
    const std::vector<Instant>& times = std::ranges::find(records.columns, ColumnType::Time, &Column::type)->integers;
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
    return hasRows(data, "records") &&
           (data.count("rows_with_position") > 0 ||
            (!data.facts.contains("rows_with_position") && data.count("places") > 0 && data.facts.contains("first")));
}

} // namespace

const std::vector<ViewType>& dataViews() {
    static const std::vector<ViewType> views{
        {.id = "map", .title = Tr::tr("Map"), .build = dataMap, .isOffered = canBeMapped},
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
