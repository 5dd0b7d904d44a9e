#pragma once

#include "core/analysis/motion/episodes.h"

#include <array>

namespace wayglass {

/// Episodes in order of person and time, with the names that their codes stand for.
struct EpisodeLog {
    /// From a table with the columns person, start, end and activity.
    static EpisodeLog in(const Table& table);

    /// Those of one person.
    std::span<const Episode> of(Code person) const;

    std::vector<Episode> episodes;
    QStringList people;
    QStringList activities;
};

/// How some time was spent. Each list has an item for every activity.
struct ActivityProfile {
    ActivityProfile(std::span<const Episode> log, std::size_t activities, const Clock& clock);

    /// Zero if no time was recorded.
    double share(std::size_t activity) const { return totalSeconds > 0 ? seconds[activity] / totalSeconds : 0; }

    double meanSeconds(std::size_t activity) const { return seconds[activity] / std::max(episodes[activity], 1.0); }

    double totalSeconds = 0;
    std::vector<double> seconds;
    std::vector<double> episodes;
    std::vector<std::array<double, 24>> secondsByHour;
    /// How often each other activity came next, within a minute.
    std::vector<std::vector<double>> followers;
};

} // namespace wayglass
