#include "core/analysis/visits/visits.h"

#include "core/analysis/places/place_categories.h"

namespace wayglass {

const Movement& VisitCache::trace(const EntryPtr& log, const Entry* places, const CleaningSettings& cleaning,
                                  const PlaceSettings& gathering, const Progress& progress) {
    const qint64 placesId = places ? places->info.id : 0;
    if (m_log.lock() == log && m_places == placesId && m_cleaning == cleaning && m_gathering == gathering)
        return m_movement;
    *this = {};
    m_movement = traceMovement(*log, places, cleaning, progress, gathering);
    m_log = log;
    m_places = placesId;
    m_cleaning = cleaning;
    m_gathering = gathering;
    return m_movement;
}

Movement visitsOf(const Inputs& inputs, const QString& input, const CleaningSettings& cleaning,
                  const Progress& progress, const PlaceSettings& gathering) {
    const EntryPtr log = inputs[input];
    const bool isTuned = inputs.tunings.contains(input);
    const Tuning tuning = inputs.tunings[input];
    const EntryPtr places = isTuned ? tuning.places : inputs["places"];
    const CleaningSettings usedCleaning = isTuned ? savedSettings(bindCleaning, tuning.parameters) : cleaning;
    const PlaceSettings usedGathering = isTuned ? savedSettings(bindPlaces, tuning.parameters) : gathering;
    const Progress tracing = progress.part(0, 0.95);
    Movement movement =
        inputs.sharedVisits
            ? Movement(inputs.sharedVisits->trace(log, places.get(), usedCleaning, usedGathering, tracing))
            : traceMovement(*log, places.get(), usedCleaning, tracing, usedGathering);
    categorizePlaces(inputs, log->info.type == kindId(Kind::Tracks), movement.sites, progress.part(0.95, 1));
    return movement;
}

} // namespace wayglass
