#pragma once

#include "core/analysis/link/link_schema.h"
#include "core/analysis/link/link_scores.h"

#include <optional>

namespace wayglass {

/// Two people share a place if both were seen in one cell of this size.
inline constexpr double sharedPlaceMetres = 100;

/// The two sides with their people's ids.
struct Networks {
    Sides sides;
    std::array<QStringList, 2> people;
    std::optional<KnownPairs> known;
};

Table linkedPairsTable(const LinkSchema::Pairs& schema, std::span<const LinkedPair> pairs, const Networks& networks);
/// Each candidate with the evidence for and against it, which is the same whatever the method.
Table candidatesTable(const Linking& linking, const Networks& networks, const Progress& progress);
/// Everybody of both sides, with a position in the embedding.
Table linkPeopleTable(const Linking& linking, const Networks& networks, int seed, const Progress& progress);
/// `trails_a` or `trails_b`.
Table trailsTable(const Networks& networks, int side);

} // namespace wayglass
