#pragma once

#include "core/analysis/places/place_edits.h"
#include "core/store/project.h"

namespace wayglass {

PlaceEdits loadPlaceEdits(const Project& project);

/// Gives a place, as a result has it, a name and a category. What is not given stays as it is. An empty name brings
/// back its own, and an empty category leaves that to the hours.
void editPlace(Project& project, const Site& site, bool isOfTracks, const std::optional<QString>& name,
               const std::optional<QString>& category);

/// Of one of `PlaceEdits::all`.
Annotation annotationOfPlaceEdit(const QJsonObject& edit);

} // namespace wayglass
