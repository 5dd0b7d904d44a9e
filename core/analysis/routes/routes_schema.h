#pragma once

#include "core/analysis/places/places_schema.h"
#include "core/model/data_schema.h"

namespace wayglass {

/// The points of numbered lines, line by line, with the people who took each.
struct LinesTable : TableSchema {
    LinesTable(EntrySchema* owner, const char* name, const char* lineColumn)
        : TableSchema(owner, name, Grain::Aggregate), line(this, lineColumn) {}

    IntegerField line;
    IntegerField order{this, "order"};
    RealField lat{this, "lat"};
    RealField lon{this, "lon"};
    HeadCountField people{this, "people"};
};

struct RoutesSchema : ResultSchema {
    /// Numbered from 1, most people first.
    struct Clusters : TableSchema {
        using TableSchema::TableSchema;
        IntegerField cluster{this, "cluster"};
        HeadCountField people{this, "people"};
        IntegerField trips{this, "trips"};
        PlaceField from{this, "from"};
        PlaceField to{this, "to"};
        // The times of day by which a tenth, half and nine tenths of the trips have left.
        TextField earliest{this, "earliest"};
        TextField usual{this, "usual"};
        TextField latest{this, "latest"};
        IntegerField metres{this, "metres"};
    } clusters{this, "clusters", Grain::Aggregate};

    LinesTable features{this, "features", "cluster"};

    /// By person. Cluster 0 is for those on no route.
    struct Trips : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        StartField start{this, "start"};
        TimeField end{this, "end"};
        IntegerField cluster{this, "cluster"};
        IntegerField path{this, "path"};
    } trips{this, "trips", Grain::PerPerson};

    LinesTable paths{this, "paths", "path"};
    PlacesTable places{this, "places", Grain::Impersonal};

    struct KDistance : TableSchema {
        using TableSchema::TableSchema;
        RealField share{this, "share"};
        RealField metres{this, "metres"};
    } kDistance{this, "k_distance", Grain::Impersonal};

    struct Comparison : TableSchema {
        using TableSchema::TableSchema;
        TextField method{this, "method"};
        IntegerField clusters{this, "clusters"};
        RealField clustered{this, "clustered"};
        RealField silhouette{this, "silhouette"};
        RealField seconds{this, "seconds"};
    } comparison{this, "comparison", Grain::Impersonal};

    Fact<qint64> routeCount{this, "routes"};
    Fact<qint64> tripCount{this, "trips"};
    Fact<qint64> travellers{this, "people"};
    Fact<qint64> peopleInData{this, "people_in_data"};
    /// The share of the trips that are on a route.
    Fact<double> clustered{this, "clustered"};
    Fact<double> epsMetres{this, "eps_metres"};
    Fact<double> metresPerHour{this, "metres_per_hour"};
    Fact<qint64> placesWithoutPosition{this, "places_without_position"};
};

inline const RoutesSchema routesSchema;

} // namespace wayglass
