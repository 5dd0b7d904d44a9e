#pragma once

#include "core/base/ragged.h"
#include "core/model/table.h"

namespace wayglass {

/// The given rows, in the given order.
Table takeRows(const Table& table, std::span<const Row> rows, const Progress& progress = {});

/// As `takeRows`, and without the labels that only other rows had.
Table keepRows(const Table& table, std::span<const Row> rows, const Progress& progress = {});

std::vector<Row> rowsWhere(const Table& table, const std::function<bool(Row)>& keep);

/// The rows that hold each of a coded column's labels.
Ragged<Row> rowsByCode(const Column& column);

/// The rows that hold a code, in a column that is sorted by its codes.
std::vector<Row> rowsOfSortedCode(const Column& column, Code code);

/// One table after another. Columns are matched by name, and are missing where a part lacks them.
Table concatenate(std::vector<Table> parts, const Progress& progress = {});

/// Takes the place of the column of its name, which the table must have.
void replaceColumn(Table& table, Column column);

/// `rows` must be in rising order.
void removeRows(Column& column, std::span<const Row> rows);

} // namespace wayglass
