#pragma once

#include "core/analysis/analysis.h"
#include "core/store/project.h"

namespace wayglass {

/// The newest entry that an analysis takes as its data; empty if there is none. Stays are left to the user to choose.
QString suggestData(const Analysis& analysis, const std::vector<EntryInfo>& entries);

/// For each optional input that is not among the `chosen`, the newest entry that surely belongs with those, or an empty
/// name. Only entries with an id above `after` are considered. It reads the project's file.
QMap<QString, QString> suggestInputs(const Project& project, const std::vector<EntryInfo>& entries,
                                     const Analysis& analysis, const QMap<QString, QString>& chosen, qint64 after = 0);

} // namespace wayglass
