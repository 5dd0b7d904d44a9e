#pragma once

#include "core/views/view_input.h"

namespace wayglass {

/// A table that is listed for an entry, in the window and by `table`.
struct TableType {
    const TableSchema* schema = nullptr;
    /// Without it, the rows are those of the stored table that the selection covers. One that takes a stored table's
    /// name gives that table while nothing is selected.
    Table (*derive)(const ViewInput&) = nullptr;
    /// Of a derived table.
    Follows follows;
    bool readsPageState = false;
    /// Without it, the input's entry has only its info.
    bool needsTables = true;
    /// Its columns, where it takes the name of a stored table that has others.
    QStringList (*columnsInPlaceOf)(QStringList stored) = nullptr;
};

/// Some rows of a table, before any rule for exports. A plain value.
struct ListedRows {
    /// Keeps the table alive.
    EntryPtr entry;
    const Table* table = nullptr;
    std::vector<Row> rows;
    /// Those of them whom the entry has.
    qsizetype selectedPeople = 0;
    /// What of the selection has no effect.
    QString remark;
};

/// Of a table that was derived from an entry.
ListedRows allRowsOf(const EntryInfo& entry, Table table);

enum class Loading { WholeEntry, OnlyTheTable };

/// For a worker thread.
ListedRows listRows(const Library& library, const EntryInfo& entry, const TableType& type, const Focus& focus,
                    const Progress& progress, Loading loading = Loading::WholeEntry);

} // namespace wayglass
