#include "tests/fuzz/harness.h"

/// A "#" divides the trajectory from its labels.
void wayglass::fuzzOne(std::string_view bytes) {
    const std::size_t mark = bytes.find('#');
    importWhole(findSources({writeInput("007/Trajectory/1.plt", bytes.substr(0, mark)),
                             writeInput("007/labels.txt", bytes.substr(mark + 1))}),
                {});
}
