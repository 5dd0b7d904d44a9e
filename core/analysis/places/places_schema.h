#pragma once

#include "core/model/schema.h"

namespace wayglass {

/// The table `places` of any result that has one, by the columns that all of them share.
struct PlacesTable : TableSchema {
    using TableSchema::TableSchema;
    PlaceField place{this, "place"};
    RealField lat{this, "lat"};
    RealField lon{this, "lon"};
};

inline const PlacesTable resultPlaces{"places", Grain::Impersonal};

/// For each name, the position that such a table has for it.
inline std::vector<LatLon> positionsOfNames(const Table& places, const QStringList& names) {
    const Column& own = places[resultPlaces.place];
    const std::vector<Code> nameOfCode = own.codesAmong(names);
    const Positions ofRows(places);
    std::vector<LatLon> positions(names.size());
    for (Row row = 0; row < own.size(); ++row)
        if (!own.isMissing(row) && nameOfCode[own.codes[row]] != noCode)
            positions[nameOfCode[own.codes[row]]] = ofRows[row];
    return positions;
}

} // namespace wayglass
