#pragma once

#include "core/analysis/confusion_table.h"
#include "core/views/chosen_cell.h"
#include "widgets/charts/matrix_view.h"

namespace wayglass {

/// Such as "typing, taken for browsing".
QString confusionCellTitle(const QStringList& classes, int actual, int predicted);

/// Actual classes down and predicted ones across, with recall and precision at the edges. `countLine` words the count
/// of a cell, as "Legs: %1" does. Cells hold shares of their row, or the counts themselves, and stay blank
/// where they are withheld.
std::shared_ptr<MatrixView> makeConfusionView(const ConfusionCells& cells, const QStringList& classes,
                                              const QString& countLine, bool showsCounts = false);

/// Marks the focus's cell, and lets a click choose or release one. `follow` adds to the focus after either.
void makeCellsSelectable(MatrixView& matrix, const Focus& focus, const Selector& follow = {});

} // namespace wayglass
