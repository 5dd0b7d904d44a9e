#pragma once

#include <cstdint>
#include <vector>

namespace wayglass {

/// The least size that may be shown of groups that share nobody and whose total is known. It is above `smallest` where
/// the groups under that would together still be too few, and so follow from the total.
std::int64_t leastShownSize(std::vector<std::int64_t> sizes, int smallest);

} // namespace wayglass
