#pragma once

#include "core/analysis/confusion_table.h"
#include "core/model/data_schema.h"

namespace wayglass {

enum class HabitMeasureKind { Share, Duration, TimeOfDay, Transition };

struct TraitsSchema : ResultSchema {
    struct People : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        AttributeField actual{this, "actual"};
        AttributeField predicted{this, "predicted"};
    } people{this, "people", Grain::PerPerson};

    struct Cells : ConfusionSchema<AttributeField, HeadCountField> {
        using ConfusionSchema::ConfusionSchema;
        KnownTotal ofClass{this, {&actual}};
        KnownTotal ofPrediction{this, {&predicted}};
    } confusion{this, "predicted", "people", Grain::Partition};

    /// How many shuffles of the trait got so many people right.
    struct Permutations : TableSchema {
        using TableSchema::TableSchema;
        IntegerField right{this, "right"};
        RealField accuracy{this, "accuracy"};
        IntegerField shuffles{this, "shuffles"};
    } permutations{this, "permutations", Grain::Impersonal};

    struct Days : TableSchema {
        using TableSchema::TableSchema;
        IntegerField days{this, "days"};
        RealField accuracy{this, "accuracy"};
        RealField low{this, "low"};
        RealField high{this, "high"};
    } days{this, "days", Grain::Impersonal};

    struct Differences : TableSchema {
        using TableSchema::TableSchema;
        EnumField<HabitMeasureKind> measure{this, "measure", {"share", "duration", "time_of_day", "transition"}};
        TextField activity{this, "activity"};
        /// The hours, or the activity that follows.
        TextField detail{this, "detail"};
        RealField explained{this, "explained"};
        AttributeField highest{this, "highest"};
        RealField highestMean{this, "highest_mean"};
        AttributeField lowest{this, "lowest"};
        RealField lowestMean{this, "lowest_mean"};
    } differences{this, "differences", Grain::Impersonal};

    /// The roster's column.
    Fact<QString> trait{this, "trait"};
    Fact<qint64> peopleCount{this, "people"};
    Fact<qint64> right{this, "right"};
    Fact<qint64> leftOut{this, "left_out"};
    Fact<double> accuracy{this, "accuracy"};
    /// The ends of its 95% interval.
    Fact<double> low{this, "low"};
    Fact<double> high{this, "high"};
    Fact<double> majority{this, "majority"};
    Fact<double> p{this, "p"};
    Fact<bool> beatsChance{this, "beats_chance"};
};

inline const TraitsSchema traitsSchema;

} // namespace wayglass
