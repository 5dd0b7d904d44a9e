#pragma once

#include <QString>

#include <vector>

namespace wayglass {

class Database;

/// Keeps copies of entries in the connection's memory, still compressed, so that a change can be undone. Nothing of
/// them is in the file, and they end with the connection.
void shelveEntry(const Database& database, qint64 entryId);
/// Puts an entry back, with the id that it had. False if it is not shelved.
bool restoreEntry(const Database& database, qint64 entryId, const QString& name);

void clearShelf(const Database& database, const std::vector<qint64>& exceptEntries);

} // namespace wayglass
