#include "core/analysis/precision_recall_table.h"

namespace wayglass {

Table precisionRecallTable(const QMap<QString, PrecisionRecall>& curves) {
    QStringList methods;
    std::vector<PrecisionRecall::Step> steps;
    for (const auto& [method, curve] : curves.asKeyValueRange()) {
        methods += QStringList(qsizetype(curve.steps.size()), method);
        steps.insert(steps.end(), curve.steps.begin(), curve.steps.end());
    }
    Table table{"precision_recall"};
    table.add(textColumn("method", methods),
              makeColumn<ColumnType::Real>("recall", steps, &PrecisionRecall::Step::recall),
              makeColumn<ColumnType::Real>("precision", steps, &PrecisionRecall::Step::precision));
    return table;
}

} // namespace wayglass
