#include "widgets/views/traits/worded_differences.h"

#include "core/analysis/traits/traits_schema.h"
#include "core/base/tr.h"
#include "widgets/panels/duration_text.h"

namespace wayglass {

namespace {

QString describeMeasure(HabitMeasureKind kind, const QString& activity, const QString& detail) {
    switch (kind) {
    case HabitMeasureKind::Share:
        return Tr::tr("Share of %1").arg(activity);
    case HabitMeasureKind::Duration:
        return Tr::tr("Length of %1").arg(activity);
    case HabitMeasureKind::TimeOfDay:
        return Tr::tr("%1 at %2 h").arg(activity, detail);
    case HabitMeasureKind::Transition:
        break;
    }
    return activity + " → " + detail;
}

QString describeMean(HabitMeasureKind kind, double mean) {
    return kind == HabitMeasureKind::Duration ? briefDurationText(mean) : percentText(mean);
}

} // namespace

Table differencesInWords(const ViewInput& input) {
    const auto& stored = traitsSchema.differences;
    const Table& all = input.entry[stored];
    const EnumColumn<HabitMeasureKind> kinds = all[stored.measure];
    QStringList measures;
    QStringList highest;
    QStringList lowest;
    for (Row row = 0; row < all.rowCount(); ++row) {
        measures << describeMeasure(kinds[row], all[stored.activity].label(row), all[stored.detail].label(row));
        highest << describeMean(kinds[row], all[stored.highestMean][row]);
        lowest << describeMean(kinds[row], all[stored.lowestMean][row]);
    }
    const auto& schema = wordedDifferences;
    return schema.make(schema.measure.fromText(measures), schema.highest.copyOf(all[stored.highest]),
                       schema.highestMean.fromText(highest), schema.lowest.copyOf(all[stored.lowest]),
                       schema.lowestMean.fromText(lowest), schema.explained.from(all[stored.explained]));
}

} // namespace wayglass
