#pragma once

#include "core/views/view_input.h"

namespace wayglass {

// A place's code is its site in the scene's movement, and a colour is a class of the Colouring.

/// Largest first.
inline const struct MapPlaces : TableSchema {
    using TableSchema::TableSchema;
    PlaceField place{this, "place"};
    RealField lat{this, "lat"};
    RealField lon{this, "lon"};
    HeadCountField people{this, "people"};
    IntegerField visits{this, "visits"};
    /// Unless visits have no duration.
    RealField hours{this, "hours", Presence::Optional};
    /// The people there on average, for everybody in a WiFi log.
    RealField present{this, "present", Presence::Optional};
} mapPlaces{"places", Grain::AggregateOfSelection};

/// What share of a place each colour has.
inline const struct MapSlices : TableSchema {
    using TableSchema::TableSchema;
    PlaceField place{this, "place"};
    IntegerField colour{this, "colour"};
    RealField share{this, "share"};
    /// In any slice of the place, since the rest of a pie would give a withheld slice away.
    HeadCountField fewestPeople{this, "fewest_people"};
} mapSlices{"slices", Grain::AggregateOfSelection};

/// Busiest first.
inline const struct MapFlows : TableSchema {
    using TableSchema::TableSchema;
    PlaceField from{this, "from"};
    PlaceField to{this, "to"};
    HeadCountField people{this, "people"};
    IntegerField trips{this, "trips"};
    /// The commonest.
    IntegerField colour{this, "colour"};
} mapFlows{"flows", Grain::AggregateOfSelection};

/// Longest first.
inline const struct MapStays : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    StartField start{this, "start"};
    EndField end{this, "end"};
    RealField lat{this, "lat"};
    RealField lon{this, "lon"};
    PlaceField place{this, "place"};
    IntegerField unseenSeconds{this, "unseen_seconds"};
    IntegerField colour{this, "colour"};
} mapStays{"stays", Grain::PerPerson};

/// The tables of the shown layers of visits, from the top down. Without such a layer, the selected records.
std::vector<Table> exploreMapNumbers(const ViewInput& input);

/// The most people that any building holds on an average day, so that circles keep their scale while time is brushed.
double usualPeakOfPresence(const ViewInput& input);

/// Where the selected people's visits are at all times, the often visited more often.
std::vector<Point> sampleVisitedPoints(const ViewInput& input);

} // namespace wayglass
