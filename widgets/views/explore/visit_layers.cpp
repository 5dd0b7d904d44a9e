#include "widgets/views/explore/visit_layers.h"

#include "core/analysis/places/place_categories.h"
#include "core/base/tr.h"
#include "widgets/map/flow_layer.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"
#include "widgets/panels/duration_text.h"
#include "core/views/inferred_ways.h"
#include "widgets/panels/selectors.h"
#include "core/views/explore/scene.h"

#include <QLocale>

#include <map>
#include <numbers>

namespace wayglass {

namespace {

constexpr std::size_t mostFlows = 200'000;
/// All the ways between so many places are worked out at once.
constexpr std::size_t mostWalkedPlaces = 150;
constexpr std::size_t mostPlaceMarks = 100'000;

using WalkedEdge = std::array<double, 4>;

WalkedEdge edgeBetween(Point a, Point b) {
    return std::min(WalkedEdge{a.x, a.y, b.x, b.y}, WalkedEdge{b.x, b.y, a.x, a.y});
}

} // namespace

VisitLayers::VisitLayers(const ViewContext& context, const Selection& selection, const Colouring& colouring,
                         MapView& map)
    : m_context(context), m_selection(selection), m_colouring(colouring), m_map(map),
      m_kind(explorationKind(context.entry.info)), m_movement(Scene(context.library, context.entry.info).movement()),
      m_filter(*m_movement, selection), m_smallestGroup(context.smallestGroupOf(selection)) {}

std::vector<Point> VisitLayers::sample() const {
    const VisitFilter filter(*m_movement, {m_selection.people});
    const std::size_t stride =
        m_selection.people.isEmpty() ? m_movement->visits.items.size() / 5000 + 1 : m_selection.people.size() / 20 + 1;
    std::vector<Code> sites;
    std::size_t next = 0;
    for (Code person = 0; person < m_movement->visits.size(); ++person) {
        const std::span<const Visit> visits = filter.candidates(person);
        for (; next < visits.size(); next += stride)
            sites.push_back(visits[next].site);
        next -= visits.size();
    }
    // A campus is framed by its buildings, however few go to some of them.
    if (m_kind == Kind::Sessions)
        sortUnique(sites);
    std::vector<Point> points;
    for (const Code site : sites)
        points.push_back(toMercator(m_movement->sites[site].position));
    return points;
}

bool VisitLayers::addFootfall(const std::vector<SiteFlow>& flows) {
    const std::vector<Site>& sites = m_movement->sites;
    std::vector<Code> placed = indicesBelow(sites.size());
    std::erase_if(placed, [&](Code site) { return !sites[site].position.isKnown(); });
    if (m_kind != Kind::Sessions || placed.size() > mostWalkedPlaces)
        return false;
    const auto ways = inferWays(m_context, Scene(m_context.library, m_context.entry.info).versionOf(Kind::Places), [&] {
        std::vector<Leg> legs;
        for (const Code from : placed)
            for (const Code to : placed)
                legs.emplace_back(toMercator(sites[from].position), toMercator(sites[to].position));
        return legs;
    });
    if (!ways->isMostlyMapped())
        return false;

    struct Load {
        std::int64_t trips = 0;
        std::array<std::int64_t, 11> byLabel{};
        bool isDrawn = false;
    };

    std::map<WalkedEdge, Load> loads;
    std::vector<std::vector<Point>> lines;
    for (const SiteFlow& flow : flows) {
        const std::vector<Point>& line = lines.emplace_back(
            ways->follow(std::array{toMercator(sites[flow.from].position), toMercator(sites[flow.to].position)}));
        for (std::size_t end = 1; end < line.size(); ++end) {
            Load& load = loads[edgeBetween(line[end - 1], line[end])];
            load.trips += flow.trips.visits;
            load.byLabel.at(flow.label) += flow.trips.visits;
        }
    }
    std::int64_t most = 0;
    for (const auto& [edge, load] : loads)
        most = std::max(most, load.trips);
    auto layer = std::make_shared<LineLayer>();
    for (const std::vector<Point>& line : lines) {
        for (std::int64_t drawn = 0; const Point& end : std::span(line).subspan(1)) {
            Load& load = loads[edgeBetween(*(&end - 1), end)];
            const double share = std::sqrt(double(load.trips) / double(most));
            const Ink ink = m_colouring.ofVisits().count > 0
                                ? m_colouring.classes[std::ranges::max_element(load.byLabel) - load.byLabel.begin()].ink
                                : heatInk(0.55 * share);
            if (!load.isDrawn && load.trips != drawn)
                layer->lines.push_back({.points = {*(&end - 1)},
                                        .ink = ink,
                                        .width = 0.6 + 7 * share,
                                        .hit = {Tr::tr("Trips inferred along here: %1").arg(countText(load.trips))}});
            if (!load.isDrawn)
                layer->lines.back().points.push_back(end);
            drawn = std::exchange(load.isDrawn, true) ? 0 : load.trips;
        }
    }
    std::ranges::stable_sort(layer->lines, {}, &LineLayer::Line::width);
    m_map.layers.push_back(layer);
    m_map.legend.emplace_back(m_colouring.ofVisits().count > 0 ? Ink::Muted : heatInk(0.4),
                              Tr::tr("Trips along inferred paths, up to %1").arg(countText(most)), true);
    m_map.addNote(inferredWaysNote());
    return true;
}

void VisitLayers::addFlows() {
    const Second longestTrip = (m_kind == Kind::Sessions ? 1 : 6) * secondsPerHour;
    const VisitLabels labels = m_colouring.ofVisits();
    std::vector<SiteFlow> flows = tallyFlows(m_filter, labels, longestTrip, m_context.progress);
    std::erase_if(flows, [&](const SiteFlow& flow) {
        return flow.trips.people < m_smallestGroup || !m_movement->sites[flow.from].position.isKnown() ||
               !m_movement->sites[flow.to].position.isKnown();
    });
    if (addFootfall(flows))
        return;
    flows.resize(std::min(flows.size(), mostFlows));
    auto layer = std::make_shared<FlowLayer>();
    for (const Site& site : m_movement->sites)
        layer->places.emplace_back(toMercator(site.position), site.name);
    for (const SiteFlow& flow : flows)
        layer->flows.emplace_back(flow.from, flow.to, flow.trips.visits,
                                  labels.count > 0 ? m_colouring.classes[flow.label].ink : Ink::Alert);
    m_map.layers.push_back(layer);
    m_map.legend.emplace_back(labels.count > 0 ? Ink::Muted : Ink::Alert, Tr::tr("Busiest flows; width shows trips"),
                              true);
}

void VisitLayers::addStays() {
    const std::vector<Visit>& visits = m_movement->visits.items;
    std::vector<std::pair<const Visit*, Code>> stays;
    for (Code person = 0; person < m_movement->visits.size(); ++person)
        for (const Visit& visit : m_filter.candidates(person))
            if (m_filter.covers(visit))
                stays.emplace_back(&visit, person);
    std::ranges::stable_sort(stays, std::greater(), [](const auto& stay) { return stay.first->duration(); });
    const VisitLabels labels = m_colouring.ofVisits();
    auto layer = std::make_shared<MarkLayer>();
    for (const auto& [visit, person] : stays)
        layer->marks.push_back(
            {toMercator(m_movement->stays[visit - visits.data()].position),
             std::min(1.5 + std::sqrt(visit->duration() / (stays.size() > 2000 ? 12'000.0 : 2000.0)), 7.0),
             labels.count > 0 ? m_colouring.classes[labels.at(m_filter, person, visit->start)].ink : seriesInk(2)});
    layer->describe = [movement = m_movement, stays = std::move(stays),
                       disclosure = m_context.disclosure](std::size_t mark) {
        const auto [visit, person] = stays[mark];
        const Period& period = movement->period;
        QStringList lines{disclosure.person(movement->people[person]), movement->sites[visit->site].name,
                          period.clock().format(period.instantAt(visit->start), Tr::tr("ddd d MMMM yyyy, HH:mm:ss")),
                          Tr::tr("Stayed %1").arg(durationText(visit->duration()))};
        if (const Second unseen = movement->stays[visit - movement->visits.items.data()].unseen; unseen > 0)
            lines << Tr::tr("Without a fix for %1 of that").arg(durationText(unseen));
        return Hit{lines.join('\n'), personSelector(movement->people[person])};
    };
    m_map.layers.push_back(layer);
    m_map.legend.emplace_back(labels.count > 0 ? Ink::Muted : seriesInk(2), Tr::tr("Stays; size shows their length"));
}

std::vector<std::pair<Ink, double>> VisitLayers::slicesOf(std::span<const Tally> site) const {
    const auto amountOf = [&](const Tally& tally) {
        return m_movement->hasDurations ? double(tally.seconds) : tally.visits;
    };
    std::vector<std::pair<Ink, double>> slices;
    for (std::size_t label = 1; label < site.size(); ++label) {
        // The rest of the pie would give a withheld slice away.
        if (site[label].people > 0 && site[label].people < m_smallestGroup)
            return {};
        if (amountOf(site[label]) > 0)
            slices.emplace_back(m_colouring.classes[label - 1].ink, amountOf(site[label]) / amountOf(site.front()));
    }
    return slices;
}

/// The most people that any building holds on an average day, so that circles keep their scale while time is brushed.
double VisitLayers::usualPeak() const {
    if (!m_selection.people.isEmpty() || (!m_selection.hasPeriod() && m_selection.coversWholeWeek()))
        return 0;
    return *m_context.library.derived<double>(
        m_context.entry.info, "peak",
        [&] {
            // It only sets a scale, so some hundreds of people tell it well enough.
            const qsizetype stride = m_movement->people.size() / 800 + 1;
            Selection some;
            for (qsizetype person = 0; person < m_movement->people.size(); person += stride)
                some.people << m_movement->people[person];
            const Occupancy occupancy = tallyOccupancy({*m_movement, some}, {});
            auto peak = std::make_shared<double>(0);
            for (std::size_t cell = 0; cell < occupancy.cells.size(); ++cell)
                *peak = std::max(*peak, double(stride) *
                                            occupancy.mean(cell / Occupancy::steps, int(cell % Occupancy::steps)));
            return peak;
        },
        Scene(m_context.library, m_context.entry.info).versionOf(Kind::Places));
}

void VisitLayers::addPlaces() {
    const VisitLabels labels = m_colouring.ofVisits();
    const std::size_t stride = labels.count + 1;
    const std::vector<Tally> tallies = tallySites(m_filter, labels, m_context.progress);
    const bool isOccupancy = m_kind == Kind::Sessions && m_selection.people.isEmpty() && !m_context.entry.info.isResult;
    const double per = isOccupancy ? std::max(m_filter.secondsWithin(0, m_filter.end()), 1) : 1;
    const auto amountOf = [per, isTimed = m_movement->hasDurations](const Tally& tally) {
        return isTimed ? double(tally.seconds) / per : tally.visits;
    };
    std::vector<Code> order = indicesBelow(m_movement->sites.size());
    // The buildings outside a selected area stay on the map, since flows lead to them.
    std::erase_if(order, [&](Code site) {
        const int people = tallies[site * stride].people;
        return !m_movement->sites[site].position.isKnown() ||
               (people == 0 ? !isOccupancy || m_filter.coversSite(site) : people < m_smallestGroup);
    });
    std::ranges::stable_sort(order, std::greater(), [&](Code site) { return amountOf(tallies[site * stride]); });
    order.resize(std::min(order.size(), mostPlaceMarks));
    const double most = order.empty() ? 0 : amountOf(tallies[order.front() * stride]);
    const double scale = std::max({most, isOccupancy ? usualPeak() : 0, 1e-9});
    auto layer = std::make_shared<MarkLayer>();
    layer->cellPixels = 22;
    layer->mostLabels = m_kind == Kind::Sessions ? 60 : 10;
    std::vector<Tally> totals;
    for (const Code site : order) {
        const Tally& total = totals.emplace_back(tallies[site * stride]);
        layer->marks.push_back({.point = toMercator(m_movement->sites[site].position),
                                .radius = 2 + 16 * std::sqrt(amountOf(total) / scale),
                                .ink = total.people == 0 || labels.count > 0                       ? Ink::Muted
                                       : m_kind == Kind::Sessions || m_context.entry.info.isResult ? Ink::Accent
                                                                                                   : Ink::Caution,
                                .label = m_movement->sites[site].name,
                                .slices = slicesOf(std::span(tallies).subspan(site * stride, stride))});
    }
    layer->describe = [=, movement = m_movement, kind = m_kind](std::size_t mark) {
        const Site& site = movement->sites[order[mark]];
        const Tally& total = totals[mark];
        QStringList lines{site.name, categoryTitle(site.category)};
        if (total.people > 0)
            lines << Tr::tr("%1 visits by %2 people").arg(countText(total.visits), countText(total.people));
        if (total.people > 0 && movement->hasDurations)
            lines << (isOccupancy ? Tr::tr("Present on average: %1").arg(QLocale().toString(amountOf(total), 'f', 1))
                                  : Tr::tr("Time spent: %1").arg(durationText(amountOf(total))));
        lines.removeAll(QString());
        return Hit{lines.join('\n'), placeSelector(site.position, kind)};
    };
    m_map.layers.push_back(layer);
    m_map.legend.emplace_back(layer->marks.empty() ? Ink::Muted : layer->marks.front().ink,
                              isOccupancy ? Tr::tr("People present on average, up to %1").arg(countText(qRound(most)))
                              : m_movement->hasDurations
                                  ? Tr::tr("Time spent at a place, up to %1").arg(durationText(most))
                                  : Tr::tr("Visits to a place, up to %1").arg(countText(qRound(most))));
}

} // namespace wayglass
