#pragma once

#include "core/learn/confusion.h"
#include "widgets/charts/matrix_view.h"

namespace wayglass {

/// Actual classes down and predicted ones across, with recall and precision at the edges. `countLine` words the count
/// of a cell, as "Legs: %1" does. Cells hold shares of their row, or the counts themselves.
std::shared_ptr<MatrixView> makeConfusionView(const Confusion& confusion, const QStringList& classes,
                                              const QString& countLine, bool showsCounts = false);

/// The focus's cell if a matrix of so many classes has it.
std::optional<std::pair<int, int>> chosenCell(const Focus& focus, qsizetype classes);

/// Marks the focus's cell, and lets a click choose or release one. `follow` adds to the focus after either.
void makeCellsSelectable(MatrixView& matrix, const Focus& focus, const Selector& follow = {});

} // namespace wayglass
