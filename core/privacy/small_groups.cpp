#include "core/privacy/small_groups.h"

#include <algorithm>

namespace wayglass {

std::int64_t leastShownSize(std::vector<std::int64_t> sizes, int smallest) {
    std::ranges::sort(sizes);
    std::int64_t least = smallest;
    for (std::int64_t withheld = 0; const std::int64_t size : sizes) {
        if (size >= least && (withheld == 0 || withheld >= smallest))
            break;
        withheld += size;
        least = std::max(least, size + 1);
    }
    return least;
}

} // namespace wayglass
