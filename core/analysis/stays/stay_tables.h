#pragma once

#include "core/analysis/movement/coverage.h"
#include "core/analysis/movement/visit_totals.h"
#include "core/analysis/places/place_categories.h"

namespace wayglass {

// The tables of the analysis `stays`.

Table staysTable(const Movement& movement, const std::vector<Anchors>& anchors);
/// The sites that have a stay, most time first.
Table stayPlacesTable(const Movement& movement, const std::vector<Anchors>& anchors, const Progress& progress);
/// The same with a tally and a category for each site.
Table stayPlacesTable(const Movement& movement, const std::vector<Tally>& tallies, Column categories);
/// People who are not `isMeasured` keep only their counts and coverage.
Table stayPeopleTable(const Movement& movement, const std::vector<Anchors>& anchors, const Coverage& coverage,
                      const std::function<bool(Code)>& isMeasured, const Progress& progress);
Table occupancyTable(const Movement& movement, const Progress& progress);

} // namespace wayglass
