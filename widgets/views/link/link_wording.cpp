#include "widgets/views/link/link_wording.h"

#include "core/analysis/link/link_schema.h"
#include "core/base/tr.h"

namespace wayglass {

QString sideTitle(const EntryInfo& result, int side) {
    if (result[linkSchema.isSplit])
        return side == 0 ? Tr::tr("First half") : Tr::tr("Second half");
    return result.inputs.value(side == 0 ? "data" : "other");
}

QString confidenceText(double confidence) {
    if (confidence > 0.99)
        return "> " + percentText(0.99);
    return confidence < 0.01 ? "< " + percentText(0.01) : percentText(confidence);
}

QString cellSizeText(qint64 metres) {
    if (metres == 0)
        return Tr::tr("As recorded");
    if (metres < 1000)
        return QString::number(metres) + ' ' + Tr::tr("m");
    return QString::number(double(metres) / 1000) + ' ' + Tr::tr("km");
}

QString timeStepText(qint64 hours) {
    if (hours == 0)
        return Tr::tr("Exact times");
    return hours == 24 ? Tr::tr("Times to the day") : Tr::tr("Times to %1 days").arg(hours / 24);
}

} // namespace wayglass
