#include "tests/fuzz/harness.h"

#include "core/base/parallel.h"
#include "core/io/data_set.h"
#include "tests/support/sheet_rows.h"

#include <QTemporaryDir>

namespace wayglass {

void check(bool holds) {
    if (!holds)
        std::abort();
}

QString writeInput(const QString& name, std::string_view bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    check(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly));
    file.write(bytes.data(), qint64(bytes.size()));
    return file.fileName();
}

void importWhole(const std::vector<Source>& sources, ImportOptions options) {
    options.zone = "UTC";
    const Entry data = readDataSet(sources, options, {});
    const EntryInfo& info = data.info;
    check(info.count("read") == info.count("kept") + info.count("duplicate") + info.count("rejected"));
    for (const Table& table : data.tables)
        for (const Column& column : table.columns)
            check(column.size() == table.rowCount() && std::ranges::all_of(column.codes, [&](Code code) {
                      return code == noCode || code < column.labels.size();
                  }));
}

void checkSameRows(const Sheet& first, const Sheet& second) {
    check(rowsOf(first) == rowsOf(second));
}

} // namespace wayglass

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        wayglass::withThreads(1, [&] { wayglass::fuzzOne({reinterpret_cast<const char*>(data), size}); });
    } catch (const wayglass::Error&) {
        return 0;
    }
    return 0;
}
