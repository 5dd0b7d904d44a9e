#pragma once

#include "core/analysis/ties/standing.h"

namespace wayglass {

Table checkInTable(const Movement& movement, const Coverage& coverage, const std::vector<Standing>& standings);

enum class ReasonLength { Brief, WithCoverage };

/// Why the person in a row of a result's table `check_in` is listed, in the reader's language.
QString checkInReason(const Entry& result, Row row, ReasonLength length = ReasonLength::WithCoverage);

} // namespace wayglass
