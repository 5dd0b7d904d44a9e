#include "core/analysis/ties/lcss_evidence.h"

#include "core/analysis/ties/lcss.h"
#include "core/analysis/trips/clustering.h"
#include "core/base/error.h"
#include "core/base/tr.h"

namespace wayglass {

namespace {

class LcssEvidence : public Evidence {
public:
    LcssEvidence(Trips trips, const Clustering& clustering, const Movement& movement, const TieSettings& settings,
                 const Progress& progress)
        : m_trips(std::move(trips)), m_tolerance(Second(settings.toleranceMinutes * 60)),
          m_leastSimilarity(settings.leastSimilarity) {
        const std::vector<Trip>& all = m_trips.items;
        for (std::size_t trip = 0; trip < all.size(); ++trip) {
            const Day day{all[trip].person, std::int16_t(movement.period.dayAt(all[trip].depart))};
            if (m_days.empty() || m_days.back() != day) {
                if (!m_days.empty())
                    m_steps.closeList();
                m_days.push_back(day);
            }
            // A trip on no route counts in its day's length, and matches nothing.
            const int label = clustering.labelOfTrip(trip);
            m_steps.items.emplace_back(label == noiseLabel ? -1 - std::int64_t(trip) : label, all[trip].depart);
            m_dayOfTrip.push_back(std::uint32_t(m_days.size() - 1));
        }
        m_steps.closeList();
        m_daysOf =
            groupIndices(m_days.size(), movement.visits.size(), [&](std::size_t day) { return m_days[day].person; });
        m_tripsOfRoute =
            groupIndices(all.size(), clustering.count, [&](std::size_t trip) { return clustering.labelOfTrip(trip); });
        forEachIndex(m_tripsOfRoute.size(), 1, progress, [&](std::size_t route) {
            std::ranges::stable_sort(m_tripsOfRoute[route], {}, [&](std::uint32_t trip) { return all[trip].depart; });
        });
    }

    double rescore(double score, const CommonCompanions&) const override { return score; }

    void appendEncounters(Code person, std::vector<Encounter>& encounters) const override {
        std::vector<std::uint32_t> otherDays;
        for (const std::uint32_t day : m_daysOf[person]) {
            findDaysSharingATrip(day, otherDays);
            for (const std::uint32_t other : otherDays) {
                const auto weight = float(lcssSimilarity(1, m_steps[day].size(), m_steps[other].size()));
                for (const std::size_t step : longestCommonSteps(m_steps[day], m_steps[other], m_tolerance)) {
                    const Trip& trip = m_trips.items[m_steps.offsets[day] + step];
                    encounters.emplace_back(m_days[other].person, trip.depart, trip.arrive,
                                            m_trips.paths.ends[trip.path].second, weight, m_days[day].number);
                }
            }
        }
    }

    double score(Code a, Code b, const PairTally& tally) const override {
        return tally.together / double(std::max({m_daysOf[a].size(), m_daysOf[b].size(), std::size_t{1}}));
    }

    double confidence(double score) const override { return score / (score + m_leastSimilarity); }

private:
    struct Day {
        Code person;
        std::int16_t number;
        bool operator==(const Day&) const = default;
    };

    void findDaysSharingATrip(std::uint32_t day, std::vector<std::uint32_t>& days) const {
        days.clear();
        const auto departOf = [&](std::uint32_t trip) { return m_steps.items[trip].depart; };
        for (const Step& step : m_steps[day]) {
            const std::span<const std::uint32_t> along =
                step.route < 0 ? std::span<const std::uint32_t>() : m_tripsOfRoute[step.route];
            for (auto trip = std::ranges::lower_bound(along, step.depart - m_tolerance, {}, departOf);
                 trip != along.end() && departOf(*trip) <= step.depart + m_tolerance; ++trip)
                if (const std::uint32_t other = m_dayOfTrip[*trip];
                    other != day && m_days[other].number == m_days[day].number)
                    days.push_back(other);
        }
        sortUnique(days);
    }

    Trips m_trips;
    Second m_tolerance;
    double m_leastSimilarity;
    std::vector<Day> m_days;
    /// By day; the items stand in the order of the trips.
    Ragged<Step> m_steps;
    std::vector<std::uint32_t> m_dayOfTrip;
    Ragged<std::uint32_t> m_daysOf;
    Ragged<std::uint32_t> m_tripsOfRoute;
};

} // namespace

std::unique_ptr<Evidence> lcssEvidence(const Entry& data, const Movement& movement, const Coverage& coverage,
                                       const TieSettings& settings, const Progress& progress) {
    if (std::ranges::none_of(movement.sites, [](const Site& site) { return site.position.isKnown(); }))
        throw Error(
            Tr::tr("The LCSS method compares routes, so it needs places with a latitude and longitude (--places)."));
    const RouteSettings routes{.seed = settings.seed, .cleaning = settings.cleaning};
    Trips trips = findTrips(data, movement, coverage, routes, progress.part(0, 0.2));
    const Clustering clustering =
        clusterTrips(trips.paths, trips.items, movement.period, routes, progress.part(0.2, 0.9));
    return std::make_unique<LcssEvidence>(std::move(trips), clustering, movement, settings, progress.part(0.9, 1));
}

} // namespace wayglass
