#pragma once

#include "core/model/table.h"

namespace wayglass {

/// A time over which a person's records have one label.
struct Episode {
    Code person = 0;
    Code activity = noCode;
    Instant start = 0;
    Instant end = 0;
};

} // namespace wayglass
