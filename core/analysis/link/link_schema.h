#pragma once

#include "core/analysis/precision_recall_table.h"

namespace wayglass {

/// Whether a pair is a known one. Only a result that has known pairs has it.
struct CorrectField : EnumField<bool> {
    explicit CorrectField(TableSchema* table) : EnumField(table, "correct", {"no", "yes"}, Presence::Optional) {}
};

/// 0 for the first side and 1 for the second.
struct SideField : EnumField<int> {
    explicit SideField(TableSchema* table) : EnumField(table, "side", {"a", "b"}) {}
};

/// Each row has a person of the first side and one of the second.
struct LinkedPeopleTable : TableSchema {
    using TableSchema::TableSchema;
    PersonField a{this, "a"};
    PersonField b{this, "b"};
};

struct LinkSchema : ScoredSchema {
    /// One to one, by falling confidence.
    struct Pairs : LinkedPeopleTable {
        using LinkedPeopleTable::LinkedPeopleTable;
        RealField confidence{this, "confidence"};
        CorrectField correct{this};
    };

    /// The pairs that reach the threshold.
    Pairs matches{this, "matches", Grain::PerPerson};
    Pairs pairs{this, "pairs", Grain::PerPerson};

    struct Candidates : LinkedPeopleTable {
        using LinkedPeopleTable::LinkedPeopleTable;
        IntegerField rank{this, "rank"};
        RealField score{this, "score"};
        IntegerField sharedPlaces{this, "shared_places"};
        RealField placeLikeness{this, "place_likeness"};
        RealField areaLikeness{this, "area_likeness"};
        RealField hourLikeness{this, "hour_likeness"};
        RealField orderLikeness{this, "order_likeness"};
        IntegerField coincidences{this, "coincidences"};
        IntegerField conflicts{this, "conflicts"};
        CorrectField correct{this};
    } candidates{this, "candidates", Grain::PerPerson};

    struct People : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        SideField side{this};
        IntegerField records{this, "records"};
        IntegerField days{this, "days"};
        /// In the embedding.
        RealField x{this, "x"};
        RealField y{this, "y"};
    } people{this, "people", Grain::PerPerson};

    struct Scores : TableSchema {
        using TableSchema::TableSchema;
        TextField method{this, "method"};
        IntegerField matches{this, "matches"};
        RealField precision{this, "precision"};
        RealField recall{this, "recall"};
        RealField f{this, "f"};
        RealField top1{this, "top_1"};
        RealField top5{this, "top_5"};
        RealField top10{this, "top_10"};
        RealField averagePrecision{this, "average_precision"};
    } scores{this, "scores", Grain::Impersonal, Presence::Optional};

    /// The method's scores on ever coarser data. The first row is for the data as it was recorded.
    struct Risk : TableSchema {
        using TableSchema::TableSchema;
        IntegerField cellMetres{this, "cell_m"};
        IntegerField stepHours{this, "time_step_h"};
        IntegerField tested{this, "tested"};
        IntegerField recognised{this, "recognised"};
        RealField shareRecognised{this, "share_recognised"};
        RealField shareRankedFirst{this, "share_ranked_first"};
    } risk{this, "risk", Grain::Impersonal, Presence::Optional};

    /// In order of person and time.
    struct Trails : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        StartField time{this, "time"};
        IntegerField seconds{this, "seconds"};
        RealField lat{this, "lat"};
        RealField lon{this, "lon"};
    };

    Trails trailsA{this, "trails_a", Grain::PerPerson};
    Trails trailsB{this, "trails_b", Grain::PerPerson};

    const Trails& trailsOf(int side) const { return side == 0 ? trailsA : trailsB; }

    Fact<qint64> peopleA{this, "people_a"};
    Fact<qint64> peopleB{this, "people_b"};
    Fact<qint64> matchCount{this, "matches"};
    Fact<qint64> pairCount{this, "pairs"};
    /// From 0 to 1.
    Fact<double> threshold{this, "threshold"};
    /// Whether the sides are the halves of one data set.
    Fact<bool> isSplit{this, "is_split"};
    /// Only where the confidence is a probability.
    Fact<qint64> expectedWrong{this, "expected_wrong", 0};
    Fact<qint64> knownPairs{this, "known_pairs", 0};
    /// The matches that are known pairs.
    Fact<qint64> correct{this, "correct", 0};
    Fact<qint64> recognisedWhenCoarsest{this, "recognised_when_coarsest", 0};
};

inline const LinkSchema linkSchema;

} // namespace wayglass
