#pragma once

namespace wayglass {

/// The name of an SQLite file system that overwrites a rollback journal before it deletes it. A journal holds every
/// page as it was before a change, so an erased id would otherwise stay on the disk.
const char* wipingFileSystem();

} // namespace wayglass
