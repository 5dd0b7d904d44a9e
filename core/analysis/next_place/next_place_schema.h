#pragma once

#include "core/analysis/movement/legs_schema.h"
#include "core/analysis/places/places_schema.h"
#include "core/model/data_schema.h"

#include <array>

namespace wayglass {

enum class NextPlaceMethod { Boosted, TransPredict, Semantic, Markov };
enum class PatternSetting { Alpha, Beta, Support };

struct NextPlaceMethodField : EnumField<NextPlaceMethod> {
    explicit NextPlaceMethodField(TableSchema* table)
        : EnumField(table, "method", {"boosted", "transpredict", "semantic", "markov"}) {}
};

struct NextPlaceSchema : ResultSchema {
    /// By the chosen method, in order of person and visit.
    struct Predictions : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        /// Among the person's, from 0.
        IntegerField visit{this, "visit"};
        PlaceField actual{this, "actual"};
        PlaceField predicted{this, "predicted"};
        RealField probability{this, "probability"};
        /// Of the actual place among the guesses, from 1; missing if it was not guessed.
        IntegerField rank{this, "rank"};
        /// The end of the visit before.
        StartField time{this, "time"};
    } predictions{this, "predictions", Grain::PerPerson};

    struct Comparison : TableSchema {
        using TableSchema::TableSchema;
        NextPlaceMethodField method{this};
        IntegerField visits{this, "visits"};
        RealField top1{this, "top_1"};
        RealField top5{this, "top_5"};
        RealField reciprocalRank{this, "reciprocal_rank"};
    } comparison{this, "comparison", Grain::Impersonal};

    struct People : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        IntegerField visits{this, "visits"};
        /// The share of right first guesses, in the order of the methods.
        std::array<RealField, 4> top1{
            {{this, "boosted"}, {this, "transpredict"}, {this, "semantic"}, {this, "markov"}}};
    } people{this, "people", Grain::PerPerson};

    struct Sensitivity : TableSchema {
        using TableSchema::TableSchema;
        EnumField<PatternSetting> setting{this, "setting", {"alpha", "beta", "support"}};
        RealField value{this, "value"};
        RealField top1{this, "top_1"};
    } sensitivity{this, "sensitivity", Grain::Impersonal};

    /// In order of person and time.
    struct Visits : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        StartField start{this, "start"};
        EndField end{this, "end"};
        PlaceField place{this, "place"};
        TextField category{this, "category"};
        TravelModeField mode{this, "mode"};
    } visits{this, "visits", Grain::PerPerson};

    /// A place's row is its number in the model.
    struct Places : PlacesTable {
        using PlacesTable::PlacesTable;
        TextField category{this, "category"};
    } places{this, "places", Grain::Impersonal};

    /// The boosted trees, if that method was chosen.
    struct Models : TableSchema {
        using TableSchema::TableSchema;
        TextField model{this, "model"};
    } models{this, "models", Grain::Impersonal};

    Fact<qint64> predictionCount{this, "predictions"};
    /// Those that the predicted visits went to.
    Fact<qint64> placeCount{this, "places"};
    Fact<double> top1{this, "top_1"};
    Fact<double> top5{this, "top_5"};
    Fact<double> markovTop1{this, "markov_top_1"};
    Fact<double> nextModeAccuracy{this, "next_mode_accuracy"};
    Fact<bool> wasSupportRaised{this, "support_was_raised"};
    Fact<bool> hasPositions{this, "has_positions"};
    /// As the log has them, so that its period can be made again.
    Fact<QString> first{this, "first", {}};
    Fact<QString> last{this, "last", {}};
};

inline const NextPlaceSchema nextPlaceSchema;

} // namespace wayglass
