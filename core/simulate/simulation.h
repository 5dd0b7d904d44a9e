#pragma once

#include "core/base/progress.h"

#include <QDate>
#include <QStringList>

namespace wayglass {

struct Simulation {
    int students = 900;
    int days = 28;
    int seed = 1;

    /// The zone of the log's clock times.
    static constexpr const char* zone = "Asia/Shanghai";
    static constexpr QDate firstDay{std::chrono::year(2024) / 9 / 2};
};

/// Writes sessions.csv, access_points.csv, roster.csv, messages.csv and campus.geojson, with the truth in friends.csv,
/// truth.csv and habits.csv. Returns the number of sessions.
qint64 writeSimulation(const Simulation& simulation, const QString& folder, const Progress& progress);

} // namespace wayglass
