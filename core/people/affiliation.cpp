#include "core/people/affiliation.h"

#include "core/people/overlap.h"

namespace wayglass {

namespace {

/// Of the smaller side. Logs of one campus that are years apart still share this much.
constexpr double leastTellingShare = 0.2;
/// Of the smaller side, where one only describes people, and so must be about those of some log.
constexpr double leastDescribedShare = 0.5;

struct Fit {
    bool isShown = false;
    qsizetype shared = 0;
    /// Shared ids over all ids, which decides between populations that both fit.
    double likeness = 0;
};

Fit measureFit(const Census& census, Population population, Kind kind, const RowsBySpelling& ids,
               const QSet<QString>& devices) {
    const Roll roll = census.rolls[population];
    const Spelling spelling = census.spellingFor(population, ids);
    QSet<QString> ours;
    QSet<QString> theirs;
    for (const QString& id : roll.ids)
        theirs << spelling.identity(id);
    for (const QString& id : ids.keys()) {
        const QString identity = spelling.identity(id);
        ours << identity;
        if (!theirs.contains(identity) && census.erased.hasId(id, population, spelling))
            theirs << identity;
    }
    const Overlap overlap(ours, theirs);
    if (overlap.shared == 0)
        return {};
    const auto smaller = double(std::min(ours.size(), theirs.size()));
    const auto sharedDevices = double((devices & roll.devices).size());
    const bool isDescribed = !hasTimes(kind) || !roll.hasLog;
    return {double(overlap.telling) >= leastTellingShare * smaller ||
                (isDescribed && double(overlap.shared) >= leastDescribedShare * smaller) ||
                (sharedDevices > 0 &&
                 sharedDevices >= leastTellingShare * double(std::min(devices.size(), roll.devices.size()))),
            overlap.shared, double(overlap.shared) / double(ours.size() + theirs.size() - overlap.shared)};
}

/// Where all data has been deleted, what was decided about its people, and who was erased, still holds for the next.
Population vacantPopulation(const Census& census) {
    const bool isProjectEmpty =
        std::ranges::all_of(census.rolls, [](const Roll& roll) { return roll.ids.isEmpty() && !roll.hasLog; });
    return isProjectEmpty ? firstPopulation : census.unusedPopulation();
}

} // namespace

const QStringList& affiliationBasisIds() {
    static const QStringList ids{"no_match", "chance_match", "ids", "pseudonyms", "user"};
    return ids;
}

Affiliation affiliationOf(const EntryInfo& dataSet) {
    const qsizetype basis = affiliationBasisIds().indexOf(dataSet.facts["population_by"].toString());
    return {populationOf(dataSet), Affiliation::Basis(std::max<qsizetype>(basis, 0))};
}

Affiliation affiliate(const Census& census, Kind kind, const RowsBySpelling& ids, const QSet<QString>& devices) {
    Affiliation best{vacantPopulation(census)};
    double bestLikeness = 0;
    for (const Population population : census.rolls.keys()) {
        const Fit fit = measureFit(census, population, kind, ids, devices);
        // Of two that fit alike, the later was imported nearer to this one.
        if (fit.isShown && fit.likeness >= bestLikeness) {
            best = {population, Affiliation::Basis::Ids};
            bestLikeness = fit.likeness;
        } else if (fit.shared > 0 && best.basis == Affiliation::Basis::NoMatch) {
            best.basis = Affiliation::Basis::ChanceMatch;
        }
    }
    return best;
}

} // namespace wayglass
