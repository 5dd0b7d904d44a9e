#include "core/views/table_type.h"

#include "core/analysis/analysis.h"
#include "core/base/ensure.h"
#include "core/base/ragged.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

/// A type that only narrows a stored table need not load the others while there is nothing to narrow it to.
bool givesStoredTable(const TableType& type, const EntryInfo& entry, const Focus& focus) {
    const bool onlyNarrows = type.follows.people && !type.columnsInPlaceOf &&
                             schemaOf(entry).tableCalled(type.schema->name()) == type.schema;
    return onlyNarrows && type.schema->summaryIn(entry) && focus.isEverything() && focus.page == PageState();
}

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
    if (type.derive && givesStoredTable(type, entry, focus))
        return listRows(library, entry, {type.schema}, focus, progress, loading);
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
