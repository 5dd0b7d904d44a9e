#pragma once

#include "core/analysis/confusion_table.h"
#include "core/analysis/movement/legs_schema.h"
#include "core/model/data_schema.h"

namespace wayglass {

struct TravelModeSchema : ResultSchema {
    /// Of the tracks that the model was applied to, or else the labelled ones that it was tested on.
    struct Legs : LegsTable {
        using LegsTable::LegsTable;
        /// The label, where `mode` is what the model says.
        TravelModeField actual{this, "actual"};
        RealField confidence{this, "confidence"};
        IntegerField leg{this, "leg"};
    } legs{this, "legs", Grain::PerPerson};

    /// Some of each leg's fixes, in order of leg.
    struct Paths : TableSchema {
        using TableSchema::TableSchema;
        IntegerField leg{this, "leg"};
        RealField lat{this, "lat"};
        RealField lon{this, "lon"};
    } paths{this, "paths", Grain::PerPerson};

    SampleConfusionSchema confusion{this, "mode", "legs", Grain::Impersonal};

    Fact<qint64> labelledLegs{this, "labelled_legs"};
    /// Those with labelled legs.
    Fact<qint64> people{this, "people"};
    Fact<qint64> copiesLeftOut{this, "copies_left_out"};
    Fact<qint64> legCount{this, "legs"};
    /// Only if there was somebody to hold out.
    Fact<double> accuracy{this, "accuracy", notANumber};
};

inline const TravelModeSchema travelModeSchema;

/// Whether a result's legs are of other tracks than those that its model was tested on.
inline bool isAppliedToOtherTracks(const EntryInfo& result) {
    return result.inputs.contains("apply");
}

} // namespace wayglass
