#include "core/analysis/precision_recall_table.h"

namespace wayglass {

Table precisionRecallTable(const QMap<QString, PrecisionRecall>& curves) {
    QStringList methods;
    std::vector<PrecisionRecall::Step> steps;
    for (const auto& [method, curve] : curves.asKeyValueRange()) {
        methods += QStringList(qsizetype(curve.steps.size()), method);
        steps.insert(steps.end(), curve.steps.begin(), curve.steps.end());
    }
    const auto& schema = anyScoredResult.curves;
    return schema.make(schema.method.fromText(methods), schema.recall.from(steps, &PrecisionRecall::Step::recall),
                       schema.precision.from(steps, &PrecisionRecall::Step::precision));
}

} // namespace wayglass
