#pragma once

#include "app/cli/call.h"
#include "core/views/page_state.h"

namespace wayglass {

void declareThreshold(Call& call);
/// Sets linkage's threshold, if the call gives one.
void readThreshold(const Call& call, PageState& page);

/// The part of `review` that is for a result of linkage: records a decision if the call has one, and lists the pairs.
Table reviewMatches(const Call& call, Project& project, const Entry& result);

} // namespace wayglass
