#include "core/store/wiping_vfs.h"

#include <algorithm>
#include <sqlite3.h>
#include <string_view>
#include <vector>

namespace wayglass {

namespace {

sqlite3_vfs* systemFiles() {
    return sqlite3_vfs_find(nullptr);
}

bool writeZeros(sqlite3_file& file, sqlite3_int64 from, sqlite3_int64 to) {
    static const std::vector<char> zeros(1 << 16);
    for (sqlite3_int64 offset = from; offset < to; offset += std::ssize(zeros)) {
        const auto count = int(std::min<sqlite3_int64>(std::ssize(zeros), to - offset));
        if (file.pMethods->xWrite(&file, zeros.data(), count, offset) != SQLITE_OK)
            return false;
    }
    return file.pMethods->xSync(&file, SQLITE_SYNC_NORMAL) == SQLITE_OK;
}

void wipeJournal(const char* path) {
    constexpr sqlite3_int64 headerBytes = 28;
    sqlite3_vfs* const system = systemFiles();
    std::vector<std::max_align_t> storage(system->szOsFile / sizeof(std::max_align_t) + 1);
    auto* const file = reinterpret_cast<sqlite3_file*>(storage.data());
    sqlite3_int64 size = 0;
    const bool isOpen =
        system->xOpen(system, path, file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_MAIN_JOURNAL, nullptr) == SQLITE_OK;
    // The header reaches the disk first. That ends the transaction, so no crash can roll back from half a journal.
    if (isOpen && file->pMethods->xFileSize(file, &size) == SQLITE_OK && writeZeros(*file, 0, headerBytes))
        writeZeros(*file, headerBytes, size);
    if (file->pMethods)
        file->pMethods->xClose(file);
}

int wipeAndDelete(sqlite3_vfs*, const char* path, int syncsFolder) {
    if (std::string_view(path).ends_with("-journal"))
        wipeJournal(path);
    return systemFiles()->xDelete(systemFiles(), path, syncsFolder);
}

} // namespace

const char* wipingFileSystem() {
    static sqlite3_vfs* const registered = [] {
        static sqlite3_vfs wiping = *systemFiles();
        wiping.zName = "wayglass-wiping";
        wiping.xDelete = wipeAndDelete;
        sqlite3_vfs_register(&wiping, 0);
        return &wiping;
    }();
    return registered->zName;
}

} // namespace wayglass
