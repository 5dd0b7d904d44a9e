#pragma once

#include "core/model/entry.h"
#include "widgets/common/theme.h"

namespace wayglass {

/// The activities of a result, in the order of its matrix, which is that of their colours too. None for a data set.
QStringList activitiesOf(const Entry& entry);

inline Ink activityInk(const QStringList& activities, const QString& activity) {
    return seriesInk(std::max<qsizetype>(activities.indexOf(activity), 0));
}

/// A feature's id in words.
QString featureTitle(const QString& id);
/// "18 s from 2 Sep 11:33:45".
QString stretchText(Instant start, double seconds, const Clock& clock);

} // namespace wayglass
