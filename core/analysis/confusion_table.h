#pragma once

#include "core/learn/confusion.h"
#include "core/model/table.h"

namespace wayglass {

/// The table `confusion`: `actual`, and the predicted class and the count under the names given.
Table confusionTable(const Confusion& confusion, const QStringList& classes, const QString& predictedColumn,
                     const QString& countColumn);

/// Reads such a table back, with its classes in order.
std::pair<Confusion, QStringList> confusionIn(const Table& table);

} // namespace wayglass
