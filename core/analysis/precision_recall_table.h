#pragma once

#include "core/learn/curves.h"
#include "core/model/data_schema.h"
#include "core/model/table.h"

#include <QMap>

namespace wayglass {

/// What a result has that was scored against known pairs.
struct ScoredSchema : ResultSchema {
    struct Curves : TableSchema {
        using TableSchema::TableSchema;
        TextField method{this, "method"};
        RealField recall{this, "recall"};
        RealField precision{this, "precision"};
    } curves{this, "precision_recall", Grain::Impersonal, Presence::Optional};

    /// By the id of the method.
    Fact<QJsonObject> averagePrecision{this, "average_precision", {}};
};

inline const ScoredSchema anyScoredResult;

/// The table `precision_recall`: method, recall, precision.
Table precisionRecallTable(const QMap<QString, PrecisionRecall>& curves);

} // namespace wayglass
