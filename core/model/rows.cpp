#include "core/model/rows.h"

namespace wayglass {

namespace {

constexpr std::size_t rowsPerBatch = 1 << 18;

Column takeValues(const Column& source, std::span<const Row> rows, const Progress& progress) {
    Column taken{.name = source.name, .type = source.type, .labels = source.labels};
    source.withValues([&](auto values) {
        (taken.*values).resize(rows.size());
        forEachIndex(rows.size(), rowsPerBatch, progress,
                     [&](std::size_t row) { (taken.*values)[row] = (source.*values)[rows[row]]; });
    });
    return taken;
}

void appendValues(Column& target, const Column& source) {
    const std::size_t first = target.size();
    source.withValues([&](auto values) {
        (target.*values).insert((target.*values).end(), (source.*values).begin(), (source.*values).end());
    });
    // What one file shows to be private stays private in the whole.
    target.type = std::max(target.type, source.type);
    if (target.labels.isEmpty())
        target.labels = source.labels;
    if (target.labels.isSharedWith(source.labels))
        return;
    const auto shift = Code(target.labels.size());
    for (std::size_t row = first; row < target.codes.size(); ++row)
        if (target.codes[row] != noCode)
            target.codes[row] += shift;
    target.labels += source.labels;
}

} // namespace

Table takeRows(const Table& table, std::span<const Row> rows, const Progress& progress) {
    Table taken{.name = table.name, .bulk = table.bulk, .schema = table.schema};
    for (const Column& column : table.columns)
        taken.add(takeValues(column, rows, progress.part(0, 0)));
    return taken;
}

Table keepRows(const Table& table, std::span<const Row> rows, const Progress& progress) {
    Table part = takeRows(table, rows, progress);
    forEachIndex(part.columns.size(), 1, progress.part(0, 0),
                 [&](std::size_t column) { part.columns[column].tidyLabels(); });
    return part;
}

void replaceColumn(Table& table, Column column) {
    const auto replaced = std::ranges::find(table.columns, column.name, &Column::name);
    ensure(replaced != table.columns.end(), "only a column that a table has is replaced");
    *replaced = std::move(column);
}

std::vector<Row> rowsWhere(const Table& table, const std::function<bool(Row)>& keep) {
    std::vector<Row> rows;
    for (Row row = 0, count = table.rowCount(); row < count; ++row)
        if (keep(row))
            rows.push_back(row);
    return rows;
}

Ragged<Row> rowsByCode(const Column& column) {
    return groupIndices(column.size(), column.labels.size(), [&](std::size_t row) { return column.codes[row]; });
}

std::vector<Row> rowsOfSortedCode(const Column& column, Code code) {
    const auto found = std::ranges::equal_range(column.codes, code);
    std::vector<Row> rows(code == noCode ? 0 : found.size());
    std::iota(rows.begin(), rows.end(), Row(found.begin() - column.codes.begin()));
    return rows;
}

Table concatenate(std::vector<Table> parts, const Progress& progress) {
    if (parts.empty())
        return {};
    Table whole{.name = parts.front().name, .bulk = parts.front().bulk, .schema = parts.front().schema};
    std::vector<std::size_t> rowCounts;
    for (const Table& part : parts) {
        rowCounts.push_back(part.rowCount());
        for (const Column& column : part.columns)
            if (!whole.find(column.name))
                whole.add(Column{.name = column.name, .type = column.type});
    }
    const std::size_t total = std::reduce(rowCounts.begin(), rowCounts.end());
    forEachIndex(whole.columns.size(), 1, progress, [&](std::size_t index) {
        Column& target = whole.columns[index];
        target.withValues([&](auto values) { (target.*values).reserve(total); });
        for (std::size_t part = 0; part < parts.size(); ++part) {
            progress.check();
            const auto source = std::ranges::find(parts[part].columns, target.name, &Column::name);
            if (source == parts[part].columns.end()) {
                target.appendMissing(rowCounts[part]);
                continue;
            }
            appendValues(target, *source);
            source->withValues([&](auto values) { std::exchange((*source).*values, {}); });
        }
        target.tidyLabels();
    });
    return whole;
}

void removeRows(Column& column, std::span<const Row> rows) {
    if (rows.empty())
        return;
    column.withValues([&](auto values) {
        auto& cells = column.*values;
        auto kept = cells.begin() + rows.front();
        for (std::size_t index = 0; index < rows.size(); ++index)
            kept = std::copy(cells.begin() + rows[index] + 1,
                             index + 1 < rows.size() ? cells.begin() + rows[index + 1] : cells.end(), kept);
        cells.erase(kept, cells.end());
    });
}

} // namespace wayglass
