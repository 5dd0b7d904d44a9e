#include "widgets/views/explore/visit_layers.h"

#include "core/analysis/places/place_categories.h"
#include "core/base/tr.h"
#include "core/views/explore/footfall.h"
#include "core/views/explore/map_numbers.h"
#include "core/views/explore/scene.h"
#include "core/views/inferred_ways.h"
#include "widgets/map/flow_layer.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"
#include "widgets/panels/duration_text.h"
#include "widgets/panels/selectors.h"

#include <QLocale>

namespace wayglass {

namespace {

/// What the size of a place's circle stands for.
class PlaceAmounts {
public:
    explicit PlaceAmounts(const Table& places) : m_places(places) {}

    bool isPresence() const { return mapPlaces.present.findIn(m_places) != nullptr; }

    double operator[](Row row) const {
        if (isPresence())
            return m_places[mapPlaces.present][row];
        return isTime() ? m_places[mapPlaces.hours][row] * secondsPerHour : double(m_places[mapPlaces.visits][row]);
    }

    double most() const { return m_places.rowCount() == 0 ? 0 : (*this)[0]; }

    QString describe(Row row) const {
        if (isPresence())
            return Tr::tr("Present on average: %1").arg(QLocale().toString((*this)[row], 'f', 1));
        return isTime() ? Tr::tr("Time spent: %1").arg(durationText((*this)[row])) : QString();
    }

    QString legend() const {
        if (isPresence())
            return Tr::tr("People present on average, up to %1").arg(countText(qRound(most())));
        return isTime() ? Tr::tr("Time spent at a place, up to %1").arg(durationText(most()))
                        : Tr::tr("Visits to a place, up to %1").arg(countText(qRound(most())));
    }

private:
    bool isTime() const { return mapPlaces.hours.findIn(m_places) != nullptr; }

    const Table& m_places;
};

Hit hitOfPlace(const Table& places, Row row, const Site& site, Kind kind) {
    QStringList lines{site.name, categoryTitle(site.category)};
    if (const std::int64_t people = places[mapPlaces.people][row]; people > 0) {
        lines << Tr::tr("%1 visits by %2 people").arg(countText(places[mapPlaces.visits][row]), countText(people));
        lines << PlaceAmounts(places).describe(row);
    }
    lines.removeAll(QString());
    return {lines.join('\n'), placeSelector(site.position, kind)};
}

Second secondsOfStay(const Table& stays, Row row) {
    return Second((stays[mapStays.end][row] - stays[mapStays.start][row]) / microsPerSecond);
}

Hit hitOfStay(const Table& stays, Row row, const Disclosure& disclosure, const Clock& clock) {
    const QString person = stays[mapStays.person].label(row);
    QStringList lines{disclosure.person(person), stays[mapStays.place].label(row),
                      clock.format(stays[mapStays.start][row], Tr::tr("ddd d MMMM yyyy, HH:mm:ss")),
                      Tr::tr("Stayed %1").arg(durationText(secondsOfStay(stays, row)))};
    if (const std::int64_t unseen = stays[mapStays.unseenSeconds][row]; unseen > 0)
        lines << Tr::tr("Without a fix for %1 of that").arg(durationText(double(unseen)));
    return {lines.join('\n'), personSelector(person)};
}

class VisitLayers {
public:
    VisitLayers(const ViewContext& context, const std::vector<LegendEntry>& key, MapView& map)
        : m_context(context), m_key(key), m_map(map), m_kind(explorationKind(context.entry.info)),
          m_movement(Scene(context).movement()) {}

    void addFlows(const Table& flows) {
        if (const auto footfall = footfallOf(flows, m_context)) {
            addFootfall(*footfall);
            return;
        }
        auto layer = std::make_shared<FlowLayer>();
        for (const Site& site : m_movement->sites)
            layer->places.emplace_back(toMercator(site.position), site.name);
        const std::vector<Code>& from = flows[mapFlows.from].codes;
        const std::vector<Code>& to = flows[mapFlows.to].codes;
        const std::vector<std::int64_t>& trips = flows[mapFlows.trips];
        const std::vector<std::int64_t>& colours = flows[mapFlows.colour];
        for (Row row = 0; row < trips.size(); ++row)
            layer->flows.emplace_back(from[row], to[row], trips[row], inkOf(colours[row], Ink::Alert));
        m_map.layers.push_back(layer);
        m_map.legend.emplace_back(swatch(Ink::Alert), Tr::tr("Busiest flows; width shows trips"), true);
    }

    void addStays(const Table& stays) {
        const Positions positions(stays);
        const std::vector<Instant>& starts = stays[mapStays.start];
        const std::vector<Instant>& ends = stays[mapStays.end];
        const std::vector<std::int64_t>& colours = stays[mapStays.colour];
        const double microsInUnitArea = (starts.size() > 2000 ? 12'000.0 : 2000.0) * microsPerSecond;
        auto layer = std::make_shared<MarkLayer>();
        for (Row row = 0; row < starts.size(); ++row) {
            const double radius = std::min(1.5 + std::sqrt(double(ends[row] - starts[row]) / microsInUnitArea), 7.0);
            layer->marks.push_back({toMercator(positions[row]), radius, inkOf(colours[row], seriesInk(2))});
        }
        layer->describe = [stays, disclosure = m_context.disclosure, clock = m_movement->period.clock()](
                              std::size_t mark) { return hitOfStay(stays, Row(mark), disclosure, clock); };
        m_map.layers.push_back(layer);
        m_map.legend.emplace_back(swatch(seriesInk(2)), Tr::tr("Stays; size shows their length"));
    }

    void addPlaces(const Table& places) {
        const PlaceAmounts amounts(places);
        const Selection& selection = m_context.focus;
        const bool isBrushed = selection.hasPeriod() || !selection.coversWholeWeek();
        const double usualPeak = amounts.isPresence() && isBrushed ? usualPeakOfPresence(m_context) : 0;
        const double scale = std::max({amounts.most(), usualPeak, 1e-9});
        const Ink ink = swatch(m_kind == Kind::Sessions || m_context.entry.info.isResult ? Ink::Accent : Ink::Caution);
        const std::vector<Code>& sites = places[mapPlaces.place].codes;
        const std::vector<std::int64_t>& people = places[mapPlaces.people];
        const QHash<Code, Slices> slices = slicesBySite();
        auto layer = std::make_shared<MarkLayer>();
        layer->cellPixels = 22;
        layer->mostLabels = m_kind == Kind::Sessions ? 60 : 10;
        for (Row row = 0; row < sites.size(); ++row) {
            const Site& site = m_movement->sites[sites[row]];
            layer->marks.push_back({.point = toMercator(site.position),
                                    .radius = 2 + 16 * std::sqrt(amounts[row] / scale),
                                    .ink = people[row] == 0 ? Ink::Muted : ink,
                                    .label = site.name,
                                    .slices = slices.value(sites[row])});
        }
        layer->describe = [places, movement = m_movement, kind = m_kind](std::size_t mark) {
            return hitOfPlace(places, Row(mark), movement->sites[places[mapPlaces.place].codes[mark]], kind);
        };
        m_map.layers.push_back(layer);
        m_map.legend.emplace_back(ink, amounts.legend());
    }

private:
    using Slices = std::vector<std::pair<Ink, double>>;

    Ink inkOf(std::size_t colour, Ink plain) const { return m_key.empty() ? plain : m_key[colour].ink; }

    Ink swatch(Ink plain) const { return m_key.empty() ? plain : Ink::Muted; }

    QHash<Code, Slices> slicesBySite() const {
        const Table& table = m_context.numbers()[mapSlices];
        const std::vector<Code>& sites = table[mapSlices.place].codes;
        const std::vector<std::int64_t>& colours = table[mapSlices.colour];
        const std::vector<double>& shares = table[mapSlices.share];
        QHash<Code, Slices> slices;
        for (Row row = 0; row < sites.size(); ++row)
            slices[sites[row]].emplace_back(m_key[colours[row]].ink, shares[row]);
        return slices;
    }

    void addFootfall(const std::vector<Footfall>& stretches) {
        std::int64_t most = 0;
        for (const Footfall& stretch : stretches)
            most = std::max(most, stretch.trips);
        auto layer = std::make_shared<LineLayer>();
        for (const Footfall& stretch : stretches) {
            const double share = std::sqrt(double(stretch.trips) / double(most));
            layer->lines.push_back({.points = stretch.points,
                                    .ink = inkOf(stretch.colour, heatInk(0.55 * share)),
                                    .width = 0.6 + 7 * share,
                                    .hit = {Tr::tr("Trips inferred along here: %1").arg(countText(stretch.trips))}});
        }
        std::ranges::stable_sort(layer->lines, {}, &LineLayer::Line::width);
        m_map.layers.push_back(layer);
        m_map.legend.emplace_back(swatch(heatInk(0.4)),
                                  Tr::tr("Trips along inferred paths, up to %1").arg(countText(most)), true);
        m_map.addNote(inferredWaysNote());
    }

    const ViewContext& m_context;
    const std::vector<LegendEntry>& m_key;
    MapView& m_map;
    Kind m_kind;
    std::shared_ptr<const Movement> m_movement;
};

} // namespace

void addVisitLayers(const ViewContext& context, const std::vector<LegendEntry>& key, MapView& map) {
    const Entry& numbers = context.numbers();
    VisitLayers layers(context, key, map);
    if (const Table* flows = numbers.find(mapFlows.name()))
        layers.addFlows(*flows);
    if (const Table* stays = numbers.find(mapStays.name()))
        layers.addStays(*stays);
    if (const Table* places = numbers.find(mapPlaces.name()))
        layers.addPlaces(*places);
}

} // namespace wayglass
