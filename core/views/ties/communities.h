#pragma once

#include "core/views/ties/crowds.h"

namespace wayglass {

/// Gathers groups into communities by their links, and numbers those from 1 by falling size. Returns the communities,
/// or the groups of the one that is `open`.
Crowds gatherIntoCommunities(const Crowds& groups, int open, const TieResult& result);

} // namespace wayglass
