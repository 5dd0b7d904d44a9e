#pragma once

#include "core/analysis/ties/standing.h"

namespace wayglass {

// The tables of a result, whose columns docs/methods.md lists.

Table tiesTable(const std::vector<Tie>& ties, const Movement& movement);
/// The encounters of each tie in turn, in the order of the ties.
Table encountersTable(const std::vector<Tie>& ties, const Movement& movement, const Progress& progress);
/// With the roster's columns that group people, and its people who are not in the data. `roster` may be null.
Table peopleTable(const Movement& movement, const Coverage& coverage, const std::vector<Standing>& standings,
                  const std::vector<int>& groups, const Entry* roster);
Table weeksTable(const Movement& movement, const std::vector<Standing>& standings);
/// Without those in passing.
Table visitsTable(const Movement& movement, const std::vector<Occasion>& occasions, const Progress& progress);

} // namespace wayglass
