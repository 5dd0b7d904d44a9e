#pragma once

#include "core/store/project.h"

#include <QSet>

namespace wayglass {

/// The kinds of annotation: see docs/project-file.md.
namespace annotations {
inline constexpr QLatin1StringView activityLabel("activity-label");
inline constexpr QLatin1StringView checkInList("check-in-list");
inline constexpr QLatin1StringView clusterName("cluster-name");
inline constexpr QLatin1StringView followUp("follow-up");
inline constexpr QLatin1StringView match("match");
inline constexpr QLatin1StringView pin("pin");
inline constexpr QLatin1StringView place("place");
inline constexpr QLatin1StringView report("report");
} // namespace annotations

/// Signs, dates and stores it. Throws Error if it is about somebody who has been erased since it was asked for.
void annotate(Project& project, Annotation annotation);

/// Throws Error if one of these pseudonyms is that of an erased person.
void refuseErased(const Project& project, const QStringList& pseudonyms);

/// For people whose keys have changed, from the old key to the new. What is about an old key that somebody still has
/// is copied, since it may have meant either; a pin goes by whether it shows one of `movedEntries`.
void followKeys(Project& project, const QHash<QString, QString>& newKeys, const QSet<QString>& keysStillUsed,
                const QStringList& movedEntries);

} // namespace wayglass
