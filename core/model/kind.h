#pragma once

#include <QStringList>

#include <array>

namespace wayglass {

/// What one row of a data set is.
enum class Kind { Sessions, Checkins, Tracks, Motion, Interactions, Places, Roster, Pairs, Map };

inline constexpr std::array allKinds{Kind::Sessions, Kind::Checkins, Kind::Tracks, Kind::Motion, Kind::Interactions,
                                     Kind::Places,   Kind::Roster,   Kind::Pairs,  Kind::Map};

constexpr bool hasTimes(Kind kind) {
    return kind <= Kind::Interactions;
}

/// Whether a row is one person at one time.
constexpr bool isPersonalLog(Kind kind) {
    return kind < Kind::Interactions;
}

/// The name on the command line and in the project file.
QString kindId(Kind kind);
QString kindTitle(Kind kind);
/// Throws UsageError for an unknown id.
Kind kindFromId(const QString& id);

/// What a base map's shapes are drawn as, from the bottom up. The `class` column of a map holds their ids. A spot is
/// a single point, such as a shop, and is not drawn.
enum class MapClass { Grounds, Green, Water, Pitch, Stream, Rail, Path, Street, Road, Building, Spot };

constexpr bool isAreaClass(MapClass mapClass) {
    return mapClass <= MapClass::Pitch || mapClass == MapClass::Building;
}

const QStringList& mapClassIds();

} // namespace wayglass
