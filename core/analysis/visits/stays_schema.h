#pragma once

#include "core/analysis/places/places_schema.h"
#include "core/model/data_schema.h"

namespace wayglass {

/// A result of `stays`. It lies outside that analysis, since Explore and other analyses read it.
struct StaysSchema : ResultSchema {
    /// By person, in order of time.
    struct Stays : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        StartField start{this, "start"};
        EndField end{this, "end"};
        RealField lat{this, "lat"};
        RealField lon{this, "lon"};
        PlaceField place{this, "place"};
        TextField category{this, "category"};
        // Only for tracks.
        TimeField nextSeen{this, "next_seen", Presence::Optional};
        IntegerField unseenMinutes{this, "unseen_minutes", Presence::Optional};
    } stays{this, "stays", Grain::PerPerson};

    /// Most time first.
    struct Places : PlacesTable {
        using PlacesTable::PlacesTable;
        TextField category{this, "category"};
        HeadCountField people{this, "people"};
        IntegerField stays{this, "stays"};
        RealField hours{this, "hours"};
    } places{this, "places", Grain::AggregateOfSelection};

    struct People : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        IntegerField stays{this, "stays"};
        IntegerField places{this, "places"};
        RealField gyrationMetres{this, "gyration_metres"};
        RealField entropyBits{this, "entropy_bits"};
        RealField coverage{this, "coverage"};
        PlaceField home{this, "home"};
        PlaceField work{this, "work"};
    } people{this, "people", Grain::PerPerson};

    /// Only for a WiFi log.
    struct Occupancy : TableSchema {
        using TableSchema::TableSchema;
        PlaceField place{this, "place"};
        TextField time{this, "time"};
        RealField present{this, "present"};
        HeadCountField people{this, "people"};
    } occupancy{this, "occupancy", Grain::Aggregate, Presence::Optional};

    Fact<qint64> stayCount{this, "stays"};
    Fact<qint64> placeCount{this, "places"};
    Fact<qint64> peopleCount{this, "people"};
    Fact<qint64> peopleWithTooLittleData{this, "people_with_too_little_data"};
    Fact<qint64> outliers{this, "outliers"};
    /// The share of the stays' time without a fix.
    Fact<double> unseen{this, "unseen"};
    Fact<bool> hasDurations{this, "has_durations"};
    Fact<bool> hasPositions{this, "has_positions", true};
    // ISO times of the log.
    Fact<QString> first{this, "first", {}};
    Fact<QString> last{this, "last", {}};
};

inline const StaysSchema staysSchema;

} // namespace wayglass
