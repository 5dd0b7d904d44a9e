#include "core/views/table_type.h"

#include "core/base/ensure.h"
#include "core/base/ragged.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

EntryPtr loadFor(const TableType& type, const Library& library, const EntryInfo& entry, Loading loading,
                 const Progress& progress) {
    if (!type.needsTables)
        return std::make_shared<Entry>(entry);
    if (!type.derive && loading == Loading::OnlyTheTable)
        return library.loadTable(entry, *type.schema, progress);
    return library.load(entry);
}

} // namespace

ListedRows allRowsOf(const EntryInfo& entry, Table table) {
    auto holder = std::make_shared<Entry>(entry);
    const Table& held = holder->tables.emplace_back(std::move(table));
    return {holder, &held, indicesBelow(held.rowCount())};
}

ListedRows listRows(const Library& library, const EntryInfo& entry, const TableType& type, const Focus& focus,
                    const Progress& progress, Loading loading) {
    const Focus narrowed = narrowedTo(entry, focus, library);
    const EntryPtr loaded = loadFor(type, library, entry, loading, progress);
    const ViewInput input{library, *loaded, narrowed, progress};
    ListedRows listed;
    if (type.derive) {
        listed = allRowsOf(entry, type.derive(input));
        ensure(listed.table->schema == type.schema, "a derived table has the schema that its type declares");
        listed.remark = whatIsNotFollowed(focus, narrowed, type.follows);
    } else {
        listed = {loaded, &(*loaded)[*type.schema]};
        listed.rows = selectedRows(input, *listed.table);
        listed.remark = whatIsNotFollowed(focus, narrowed, followsByColumns(input, *listed.table));
    }
    listed.selectedPeople = narrowed.people.size();
    return listed;
}

} // namespace wayglass
