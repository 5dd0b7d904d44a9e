#pragma once

#include "core/views/focus.h"

namespace wayglass {

/// The actual and the predicted class of the page's chosen cell, if a matrix of so many classes has it.
inline std::optional<std::pair<int, int>> chosenCell(const Focus& focus, qsizetype classes) {
    const std::optional<std::pair<int, int>> cell = focus.page[chosenCellKey];
    const auto isClass = [classes](int position) { return position >= 0 && position < classes; };
    return cell && isClass(cell->first) && isClass(cell->second) ? cell : std::nullopt;
}

} // namespace wayglass
