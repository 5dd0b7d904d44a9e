#pragma once

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The people whom a view draws. It draws only those whose cluster is among its `clusters`.
struct ClusteredPeople : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    IntegerField cluster{this, "cluster"};
    IntegerField isSelected{this, "is_selected"};
};

/// In the order of the table `people`.
inline const struct HabitDots : ClusteredPeople {
    using ClusteredPeople::ClusteredPeople;
    RealField x{this, "x"};
    RealField y{this, "y"};
} habitDots{"dots", Grain::PerPerson};

/// In the order of the rows and columns of the table `similarity`.
inline const ClusteredPeople comparedPeople{"compared", Grain::PerPerson};

/// `habitDots` and `clusters`.
std::vector<Table> embeddingNumbers(const ViewInput& input);
std::vector<Table> eigenvectorNumbers(const ViewInput& input);
/// `similarity`, `comparedPeople` and `clusters`.
std::vector<Table> similarityNumbers(const ViewInput& input);
/// `clusters`.
std::vector<Table> stabilityNumbers(const ViewInput& input);

/// Of the roster's columns, the one that the focus colours or groups by, or else the one that fits best.
QString comparedRosterColumn(const EntryInfo& result, const Focus& focus);
/// What `Focus::colourBy` holds for a column of the result's roster.
QString colouringByRosterColumn(const EntryInfo& result, const QString& column);
/// That column's rows of `confusion` and `agreement`, and `clusters`.
std::vector<Table> rosterConfusionNumbers(const ViewInput& input);

} // namespace wayglass
