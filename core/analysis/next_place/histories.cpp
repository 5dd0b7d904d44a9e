#include "core/analysis/next_place/histories.h"

#include "core/analysis/next_place/learnt_modes.h"
#include "core/analysis/next_place/next_place_schema.h"
#include "core/analysis/places/place_categories.h"
#include "core/analysis/places/place_edits.h"
#include "core/analysis/places/place_names.h"
#include "core/analysis/visits/visits.h"
#include "core/model/sorting.h"

namespace wayglass {

namespace {

/// The labelled mode in which most of the way between two times was covered.
class LabelledModes {
public:
    explicit LabelledModes(const Table& records) : m_records(records), m_labels(logRecords.mode.findIn(records)) {
        if (m_labels) {
            m_modes = travelModesOf(*m_labels);
            m_offsets = codeOffsets(records[logRecords.person]);
        }
    }

    TravelMode between(std::size_t person, Instant from, Instant to) const {
        if (!m_labels)
            return TravelMode::Unknown;
        const std::vector<Instant>& times = m_records[logRecords.time];
        const Positions positions(m_records);
        std::array<double, travelModeCount + 1> degrees{};
        degrees.back() = 1e-9;
        auto row =
            std::size_t(std::upper_bound(times.data() + m_offsets[person], times.data() + m_offsets[person + 1], from) -
                        times.data());
        for (; row < m_offsets[person + 1] && times[row] <= to; ++row)
            if (const Code label = m_labels->codes[row]; label != noCode && row > m_offsets[person])
                degrees[int(m_modes[label])] += std::abs(positions[row].lat - positions[row - 1].lat) +
                                                std::abs(positions[row].lon - positions[row - 1].lon);
        return TravelMode(std::ranges::max_element(degrees) - degrees.begin());
    }

private:
    const Table& m_records;
    const Column* m_labels;
    std::vector<TravelMode> m_modes;
    std::vector<std::size_t> m_offsets;
};

/// Home and work are told from the stops that are learnt from alone.
void categorizeStops(Histories& histories, Movement movement, const Progress& progress) {
    movement.visits = {};
    for (std::size_t person = 0; person < histories.stops.size(); ++person) {
        for (const Stop& stop : histories.learnt(person))
            movement.visits.items.emplace_back(stop.start, stop.end, stop.site);
        movement.visits.closeList();
    }
    const std::vector<Anchors> anchors = findAnchors(movement, progress);
    const CategoryCodes categories(movement, anchors);
    histories.categories = categories.labels;
    for (std::size_t person = 0; person < histories.stops.size(); ++person)
        for (Stop& stop : histories.stops[person])
            stop.category = categories.at(person, stop.site);
}

} // namespace

TravelMode guessMode(const Histories& histories, const Stop& from, const Stop& to) {
    const double metres = distanceMetres(histories.sites[from.site].position, histories.sites[to.site].position);
    const double kmh = 3.6 * metres / std::clamp(to.start - from.end, 60, 1200);
    return std::isnan(metres) ? TravelMode::Unknown
           : kmh < 6          ? TravelMode::Walk
           : kmh < 15         ? TravelMode::Bike
                              : TravelMode::Car;
}

Histories traceHistories(const Inputs& inputs, const CleaningSettings& cleaning, const PlaceSettings& gathering,
                         const Progress& progress) {
    const Entry& data = *inputs["data"];
    const Kind kind = kindFromId(data.info.type);
    Movement movement = visitsOf(inputs, "data", cleaning, progress.part(0, 0.85), gathering);
    Histories histories{movement.period, movement.people, movement.sites};
    const LabelledModes labelled(data.records());
    const LearntModes learnt = inputs["modes"] ? LearntModes(*inputs["modes"], movement.people) : LearntModes();
    const auto modeBetween = [&](std::size_t person, const Stop& from, const Stop& to) {
        const Instant left = movement.period.instantAt(from.end);
        const Instant arrived = movement.period.instantAt(to.start);
        TravelMode mode = labelled.between(person, left, arrived);
        if (mode == TravelMode::Unknown)
            mode = learnt.between(person, left, arrived);
        return mode == TravelMode::Unknown ? guessMode(histories, from, to) : mode;
    };
    histories.stops = buildLists<Stop>(movement.visits.size(), 4, progress.part(0.85, 0.95), [&] {
        return [&](std::size_t person, std::vector<Stop>& stops) {
            const std::size_t first = stops.size();
            for (const Visit& visit : movement.visits[person]) {
                if (kind == Kind::Sessions && visit.duration() < cleaning.stayMinutes * 60)
                    continue;
                if (stops.size() > first && stops.back().site == visit.site) {
                    stops.back().end = std::max(stops.back().end, visit.end);
                    continue;
                }
                Stop stop{visit.start, visit.end, visit.site};
                if (stops.size() > first)
                    stop.mode = modeBetween(person, stops.back(), stop);
                stops.push_back(stop);
            }
        };
    });
    categorizeStops(histories, std::move(movement), progress.part(0.95, 1));
    return histories;
}

Table visitsTable(const Histories& histories) {
    const std::vector<Stop>& stops = histories.stops.items;
    const auto& schema = nextPlaceSchema.visits;
    return schema.makeBulk(
        schema.person.from(ownersOf(histories.stops), {}, histories.people),
        schema.start.from(stops, [&](const Stop& stop) { return histories.period.instantAt(stop.start); }),
        schema.end.from(stops, [&](const Stop& stop) { return histories.period.instantAt(stop.end); }),
        schema.place.from(stops, &Stop::site, namesOf(histories.sites)),
        schema.category.from(stops, &Stop::category, histories.categories), schema.mode.fromModesOf(stops));
}

Table historyPlacesTable(const Histories& histories) {
    const std::vector<Site>& sites = histories.sites;
    QStringList categories;
    std::ranges::transform(sites, std::back_inserter(categories), &Site::category);
    const auto& schema = nextPlaceSchema.places;
    return schema.makeBulk(schema.place.fromText(namesOf(sites)),
                           schema.lat.from(sites, [](const Site& site) { return site.position.lat; }),
                           schema.lon.from(sites, [](const Site& site) { return site.position.lon; }),
                           schema.category.fromText(categories));
}

Histories historiesOf(const Entry& result) {
    const auto& schema = nextPlaceSchema.visits;
    const Table& visits = result[schema];
    const Column& categories = visits[schema.category];
    Histories histories{Period(result), visits[schema.person].labels, sitesIn(result[nextPlaceSchema.places]),
                        categories.labels};
    histories.stops.offsets = codeOffsets(visits[schema.person]);
    histories.stops.offsets.pop_back();

    const std::vector<Instant>& starts = visits[schema.start];
    const std::vector<Instant>& ends = visits[schema.end];
    const Column& places = visits[schema.place];
    const std::vector<Code> siteOfPlace = places.codesAmong(namesOf(histories.sites));
    const EnumColumn<TravelMode> modes = visits[schema.mode];
    for (Row row = 0; row < starts.size(); ++row)
        histories.stops.items.emplace_back(histories.period.secondAt(starts[row]), histories.period.secondAt(ends[row]),
                                           siteOfPlace[places.codes[row]], categories.codes[row],
                                           modes.find(row).value_or(TravelMode::Unknown));
    return histories;
}

} // namespace wayglass
