#pragma once

#include <cstdint>

namespace wayglass {

class Database;

/// "WAYG".
inline constexpr std::int64_t applicationId = 0x57415947;
/// A change to the schema, the blocks or a stored table's meaning needs a new version and a migration.
inline constexpr std::int64_t formatVersion = 2;
/// A project stays at version 1, which older releases open, until it holds an image.
inline constexpr std::int64_t versionWithImages = 2;

void createSchema(const Database& database);
/// Migrates from version 1, within the caller's transaction.
void addImagesToSchema(const Database& database);

} // namespace wayglass
