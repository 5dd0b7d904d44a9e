#pragma once

#include "core/analysis/analysis.h"

namespace wayglass {

/// Finds the same person in two data sets, or in two halves of one. The published method is CDTraj2vec, from "User
/// Identification Across Social Networks Based on User Trajectory".
Analysis declareLink();

} // namespace wayglass
