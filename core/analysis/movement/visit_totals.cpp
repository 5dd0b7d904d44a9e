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
        // Parts of about equal length, each read from end to end.
        const std::vector<std::size_t>& offsets = filter.movement().visits.offsets;
        const auto firstOf = [&](std::size_t each) {
            return std::size_t(std::ranges::lower_bound(offsets, offsets.back() * each / parts.size()) -
                               offsets.begin());
        };
        for (std::size_t person = firstOf(part), end = firstOf(part + 1); person < end; ++person) {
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

/// A campus has few enough buildings to list every pair, which is several times quicker than hashing them.
class FlowTable {
public:
    FlowTable(std::size_t sites, std::size_t labels) : m_listedSites(sites <= 256 ? sites : 0), m_labels(labels) {
        for (std::size_t pair = 0; pair < m_listedSites * m_listedSites; ++pair)
            flows.emplace_back(Code(pair / sites), Code(pair % sites));
        byLabel.resize(flows.size() * labels);
    }

    std::size_t positionOf(Code from, Code to) {
        return m_listedSites > 0 ? from * m_listedSites + to : hashedPositionOf(from, to);
    }

    std::vector<SiteFlow> flows;
    std::vector<std::int32_t> byLabel;

private:
    Q_NEVER_INLINE std::size_t hashedPositionOf(Code from, Code to) {
        const auto [found, isNew] = m_positions.try_emplace(std::uint64_t{from} << 32 | to, flows.size());
        if (isNew) {
            flows.emplace_back(from, to);
            byLabel.resize(flows.size() * m_labels);
        }
        return found->second;
    }

    std::size_t m_listedSites;
    std::size_t m_labels;
    boost::unordered_flat_map<std::uint64_t, std::size_t> m_positions;
};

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

std::vector<std::int64_t> countVisitsByPerson(const VisitFilter& filter, const Progress& progress) {
    std::vector<std::int64_t> counts(filter.movement().visits.size());
    forEachIndex(counts.size(), 256, progress,
                 [&](std::size_t person) { counts[person] = filter.countVisits(Code(person)); });
    return counts;
}

std::vector<SiteFlow> tallyFlows(const VisitFilter& filter, const VisitLabels& labels, Second longestTrip,
                                 const Progress& progress) {
    std::vector<FlowTable> parts =
        tallyInParts(filter, FlowTable(filter.movement().sites.size(), labels.count), progress,
                     [&](FlowTable& table, Code person, std::span<const Visit> visits) {
                         const Visit* const end = std::to_address(filter.movement().visits[person].end());
                         for (const Visit& left : visits) {
                             const Visit* const reached = &left + 1;
                             if (reached == end || reached->start - left.end > longestTrip || !filter.covers(left.end))
                                 continue;
                             const std::size_t flow = table.positionOf(left.site, reached->site);
                             table.flows[flow].trips.add(person, 0);
                             if (labels.count > 0)
                                 ++table.byLabel[flow * labels.count + labels.at(filter, person, left.end)];
                         }
                     });
    FlowTable& whole = parts.front();
    for (const FlowTable& part : std::span(parts).subspan(1)) {
        for (std::size_t own = 0; own < part.flows.size(); ++own) {
            const std::size_t flow = whole.positionOf(part.flows[own].from, part.flows[own].to);
            whole.flows[flow].trips.merge(part.flows[own].trips);
            for (std::size_t label = 0; label < labels.count; ++label)
                whole.byLabel[flow * labels.count + label] += part.byLabel[own * labels.count + label];
        }
    }
    for (std::size_t flow = 0; flow < whole.flows.size(); ++flow) {
        const std::span counts = std::span(whole.byLabel).subspan(flow * labels.count, labels.count);
        whole.flows[flow].label = std::uint8_t(std::ranges::max_element(counts) - counts.begin());
    }
    std::erase_if(whole.flows, [&](const SiteFlow& flow) {
        return flow.trips.visits == 0 || flow.from == flow.to ||
               !(filter.coversSite(flow.from) || filter.coversSite(flow.to));
    });
    std::ranges::sort(whole.flows, {},
                      [](const SiteFlow& flow) { return std::tuple(-flow.trips.visits, flow.from, flow.to); });
    return std::move(whole.flows);
}

QStringList Occupancy::stepNames() {
    QStringList times;
    for (int step = 0; step < steps; ++step)
        times << timeOfDayText(step * secondsPerDay / steps);
    return times;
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
