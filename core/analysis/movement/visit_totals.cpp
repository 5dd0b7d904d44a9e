#include "core/analysis/movement/visit_totals.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace wayglass {

namespace {

/// Deals the people to a copy of `empty` for each thread, and calls `add(copy, person, visits)`.
template <class Totals, class Add>
std::vector<Totals> tallyInParts(const VisitFilter& filter, const Totals& empty, const Progress& progress,
                                 const Add& add) {
    std::vector<Totals> parts(threadCount(), empty);
    forEachIndex(parts.size(), 1, progress, [&](std::size_t part) {
        for (std::size_t person = part; person < filter.movement().visits.size(); person += parts.size()) {
            progress.check();
            add(parts[part], Code(person), filter.candidates(Code(person)));
        }
    });
    return parts;
}

std::vector<Tally> merged(std::vector<std::vector<Tally>> parts) {
    for (const std::vector<Tally>& part : std::span(parts).subspan(1))
        for (std::size_t cell = 0; cell < part.size(); ++cell)
            parts.front()[cell].merge(part[cell]);
    return std::move(parts.front());
}

/// Calls `use(from, to)` for the pieces into which multiples of `step` cut a stretch of time.
template <class Use>
void forEachPiece(Second start, Second end, Second step, const Use& use) {
    for (Second from = start, to = start - start % step + step; from < end; from = to, to += step)
        use(from, std::min(to, end));
}

} // namespace

std::vector<Tally> tallySites(const VisitFilter& filter, const VisitLabels& labels, const Progress& progress) {
    const std::size_t stride = labels.count + 1;
    return merged(
        tallyInParts(filter, std::vector<Tally>(filter.movement().sites.size() * stride), progress,
                     [&](std::vector<Tally>& sites, Code person, std::span<const Visit> visits) {
                         for (const Visit& visit : visits) {
                             const Second seconds = filter.secondsWithin(visit.start, visit.end);
                             if (!filter.coversSite(visit.site) || (seconds == 0 && !filter.covers(visit.start)))
                                 continue;
                             Tally* const site = &sites[visit.site * stride];
                             site->add(person, seconds);
                             if (!labels.ofHour.empty() && seconds > 0)
                                 forEachPiece(visit.start, visit.end, secondsPerHour, [&](Second from, Second to) {
                                     if (const Second within = filter.secondsWithin(from, to))
                                         site[1 + labels.at(filter, person, from)].add(person, within);
                                 });
                             else if (labels.count > 0)
                                 site[1 + labels.at(filter, person, visit.start)].add(person, seconds);
                         }
                     }));
}

std::vector<Tally> tallyPeople(const VisitFilter& filter, const Progress& progress) {
    std::vector<Tally> people(filter.movement().visits.size());
    forEachIndex(people.size(), 256, progress, [&](std::size_t person) {
        for (const Visit& visit : filter.candidates(Code(person)))
            if (filter.covers(visit))
                people[person].add(Code(person), filter.secondsWithin(visit.start, visit.end));
    });
    return people;
}

std::vector<SiteFlow> tallyFlows(const VisitFilter& filter, const VisitLabels& labels, Second longestTrip,
                                 const Progress& progress) {
    struct Counted {
        Tally trips;
        std::vector<std::int32_t> byLabel;
    };

    using Flows = boost::unordered_flat_map<std::uint64_t, Counted>;
    std::vector<Flows> parts =
        tallyInParts(filter, Flows(), progress, [&](Flows& flows, Code person, std::span<const Visit> visits) {
            const Visit* const end = std::to_address(filter.movement().visits[person].end());
            for (const Visit& left : visits) {
                const Visit* const reached = &left + 1;
                if (reached == end || reached->site == left.site || reached->start - left.end > longestTrip ||
                    !filter.covers(left.end) || !(filter.coversSite(left.site) || filter.coversSite(reached->site)))
                    continue;
                Counted& flow = flows[std::uint64_t{left.site} << 32 | reached->site];
                flow.trips.add(person, 0);
                if (labels.count > 0) {
                    flow.byLabel.resize(labels.count);
                    ++flow.byLabel[labels.at(filter, person, left.end)];
                }
            }
        });
    for (const Flows& part : std::span(parts).subspan(1)) {
        for (const auto& [ends, flow] : part) {
            Counted& whole = parts.front()[ends];
            whole.trips.merge(flow.trips);
            whole.byLabel.resize(labels.count);
            std::ranges::transform(whole.byLabel, flow.byLabel, whole.byLabel.begin(), std::plus());
        }
    }
    std::vector<SiteFlow> flows;
    for (const auto& [ends, flow] : parts.front())
        flows.emplace_back(Code(ends >> 32), Code(ends), flow.trips,
                           std::uint8_t(std::ranges::max_element(flow.byLabel) - flow.byLabel.begin()));
    std::ranges::sort(flows, {},
                      [](const SiteFlow& flow) { return std::tuple(-flow.trips.visits, flow.from, flow.to); });
    return flows;
}

Occupancy tallyOccupancy(const VisitFilter& filter, const Progress& progress) {
    constexpr Second step = secondsPerDay / Occupancy::steps;
    const auto stepAt = [&](Second second) { return filter.slotOfDay(second) * VisitFilter::slotSeconds / step; };
    Occupancy occupancy{merged(tallyInParts(
        filter, std::vector<Tally>(filter.movement().sites.size() * Occupancy::steps), progress,
        [&](std::vector<Tally>& cells, Code person, std::span<const Visit> visits) {
            for (const Visit& visit : visits)
                if (filter.covers(visit))
                    forEachPiece(visit.start, visit.end, step, [&](Second from, Second to) {
                        if (const Second within = filter.secondsWithin(from, to))
                            cells[std::size_t{visit.site} * Occupancy::steps + stepAt(from)].add(person, within);
                    });
        }))};
    forEachPiece(0, filter.end(), step,
                 [&](Second from, Second to) { occupancy.seconds[stepAt(from)] += filter.secondsWithin(from, to); });
    return occupancy;
}

} // namespace wayglass
