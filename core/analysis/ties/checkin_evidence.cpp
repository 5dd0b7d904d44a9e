#include "core/analysis/ties/checkin_evidence.h"

#include "core/analysis/ties/occasions.h"

#include <map>

namespace wayglass {

namespace {

/// Sharing a place with more people than this says nothing, and would take time to enumerate.
constexpr std::size_t mostVisitorsOfSharedPlace = 60;
/// Everybody is taken to like a few unseen places too, so that two people with one check-in each are not alike.
constexpr double unseenLiking = 2;
/// Check-ins this share of the tolerance apart count half.
constexpr double halfWeightShare = 1.0 / 12;
/// The odds of a tie grow as this power of the evidence, and are even at 1: about one lone meeting at a place that
/// nobody else uses, and a few shared haunts.
constexpr double checkinSteepness = 2.5;

class CheckinEvidence : public Evidence {
public:
    CheckinEvidence(const Movement& movement, const TieSettings& settings, const Progress& progress)
        : m_movement(movement), m_tolerance(Second(settings.checkinMinutes * 60)),
          m_log(movement, [](std::size_t) { return true; }, progress.part(0, 0.5)) {
        m_visitors = buildLists<Visitor>(movement.sites.size(), 256, progress.part(0.5, 1), [&] {
            return [&](std::size_t site, std::vector<Visitor>& visitors) {
                std::map<Code, int> counts;
                for (std::size_t entry = m_log.visits.offsets[site]; entry < m_log.visits.offsets[site + 1]; ++entry)
                    ++counts[m_log.people[entry]];
                for (const auto [person, count] : counts)
                    visitors.emplace_back(person, float((1 + std::log(count)) / std::cbrt(counts.size())));
            };
        });
        // Each person's liking of places becomes a unit vector, so that the products add up to a cosine.
        std::vector<double> squares(movement.visits.size(), unseenLiking);
        for (const Visitor& visitor : m_visitors.items)
            squares[visitor.person] += visitor.liking * visitor.liking;
        for (Visitor& visitor : m_visitors.items)
            visitor.liking /= float(std::sqrt(squares[visitor.person]));
    }

    Rules rules() const override { return {.sameDay = 0.7F}; }

    /// Check-ins are so sparse that most friends never coincide, so common companions add to the evidence itself.
    double rescore(double score, const CommonCompanions& common) const override {
        return checkinSteepness * std::log(std::exp(score / checkinSteepness) + std::sqrt(common.count) / 2);
    }

    void appendEncounters(Code person, std::vector<Encounter>& encounters) const override {
        std::vector<Code> seen;
        const std::span<const Visit> visits = m_movement.visits[person];
        for (const Visit& visit : visits) {
            // A second check-in on the same occasion is no second encounter.
            const Visit* previous = &visit == visits.data() ? nullptr : &visit - 1;
            if (!previous || previous->site != visit.site || visit.start - previous->start > m_tolerance)
                appendCoincidences(person, visit, encounters);
            if (const auto place = std::ranges::lower_bound(seen, visit.site);
                place == seen.end() || *place != visit.site) {
                seen.insert(place, visit.site);
                appendFellowVisitors(person, visit, encounters);
            }
        }
    }

    double score(Code, Code, const PairTally& tally) const override {
        return checkinSteepness * std::log(std::pow(tally.together, 2.0 / 3) + tally.apart + 0.01);
    }

private:
    struct Visitor {
        Code person;
        float liking;
    };

    void appendCoincidences(Code person, const Visit& visit, std::vector<Encounter>& encounters) const {
        const auto own = std::ptrdiff_t(encounters.size());
        const double rarity = std::pow(m_visitors[visit.site].size(), -2.0 / 3);
        const auto [first, last] = m_log.around(visit.site, visit.start, m_tolerance);
        for (std::size_t other = first; other < last; ++other) {
            const double apart = std::abs(m_log.starts[other] - visit.start) / (m_tolerance * halfWeightShare);
            if (m_log.people[other] != person)
                encounters.emplace_back(m_log.people[other], std::min(visit.start, m_log.starts[other]),
                                        std::max(visit.start, m_log.starts[other]), visit.site,
                                        float(rarity / (1 + apart)),
                                        std::int16_t(m_movement.period.dayAt(visit.start)));
        }
        const auto fresh = std::ranges::subrange(encounters.begin() + own, encounters.end());
        std::ranges::stable_sort(
            fresh, {}, [](const Encounter& encounter) { return std::pair(encounter.other, -encounter.weight); });
        encounters.erase(std::ranges::unique(fresh, {}, &Encounter::other).begin(), encounters.end());
    }

    void appendFellowVisitors(Code person, const Visit& visit, std::vector<Encounter>& encounters) const {
        const std::span<const Visitor> visitors = m_visitors[visit.site];
        if (visitors.size() > mostVisitorsOfSharedPlace)
            return;
        const float liking = std::ranges::lower_bound(visitors, person, {}, &Visitor::person)->liking;
        for (const Visitor& other : visitors)
            if (other.person != person)
                encounters.emplace_back(other.person, visit.start, visit.start, visit.site, liking * other.liking, 0,
                                        true);
    }

    const Movement& m_movement;
    Second m_tolerance;
    SiteLog m_log;
    Ragged<Visitor> m_visitors;
};

} // namespace

std::unique_ptr<Evidence> checkinEvidence(const Movement& movement, const TieSettings& settings,
                                          const Progress& progress) {
    return std::make_unique<CheckinEvidence>(movement, settings, progress);
}

} // namespace wayglass
