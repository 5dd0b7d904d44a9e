#include "core/analysis/ties/stay_evidence.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <numbers>

namespace wayglass {

namespace {

/// What is assumed of two companions before any data is seen.
constexpr double shareOfOutingsTogether = 0.15;
constexpr double shareInSameRoom = 0.6;
constexpr double companionsPerPerson = 5;
/// A weaker coincidence than this changes no score that matters.
constexpr float leastOdds = 2;
constexpr float leastOddsOfCompany = 6;

class StayEvidence : public Evidence {
public:
    StayEvidence(const Movement& movement, const std::vector<Occasion>& occasions, const TieSettings& settings,
                 const Progress& progress)
        : m_movement(movement), m_tolerance(Second(settings.toleranceMinutes * 60)),
          m_log(
              movement, [&](std::size_t visit) { return occasions[visit] == Occasion::Chosen; }, progress.part(0, 0.3)),
          m_entriesOf(groupIndices(m_log.people.size(), movement.visits.size(),
                                   [&](std::size_t entry) { return m_log.people[entry]; })),
          m_rooms(m_log.people.size()), m_inSameRoom(m_rooms.size()), m_inOtherRoom(m_rooms.size()) {
        forEachIndex(m_log.visits.size(), 1, progress.part(0.3, 1),
                     [&](std::size_t site) { weighSite(Code(site), progress); });
        std::vector<double> outings;
        for (std::size_t person = 0; person < m_entriesOf.size(); ++person)
            outings.push_back(double(m_entriesOf[person].size()));
        m_usualOutings = std::max(median(outings), 1.0);
        m_priorLogOdds =
            std::log(std::min(companionsPerPerson / double(std::max<std::size_t>(outings.size(), 1)), 0.01));
    }

    Rules rules() const override { return {.sameDay = 0.7F, .samePlace = 0.8F}; }

    /// Within a tight circle, the odds of a tie start near even instead of at those of two strangers.
    double rescore(double score, const CommonCompanions& common) const override {
        return score + 2 * std::log1p(25 * common.overlap);
    }

    void appendEncounters(Code person, std::vector<Encounter>& encounters) const override {
        std::vector<std::uint32_t> entries(m_entriesOf[person].begin(), m_entriesOf[person].end());
        std::ranges::sort(entries, {}, [&](std::uint32_t entry) { return m_log.starts[entry]; });
        for (const std::uint32_t entry : entries)
            appendEncountersAt(entry, encounters);
    }

    /// Each outing that the two could have shared, and did not, counts against a tie.
    double score(Code a, Code b, const PairTally& tally) const override {
        const auto outingsOfA = double(m_entriesOf[a].size());
        const auto outingsOfB = double(m_entriesOf[b].size());
        const double chances = outingsOfA * outingsOfB / std::max({m_usualOutings, outingsOfA, outingsOfB});
        return m_priorLogOdds + tally.together - shareOfOutingsTogether * chances;
    }

private:
    void weighSite(Code site, const Progress& progress) {
        const std::size_t first = m_log.visits.offsets[site];
        const std::size_t last = m_log.visits.offsets[site + 1];
        const auto visitAt = [&](std::size_t entry) -> const Visit& {
            return m_movement.visits.items[m_log.visits.items[entry]];
        };
        boost::unordered_flat_map<Code, double> byPerson;
        boost::unordered_flat_map<Code, double> byRoom;
        boost::unordered_flat_map<std::pair<Code, Code>, double> byPersonAndRoom;
        for (std::size_t entry = first; entry < last; ++entry) {
            const Code room = m_rooms[entry] = visitAt(entry).room;
            ++byPerson[m_log.people[entry]];
            ++byRoom[room];
            ++byPersonAndRoom[{m_log.people[entry], room}];
        }
        const double spread = m_tolerance / 4.0;
        const double peakDensity = 1 / (2 * std::numbers::pi * spread * spread);
        const auto total = double(last - first);
        for (std::size_t entry = first; entry < last; ++entry) {
            progress.check();
            // Others' visits per second of arrival and second of leaving, and the share of visits that are this
            // person's.
            const double crowd = m_log.countAlike({m_log.starts[entry], m_log.ends[entry], site}, m_tolerance) /
                                 (4.0 * m_tolerance * m_tolerance);
            const double habit = byPerson[m_log.people[entry]] / total;
            const double roomShare = byRoom[m_rooms[entry]] / total;
            const double roomHabit =
                std::max(habit * roomShare, (byPersonAndRoom[{m_log.people[entry], m_rooms[entry]}] - 2) / total);
            const double odds = shareOfOutingsTogether * peakDensity / crowd;
            m_inSameRoom[entry] = float(std::sqrt(odds * std::max(shareInSameRoom, roomShare) / roomHabit));
            m_inOtherRoom[entry] = float(std::sqrt(odds * (1 - shareInSameRoom) / habit));
        }
    }

    void appendEncountersAt(std::uint32_t entry, std::vector<Encounter>& encounters) const {
        const Visit& visit = m_movement.visits.items[m_log.visits.items[entry]];
        const auto day = std::int16_t(m_movement.period.dayAt(visit.start));
        const auto [first, last] = m_log.around(visit.site, visit.start, m_tolerance);
        thread_local std::vector<float> allOdds;
        thread_local std::vector<std::uint32_t> notable;
        allOdds.resize(last - first);
        notable.resize(allOdds.size() + 1);
        weighCoincidences(entry, first, allOdds);
        // Without a branch, which would be mispredicted at nearly every step.
        std::uint32_t* end = notable.data();
        for (std::uint32_t index = 0; const float odds : allOdds) {
            *end = index++;
            end += odds >= leastOdds;
        }
        for (const std::uint32_t index : std::span(notable.data(), end)) {
            const std::size_t other = first + index;
            const Second start = std::max(visit.start, m_log.starts[other]);
            if (m_log.people[other] != m_log.people[entry])
                encounters.emplace_back(m_log.people[other], start,
                                        std::max(start, std::min(visit.end, m_log.ends[other])), visit.site,
                                        std::log(1 + allOdds[index]), day, false, allOdds[index] < leastOddsOfCompany);
        }
    }

    /// The odds that each entry from `first` on was in company with this one. Written for the compiler to vectorise.
    void weighCoincidences(std::uint32_t entry, std::size_t first, std::span<float> odds) const {
        const Second start = m_log.starts[entry];
        const Second end = m_log.ends[entry];
        const Second tolerance = m_tolerance;
        const Code room = m_rooms[entry];
        const float inSameRoom = m_inSameRoom[entry];
        const float inOtherRoom = m_inOtherRoom[entry];
        const float perSquareSecond = 4 / (float(tolerance) * float(tolerance));
        for (std::size_t index = 0; index < odds.size(); ++index) {
            const std::size_t other = first + index;
            // Student's t with four degrees of freedom: most companions are seconds apart, and some minutes.
            const auto arrivals = float(m_log.starts[other] - start);
            const auto leavings = float(m_log.ends[other] - end);
            const float falloff = 1 + (arrivals * arrivals + leavings * leavings) * perSquareSecond;
            const auto sharesRoom = float(m_rooms[other] == room);
            const float peak =
                sharesRoom * inSameRoom * m_inSameRoom[other] + (1 - sharesRoom) * inOtherRoom * m_inOtherRoom[other];
            odds[index] = float(std::abs(m_log.ends[other] - end) <= tolerance) * peak / (falloff * falloff * falloff);
        }
    }

    const Movement& m_movement;
    Second m_tolerance;
    SiteLog m_log;
    Ragged<std::uint32_t> m_entriesOf;
    std::vector<Code> m_rooms;
    /// Each visit's factor in the odds of an encounter; the other visit brings its own.
    std::vector<float> m_inSameRoom;
    std::vector<float> m_inOtherRoom;
    double m_usualOutings = 1;
    double m_priorLogOdds = 0;
};

} // namespace

std::unique_ptr<Evidence> stayEvidence(const Movement& movement, const std::vector<Occasion>& occasions,
                                       const TieSettings& settings, const Progress& progress) {
    return std::make_unique<StayEvidence>(movement, occasions, settings, progress);
}

} // namespace wayglass
