#pragma once

#include "core/analysis/places/place_edits.h"

#include <QHash>

namespace wayglass {

// A result keeps the names that its data gave, and takes the user's only when it is shown. So a new name needs no new
// run, and cannot hide a place from the rules on sensitive ones, which read what is stored.

/// Gives sites, which must have their stored names, the user's names and categories. No two end up with one name: a
/// name that is taken is followed by the stored one in brackets.
void applyPlaceEdits(std::vector<Site>& sites, bool isOfTracks, const PlaceEdits& edits);

/// From stored name to the user's, for the places of a stored result that have another. It needs only the table
/// `places` if the result has one, and else its tables with their schemas.
QHash<QString, QString> renamedPlaces(const Entry& result, const PlaceEdits& edits);

/// The rows of a result's table `places`.
std::vector<Site> sitesIn(const Table& places);

} // namespace wayglass
