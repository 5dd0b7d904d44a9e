#pragma once

#include "core/store/project.h"

namespace wayglass {

/// The roster that the window keeps seed labels in. As a data set, it is exported, erased and given to `--seeds` like
/// any other.
inline constexpr QLatin1StringView seedRoster("seed-labels");

/// From people's ids to their labels; an empty label is none.
using SeedLabels = QMap<QString, QString>;

/// Returns the labels that these people had before.
SeedLabels labelSeeds(Project& project, const SeedLabels& changes);

} // namespace wayglass
