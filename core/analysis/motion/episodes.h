#pragma once

#include "core/analysis/motion/recordings.h"

namespace wayglass {

inline constexpr int mostActivities = 50;

[[noreturn]] void refuseTooManyActivities(const QString& dataName);

/// A time over which a person's records have one label.
struct Episode {
    Code person = 0;
    Code activity = noCode;
    Instant start = 0;
    Instant end = 0;
};

/// The runs of the column `activity` within takes.
std::vector<Episode> labelledEpisodes(const Table& records, std::span<const Take> takes);

} // namespace wayglass
