#pragma once

#include "core/base/progress.h"
#include "core/model/table.h"

#include <string>

class QIODevice;

namespace wayglass {

using WriteText = std::function<void(std::string_view)>;

/// Throws Error when the device fails.
WriteText writerTo(QIODevice& out);

/// Spells a table's cells for a text format. The table and clock must outlive it.
class CellSpeller {
public:
    CellSpeller(const Table& table, const Clock& clock, const std::function<std::string(const QString&)>& spellLabel);

    /// The cell must not be missing. Numbers have the fewest digits that read back the same.
    void append(std::string& out, std::size_t column, std::size_t row) const;

private:
    const Table& m_table;
    const Clock& m_clock;
    std::vector<std::vector<std::string>> m_labels;
};

/// Spells rows on all cores, and writes them in order.
void writeRows(std::size_t rows, const std::function<void(std::string& out, std::size_t row)>& appendRow,
               const WriteText& write, const Progress& progress);

} // namespace wayglass
