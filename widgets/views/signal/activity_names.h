#pragma once

#include "core/model/selection.h"
#include "widgets/common/theme.h"

namespace wayglass {

inline Ink activityInk(const QStringList& activities, const QString& activity) {
    return seriesInk(std::max<qsizetype>(activities.indexOf(activity), 0));
}

/// A feature's id in words.
QString featureTitle(const QString& id);
/// Parts of a subtitle, without those that are empty.
QString joinedCaption(QStringList parts);

/// Says so if times are selected and the recording has none of them.
QString remarkOnUnrecordedTimes(const Selection& selection, bool isAnyRecorded);

/// "18 s from 2 Sep 11:33:45".
QString stretchText(Instant start, double seconds, const Clock& clock);

} // namespace wayglass
