#pragma once

#include <cstdint>

namespace wayglass {

class Database;

/// "WAYG".
inline constexpr std::int64_t applicationId = 0x57415947;
/// A change to the schema, the blocks or a stored table's meaning needs a new version and a migration.
inline constexpr std::int64_t formatVersion = 3;

void createSchema(const Database& database);

/// Adds the tables and settings that an earlier format lacks, within the caller's transaction.
void upgradeSchema(const Database& database);

} // namespace wayglass
