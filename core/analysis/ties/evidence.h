#pragma once

#include "core/analysis/movement/coverage.h"
#include "core/analysis/ties/tie_settings.h"

namespace wayglass {

/// One piece of evidence that a person knows another.
struct Encounter {
    Code other = noCode;
    Second start = 0;
    Second end = 0;
    Code site = noCode;
    float weight = 0;
    std::int16_t day = 0;
    /// They use the same little-used place, though not at the same time.
    bool isApart = false;
    /// It could well be chance even between companions, so it counts in the score but not as company.
    bool isDoubtful = false;

    bool isCompany() const { return !isApart && !isDoubtful; }
};

/// A pair's encounters, added up.
struct PairTally {
    float together = 0;
    float apart = 0;
    std::int16_t lastDay = -1;
    Code lastSite = noCode;
};

/// The companions that two people have in common, each counted by the confidence in both ties.
struct CommonCompanions {
    /// As a share of all their other companions, from 0 to 1.
    double overlap = 0;
    /// Their number, with each counting for less the more companions they have.
    double count = 0;
};

/// One way of finding and weighing encounters. Immutable, and used from many threads.
class Evidence {
public:
    struct Rules {
        /// What an encounter counts for on the same day, and at the same place, as the pair's last.
        float sameDay = 1;
        float samePlace = 1;
    };

    Evidence() = default;
    virtual ~Evidence() = default;
    Q_DISABLE_COPY_MOVE(Evidence)

    virtual Rules rules() const { return {}; }

    /// Appends a person's encounters; those with any one other in order of time.
    virtual void appendEncounters(Code person, std::vector<Encounter>& encounters) const = 0;
    /// Log odds of a tie, unless `confidence` is overridden.
    virtual double score(Code a, Code b, const PairTally& tally) const = 0;
    /// The score once common companions are known.
    virtual double rescore(double score, const CommonCompanions& common) const = 0;

    /// From 0 to 1; companions are above one half.
    virtual double confidence(double score) const { return 1 / (1 + std::exp(-score)); }
};

} // namespace wayglass
