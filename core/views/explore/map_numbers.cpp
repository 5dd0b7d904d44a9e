#include "core/views/explore/map_numbers.h"

#include "core/base/rounding.h"
#include "core/base/tr.h"
#include "core/views/explore/colouring.h"
#include "core/views/explore/map_layers.h"
#include "core/views/explore/scene.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

constexpr std::size_t mostFlows = 200'000;
constexpr std::size_t mostPlaces = 100'000;

class VisitTables {
public:
    explicit VisitTables(const ViewInput& input)
        : m_input(input), m_movement(Scene(input).movement()), m_sites(m_movement->sites),
          m_siteNames(m_movement->siteNames()), m_filter(*m_movement, input.focus), m_colouring(Colouring::of(input)),
          m_classes(m_colouring->ofVisits()), m_isWifi(explorationKind(input.entry.info) == Kind::Sessions) {}

    void addPlaces(std::vector<Table>& tables) const {
        const std::vector<Tally> tallies = tallySites(m_filter, m_classes, m_input.progress);
        const auto totalAt = [&](Code site) { return talliesAt(site, tallies).front(); };
        const bool isOccupancy = m_isWifi && m_input.focus.people.isEmpty() && !m_input.entry.info.isResult;
        // The buildings outside a selected area stay on the map, since flows lead to them.
        const auto isShown = [&](Code site) {
            return m_sites[site].position.isKnown() &&
                   (totalAt(site).people > 0 || (isOccupancy && !m_filter.coversSite(site)));
        };
        std::vector<Code> sites = indicesBelow(m_sites.size());
        std::erase_if(sites, std::not_fn(isShown));
        std::ranges::stable_sort(sites, std::greater(), [&](Code site) { return amountOf(totalAt(site)); });
        sites.resize(std::min(sites.size(), mostPlaces));

        Table places = mapPlaces.make(mapPlaces.place.from(sites, {}, m_siteNames),
                                      mapPlaces.lat.from(sites, [&](Code site) { return m_sites[site].position.lat; }),
                                      mapPlaces.lon.from(sites, [&](Code site) { return m_sites[site].position.lon; }),
                                      mapPlaces.people.from(sites, [&](Code site) { return totalAt(site).people; }),
                                      mapPlaces.visits.from(sites, [&](Code site) { return totalAt(site).visits; }));
        const auto timeIn = [&](double unitSeconds) {
            return [&, unitSeconds](Code site) { return rounded(double(totalAt(site).seconds) / unitSeconds, 1e4); };
        };
        if (m_movement->hasDurations)
            places.add(mapPlaces.hours.from(sites, timeIn(secondsPerHour)));
        if (isOccupancy)
            places.add(mapPlaces.present.from(sites, timeIn(std::max(m_filter.secondsWithin(0, m_filter.end()), 1))));
        tables.push_back(std::move(places));
        tables.push_back(slices(sites, tallies));
    }

    Table flows() const {
        const Second longestTrip = (m_isWifi ? 1 : 6) * secondsPerHour;
        std::vector<SiteFlow> flows = tallyFlows(m_filter, m_classes, longestTrip, m_input.progress);
        std::erase_if(flows, [&](const SiteFlow& flow) {
            return !m_sites[flow.from].position.isKnown() || !m_sites[flow.to].position.isKnown();
        });
        flows.resize(std::min(flows.size(), mostFlows));
        return mapFlows.make(mapFlows.from.from(flows, &SiteFlow::from, m_siteNames),
                             mapFlows.to.from(flows, &SiteFlow::to, m_siteNames),
                             mapFlows.people.from(flows, [](const SiteFlow& flow) { return flow.trips.people; }),
                             mapFlows.trips.from(flows, [](const SiteFlow& flow) { return flow.trips.visits; }),
                             mapFlows.colour.from(flows, &SiteFlow::label));
    }

    Table stays() const {
        struct Shown {
            Code person;
            Visit visit;
            Stay stay;
        };

        std::vector<Shown> stays;
        for (Code person = 0; person < m_movement->visits.size(); ++person)
            for (const Visit& visit : m_filter.candidates(person))
                if (m_filter.covers(visit))
                    stays.emplace_back(person, visit, m_movement->stays[&visit - m_movement->visits.items.data()]);
        std::ranges::stable_sort(stays, std::greater(), [](const Shown& shown) { return shown.visit.duration(); });
        const Period& period = m_movement->period;
        const auto siteOf = [](const Shown& shown) { return shown.visit.site; };
        return mapStays.make(
            mapStays.person.from(stays, &Shown::person, m_movement->people),
            mapStays.start.from(stays, [&](const Shown& shown) { return period.instantAt(shown.visit.start); }),
            mapStays.end.from(stays, [&](const Shown& shown) { return period.instantAt(shown.visit.end); }),
            mapStays.lat.from(stays, [](const Shown& shown) { return rounded(shown.stay.position.lat, 1e6); }),
            mapStays.lon.from(stays, [](const Shown& shown) { return rounded(shown.stay.position.lon, 1e6); }),
            mapStays.place.from(stays, siteOf, m_siteNames),
            mapStays.unseenSeconds.from(stays, [](const Shown& shown) { return shown.stay.unseen; }),
            mapStays.colour.from(
                stays, [&](const Shown& shown) { return m_classes.at(m_filter, shown.person, shown.visit.start); }));
    }

private:
    double amountOf(const Tally& tally) const {
        return m_movement->hasDurations ? double(tally.seconds) : tally.visits;
    }

    /// The total, and then that of each class.
    std::span<const Tally> talliesAt(Code site, std::span<const Tally> all) const {
        return all.subspan(site * (m_classes.count + 1), m_classes.count + 1);
    }

    Table slices(const std::vector<Code>& sites, const std::vector<Tally>& tallies) const {
        struct Slice {
            Code site;
            std::size_t colour;
            double share;
            int fewestPeople;
        };

        std::vector<Slice> slices;
        for (const Code site : sites) {
            const std::span<const Tally> own = talliesAt(site, tallies);
            int fewest = INT_MAX;
            for (const Tally& tally : own)
                fewest = tally.people > 0 ? std::min(fewest, tally.people) : fewest;
            for (std::size_t colour = 0; colour < m_classes.count; ++colour)
                if (const double amount = amountOf(own[colour + 1]); amount > 0)
                    slices.emplace_back(site, colour, amount / amountOf(own.front()), fewest);
        }
        return mapSlices.make(
            mapSlices.place.from(slices, &Slice::site, m_siteNames), mapSlices.colour.from(slices, &Slice::colour),
            mapSlices.share.from(slices, &Slice::share), mapSlices.fewestPeople.from(slices, &Slice::fewestPeople));
    }

    const ViewInput& m_input;
    std::shared_ptr<const Movement> m_movement;
    const std::vector<Site>& m_sites;
    QStringList m_siteNames;
    VisitFilter m_filter;
    std::shared_ptr<const Colouring> m_colouring;
    VisitLabels m_classes;
    bool m_isWifi;
};

} // namespace

std::vector<Table> exploreMapNumbers(const ViewInput& input) {
    const EntryInfo& entry = input.entry.info;
    const unsigned layers = shownLayers(entry, input.focus);
    if ((layers & ~fixLayers) == 0)
        return {selectedPart(input, input.library.loadTable(entry, dataSchema.records, input.progress)->records())};
    if (!hasFixes(entry) && std::ranges::none_of(Scene(input).movement()->sites, &LatLon::isKnown, &Site::position))
        throw Error(Tr::tr("To see this on a map, import a list of its access points or places with their latitude "
                           "and longitude."));

    const VisitTables visits(input);
    std::vector<Table> tables;
    if ((layers & bitOf(Layer::Places)) != 0)
        visits.addPlaces(tables);
    if ((layers & bitOf(Layer::Stays)) != 0)
        tables.push_back(visits.stays());
    if ((layers & bitOf(Layer::Flows)) != 0)
        tables.push_back(visits.flows());
    return tables;
}

double usualPeakOfPresence(const ViewInput& input) {
    const Scene scene(input);
    const auto measure = [&] {
        // It only sets a scale, so some hundreds of people tell it well enough.
        const auto movement = scene.movement();
        const qsizetype stride = movement->people.size() / 800 + 1;
        Selection some;
        for (qsizetype person = 0; person < movement->people.size(); person += stride)
            some.people << movement->people[person];
        const Occupancy occupancy = tallyOccupancy({*movement, some}, {});
        auto peak = std::make_shared<double>(0);
        for (std::size_t cell = 0; cell < occupancy.cells.size(); ++cell)
            *peak = std::max(*peak, double(stride) * occupancy.mean(cell));
        return peak;
    };
    return *input.library.derived<double>(input.entry.info, "peak", measure, scene.versionOf(Kind::Places));
}

std::vector<Point> sampleVisitedPoints(const ViewInput& input) {
    const auto movement = Scene(input).movement();
    const QStringList& people = input.focus.people;
    const VisitFilter filter(*movement, {people});
    const std::size_t stride = people.isEmpty() ? movement->visits.items.size() / 5000 + 1 : people.size() / 20 + 1;
    std::vector<Code> sites;
    std::size_t next = 0;
    for (Code person = 0; person < movement->visits.size(); ++person) {
        const std::span<const Visit> visits = filter.candidates(person);
        for (; next < visits.size(); next += stride)
            sites.push_back(visits[next].site);
        next -= visits.size();
    }
    // A campus is framed by its buildings, however few go to some of them.
    if (explorationKind(input.entry.info) == Kind::Sessions)
        sortUnique(sites);
    std::vector<Point> points;
    for (const Code site : sites)
        points.push_back(toMercator(movement->sites[site].position));
    return points;
}

} // namespace wayglass
