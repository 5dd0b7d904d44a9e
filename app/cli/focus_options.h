#pragma once

#include "app/cli/call.h"
#include "core/views/library.h"
#include "core/views/saved_focus.h"

namespace wayglass {

/// The options that say what a view shows, for `figure` and `pin`.
void declareFocus(Call& call);
SavedFocus readFocus(const Call& call, const Library& library, const EntryInfo& entry);

} // namespace wayglass
