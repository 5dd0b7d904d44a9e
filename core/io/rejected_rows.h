#pragma once

#include "core/model/table.h"

namespace wayglass {

/// The table of a data set that lists the rows which were set aside, by file, line and the id of their flaw.
inline constexpr QLatin1StringView rejectedTableName("rejected");

/// Its column for the person whom a whole file is about, so that the file's name is erased with them.
inline constexpr QLatin1StringView fileOwnerColumn("owner");

/// The table as it is shown: with the reasons in the reader's language, and without the owners.
Table wordedRejections(Table rejected);

QString rejectionColumnTitle(const QString& column);

} // namespace wayglass
