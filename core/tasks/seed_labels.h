#pragma once

#include "core/model/schema.h"
#include "core/store/project.h"

#include <QSet>

namespace wayglass {

/// The roster that seed labels are kept in. As a data set, it is exported, erased and given to `--seeds` like
/// any other.
inline constexpr QLatin1StringView seedRoster("seed-labels");

/// From people's keys to their labels; an empty label is none.
using SeedLabels = QMap<QString, QString>;

/// The records of that roster; without rows while the project has none.
Table seedRecords(const Project& project);

void labelSeeds(Project& project, const SeedLabels& changes);

/// As `followKeys` does for annotations.
void followKeysInSeeds(Project& project, const QHash<QString, QString>& newKeys, const QSet<QString>& keysStillUsed);

} // namespace wayglass
