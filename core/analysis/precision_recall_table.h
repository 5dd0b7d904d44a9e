#pragma once

#include "core/learn/curves.h"
#include "core/model/table.h"

#include <QMap>

namespace wayglass {

/// The table `precision_recall`: method, recall, precision.
Table precisionRecallTable(const QMap<QString, PrecisionRecall>& curves);

} // namespace wayglass
