#include "core/views/activity/tested_stretches.h"

#include "core/views/chosen_cell.h"
#include "core/views/selected_rows.h"

namespace wayglass {

TestedStretches::TestedStretches(const ViewInput& input)
    : m_input(input), m_table(input.entry[activitySchema.stretches]), m_classes(testedActivities(input.entry)),
      m_cells(m_table[activitySchema.stretches.actual], m_table[activitySchema.stretches.activity], m_classes),
      m_chosen(chosenCell(input.focus, m_classes.size())) {}

std::vector<Row> TestedStretches::selected() const {
    return selectedRows(m_input, m_table);
}

std::vector<Row> TestedStretches::inChosenCell() const {
    std::vector<Row> rows = selected();
    if (m_chosen)
        std::erase_if(rows, [&](Row stretch) { return cellOf(stretch) != m_chosen; });
    return rows;
}

QStringList testedActivities(const Entry& result) {
    const auto& schema = activitySchema.confusion;
    return wasModelTested(result.info) ? schema.classesIn(result[schema]) : QStringList();
}

} // namespace wayglass
