#pragma once

#include "core/analysis/link/trails.h"

namespace wayglass {

/// How one person's records are dealt to two sides. An outing is a run of records without an hour's break.
enum class Split { RandomDays, AlternateRecords, EarlierAndLater, RandomOutings };

struct Cut {
    Split split = Split::RandomDays;
    /// Of the days, records or outings, what goes to the second side. Each side gets one if there are two.
    double share = 0.5;
    /// The chance that a record of the second side is on the first too, as when one event reaches both networks.
    double echo = 0;
    /// As between networks that serve different ends: most places reach one side only, and positions differ a little.
    bool isEstranged = false;
};

/// Person n of one side is person n of the other. The cuts are taken in turn, from a random start.
Sides halve(const Trails& trails, std::span<const Cut> cuts, int seed, const Progress& progress);

/// The cut that would have made these two trails out of one.
Cut cutBetween(Trail a, Trail b);

} // namespace wayglass
