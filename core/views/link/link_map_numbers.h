#pragma once

#include "core/analysis/link/link_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// A row for each side that was seen in a cell, in order of cell.
struct CellsBySide : TableSchema {
    using TableSchema::TableSchema;
    IntegerField cell{this, "cell"};
    /// The mean of the cell's records.
    RealField lat{this, "lat"};
    RealField lon{this, "lon"};
    SideField side{this};
};

inline const struct OverlapCells : CellsBySide {
    using CellsBySide::CellsBySide;
    HeadCountField people{this, "people"};
} overlapCells{"overlap", Grain::AggregateOfSelection};

inline const struct PairCells : CellsBySide {
    using CellsBySide::CellsBySide;
    PersonField person{this, "person"};
    IntegerField days{this, "days"};
} pairCells{"pair_cells", Grain::PerPerson};

/// The cells of the selected pair, or else those in which the selected people or everybody were seen.
std::vector<Table> linkMapNumbers(const ViewInput& input);

} // namespace wayglass
