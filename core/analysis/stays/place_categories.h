#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

/// Gives the sites that lack a category that of the nearest fitting feature of a base map, and with `renames` its name.
void categorizeByMap(std::vector<Site>& sites, const Table& map, bool renames, const Progress& progress);

/// Where a person spends their nights, and their weekdays; `noCode` where the visits do not tell.
struct Anchors {
    Code home = noCode;
    Code work = noCode;
};

std::vector<Anchors> findAnchors(const Movement& movement, const Progress& progress);

/// In the reader's language, for the categories that Wayglass assigns; any other as it is.
QString categoryTitle(const QString& category);

} // namespace wayglass
