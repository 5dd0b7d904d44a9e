#pragma once

#include "core/io/formats/json.h"
#include "core/io/import_options.h"

namespace wayglass {

/// Lists the fixes of a Takeout or on-device Timeline export, or its visits if it has no fixes or the options ask for
/// check-ins, and sets the kind. False if the JSON is something else.
bool listGoogleHistory(const Json& root, ListedSheet& sheet, ImportOptions& options);

} // namespace wayglass
