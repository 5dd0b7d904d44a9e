#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

/// The visits that were last made, for the next analysis that would make the same. For one thread.
class VisitCache {
public:
    /// As `traceMovement`. A log is known by its address, and a list of places by its id in the project.
    const Movement& trace(const EntryPtr& log, const Entry* places, const CleaningSettings& cleaning,
                          const PlaceSettings& gathering, const Progress& progress);

private:
    std::weak_ptr<const Entry> m_log;
    qint64 m_places = 0;
    CleaningSettings m_cleaning;
    PlaceSettings m_gathering;
    Movement m_movement;
};

/// The visits in the log of an input, with their places categorised. Every analysis gets its visits here. If the input
/// was given as stays, their settings and list of places count instead of those given.
Movement visitsOf(const Inputs& inputs, const QString& input, const CleaningSettings& cleaning,
                  const Progress& progress, const PlaceSettings& gathering = {});

} // namespace wayglass
