#pragma once

#include "core/analysis/activity/activity_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The stretches on which a model was tested, by the cells of its matrix. The input must outlive it.
class TestedStretches {
public:
    explicit TestedStretches(const ViewInput& input);

    const Table& table() const { return m_table; }

    /// In the order of the matrix; none if the model was not tested.
    const QStringList& classes() const { return m_classes; }

    /// Without a value for a stretch that has no label.
    std::optional<std::pair<int, int>> cellOf(Row stretch) const { return m_cells.cellOf(stretch); }

    const std::optional<std::pair<int, int>>& chosen() const { return m_chosen; }

    /// Those of the selected people that reach into the selected times.
    std::vector<Row> selected() const;
    /// Those of them in the chosen cell, or all if there is none.
    std::vector<Row> inChosenCell() const;

private:
    const ViewInput& m_input;
    const Table& m_table;
    QStringList m_classes;
    SampleClasses m_cells;
    std::optional<std::pair<int, int>> m_chosen;
};

/// The activities of a result's matrix, in its order; none if the model was not tested.
QStringList testedActivities(const Entry& result);

} // namespace wayglass
