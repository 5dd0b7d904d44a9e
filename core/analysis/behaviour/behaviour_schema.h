#pragma once

#include "core/analysis/behaviour/behaviour_settings.h"
#include "core/analysis/places/places_schema.h"
#include "core/model/data_schema.h"

namespace wayglass {

/// Clusters and states are numbered from 1 in every table.
struct BehaviourSchema : ResultSchema {
    /// A table with the numbers of a `Habit` in each row.
    struct Habits : TableSchema {
        using TableSchema::TableSchema;
        RealField topShare{this, "top_share"};
        RealField topTwoShare{this, "top_two_share"};
        RealField variety{this, "variety"};
        RealField repeats{this, "repeats"};
        RealField chanceRepeats{this, "chance_repeats"};
    };

    struct People : Habits {
        using Habits::Habits;
        PersonField person{this, "person"};
        IntegerField cluster{this, "cluster"};
        IntegerField typicalRank{this, "typical_rank"};
        RealField distance{this, "distance"};
        IntegerField events{this, "events"};
        RealField x{this, "x"};
        RealField y{this, "y"};
        RealField eigenvector2{this, "eigenvector_2"};
        RealField eigenvector3{this, "eigenvector_3"};
    } people{this, "people", Grain::PerPerson};

    struct Clusters : Habits {
        using Habits::Habits;
        IntegerField cluster{this, "cluster"};
        /// Stored as the seeds' label, and shown as the user's name.
        TextField title{this, "name"};
        HeadCountField people{this, "people"};
        RealField stability{this, "stability"};
        IntegerField isWeak{this, "is_weak"};
        PlaceField markingPlace{this, "marking_place"};
        // These two are added when it is shown.
        TextField description{this, "description", Presence::Optional};
        IntegerField isSelected{this, "is_selected", Presence::Optional};
    } clusters{this, "clusters", Grain::Partition};

    /// A row for every pair of states of each chain, in the order of its matrix.
    struct Chains : TableSchema {
        using TableSchema::TableSchema;
        IntegerField cluster{this, "cluster"};
        HeadCountField people{this, "people"};
        IntegerField from{this, "from"};
        IntegerField to{this, "to"};
        RealField probability{this, "probability"};
        RealField limitOfTo{this, "limit_of_to"};
    };

    struct ClusterChains : Chains {
        using Chains::Chains;
        KnownTotal ofStep{this, {&from, &to}};
    } clusterChains{this, "cluster_chains", Grain::Partition};

    struct Eigenvalues : TableSchema {
        using TableSchema::TableSchema;
        IntegerField rank{this, "rank"};
        RealField eigenvalue{this, "eigenvalue"};
    } eigenvalues{this, "eigenvalues", Grain::Impersonal};

    /// A table that scores clusters against known labels.
    struct Scored : TableSchema {
        using TableSchema::TableSchema;
        RealField precision{this, "precision"};
        RealField recall{this, "recall"};
        RealField adjustedRand{this, "adjusted_rand"};
    };

    struct Comparison : Scored {
        using Scored::Scored;
        EnumField<Representation> representation{this, "representation", idsOf(representations())};
        EnumField<HabitMethod> method{this, "method", idsOf(habitMethods())};
        RealField f{this, "f"};
        RealField d{this, "d"};
    } comparison{this, "comparison", Grain::Impersonal};

    /// A row for each column of the roster, from the best fitting down.
    struct Agreements : Scored {
        using Scored::Scored;
        TextField column{this, "column"};
        HeadCountField people{this, "people"};
    } agreement{this, "agreement", Grain::Aggregate};

    struct Cells : TableSchema {
        using TableSchema::TableSchema;
        TextField column{this, "column"};
        IntegerField cluster{this, "cluster"};
        AttributeField label{this, "label"};
        HeadCountField people{this, "people"};
        KnownTotal ofCluster{this, {&column, &cluster}};
        KnownTotal ofLabel{this, {&column, &label}};
        SplitParts clustersByLabel{this, &cluster, &column};
    } confusion{this, "confusion", Grain::Partition};

    struct Similarity : TableSchema {
        using TableSchema::TableSchema;
        PersonField a{this, "a"};
        PersonField b{this, "b"};
        RealField similarity{this, "similarity"};
    } similarity{this, "similarity", Grain::PerPerson};

    /// A table that says what states stand for, in one of two columns.
    struct NamedStates : TableSchema {
        using TableSchema::TableSchema;
        IntegerField state{this, "state"};
        PersonField partner{this, "partner", Presence::Optional};
        PlaceField place{this, "place", Presence::Optional};

        const Column& partnersOrPlacesIn(const Table& table) const {
            return place.findIn(table) ? table[place] : table[partner];
        }
    };

    struct States : NamedStates {
        using NamedStates::NamedStates;
        PersonField person{this, "person"};
        IntegerField count{this, "count"};
    } states{this, "states", Grain::PerPerson};

    struct Steps : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        IntegerField from{this, "from"};
        IntegerField to{this, "to"};
        IntegerField count{this, "count"};
    } steps{this, "steps", Grain::PerPerson};

    /// Only for tracks.
    PlacesTable places{this, "places", Grain::Impersonal, Presence::Optional};

    Fact<qint64> peopleCount{this, "people"};
    Fact<qint64> peopleWithTooLittleData{this, "people_with_too_little_data"};
    Fact<qint64> clusterCount{this, "clusters"};
    Fact<qint64> weakClusters{this, "weak_clusters"};
    Fact<qint64> differentHabits{this, "different_habits"};
    Fact<qint64> graphParts{this, "graph_parts"};
    /// With the one for the rest.
    Fact<qint64> stateCount{this, "states"};
    Fact<double> shareInRest{this, "share_in_rest"};
    Fact<bool> isOfPlaces{this, "of_places"};
    Fact<qint64> seeds{this, "seeds"};
    Fact<double> f{this, "f"};
    Fact<double> d{this, "d"};
    /// The seeds' labels, by cluster.
    Fact<QStringList> clusterNames{this, "cluster_names", {}};

    /// From the best fitting down. The scores are of the first.
    Fact<QStringList> rosterColumns{this, "roster_columns", {}};
    Fact<double> precision{this, "precision", notANumber};
    Fact<double> recall{this, "recall", notANumber};
    Fact<double> adjustedRand{this, "adjusted_rand", notANumber};
};

inline const BehaviourSchema behaviourSchema;

} // namespace wayglass
