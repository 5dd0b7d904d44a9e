#pragma once

#include "core/analysis/activity/activity_settings.h"
#include "core/analysis/confusion_table.h"
#include "core/analysis/motion/motion_schema.h"

namespace wayglass {

struct ActivitySchema : EpisodesSchema {
    /// Runs of windows with one predicted activity.
    struct Runs : EpisodesTable {
        using EpisodesTable::EpisodesTable;
        RealField confidence{this, "confidence"};
        IntegerField windows{this, "windows"};
    } episodes{this, "episodes", Grain::PerPerson};

    /// Runs that have one labelled activity too, in the recordings that the model was tested on.
    struct Stretches : Runs {
        using Runs::Runs;
        TextField actual{this, "actual"};
    } stretches{this, "stretches", Grain::PerPerson};

    struct TimeSpent : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        TextField activity{this, "activity"};
        RealField seconds{this, "seconds"};
    };

    struct Profiles : TimeSpent {
        using TimeSpent::TimeSpent;
        RealField share{this, "share"};
        IntegerField episodes{this, "episodes"};
    } profiles{this, "profiles", Grain::PerPerson};

    struct Rhythm : TimeSpent {
        using TimeSpent::TimeSpent;
        IntegerField hour{this, "hour"};
    } rhythm{this, "rhythm", Grain::PerPerson};

    struct People : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        RealField seconds{this, "seconds"};
        IntegerField labelledWindows{this, "labelled_windows"};
        RealField accuracy{this, "accuracy"};
    } people{this, "people", Grain::PerPerson};

    // These three only if the model was tested.
    SampleConfusionSchema confusion{this, "activity", "windows", Grain::Impersonal, Presence::Optional};

    struct Classes : TableSchema {
        using TableSchema::TableSchema;
        TextField activity{this, "activity"};
        IntegerField windows{this, "windows"};
        RealField precision{this, "precision"};
        RealField recall{this, "recall"};
    } classes{this, "classes", Grain::Impersonal, Presence::Optional};

    struct Scores : TableSchema {
        using TableSchema::TableSchema;
        EnumField<ActivityMethod> method{this, "method", idsOf(activityMethods())};
        RealField accuracy{this, "accuracy"};
        RealField macroF1{this, "macro_f1"};
    } scores{this, "scores", Grain::Impersonal, Presence::Optional};

    struct Importances : TableSchema {
        using TableSchema::TableSchema;
        TextField feature{this, "feature"};
        RealField importance{this, "importance"};
    } features{this, "features", Grain::Impersonal, Presence::Optional};

    /// Only in the result that trained it.
    struct Model : TableSchema {
        using TableSchema::TableSchema;
        TextField encoded{this, "model"};
    } model{this, "model", Grain::Impersonal, Presence::Optional};

    Fact<qint64> activityCount{this, "activities"};
    /// Those who have labelled windows.
    Fact<qint64> peopleCount{this, "people"};
    Fact<qint64> episodeCount{this, "episodes"};
    Fact<qint64> shortRecordings{this, "short_recordings"};

    Fact<double> rateHertz{this, "rate"};
    Fact<double> slowestRateHertz{this, "slowest_rate"};
    Fact<qint64> windowSamples{this, "window_samples"};
    Fact<double> noiseRatio{this, "noise"};
    Fact<bool> usesGyroscope{this, "uses_gyroscope"};
    Fact<bool> usesGravity{this, "uses_gravity"};
    Fact<bool> convertedUnits{this, "converted_units"};

    Fact<double> accuracy{this, "accuracy", notANumber};
    Fact<double> paperAccuracy{this, "paper_accuracy", notANumber};
    Fact<qint64> labelledWindows{this, "labelled_windows", 0};
};

inline const ActivitySchema activitySchema;

inline bool wasModelTested(const EntryInfo& result) {
    return activitySchema.accuracy.isIn(result);
}

} // namespace wayglass
