#include "core/io/listings.h"

#include "core/model/rows.h"

#include <QHash>
#include <QSet>

namespace wayglass {

namespace {

/// Equal for rows with equal cells in these columns.
QStringList cellsOf(const Table& table, const QStringList& columns, Row row) {
    QStringList cells;
    for (const QString& name : columns) {
        const Column* column = table.find(name);
        if (!column || column->isMissing(row))
            cells << QString();
        else
            cells << (column->isCoded() ? column->label(row) : QString::number(column->number(row), 'g', 17));
    }
    return cells;
}

QStringList columnNames(const Table& table) {
    QStringList names;
    std::ranges::transform(table.columns, std::back_inserter(names), &Column::name);
    return names;
}

/// Places are matched to a log whatever their letter case, and a person's key has one spelling.
QString listedId(const Table& listing, Row row) {
    return listing.columns.front().label(row).toCaseFolded();
}

/// For each newer row, the earlier one's value.
Column carriedOver(const Column& earlier, const std::vector<Row>& earlierRows) {
    Column carried{.name = earlier.name, .type = earlier.type, .labels = earlier.labels};
    carried.appendMissing(earlierRows.size());
    earlier.withValues([&](auto values) {
        for (std::size_t row = 0; row < earlierRows.size(); ++row)
            if (earlierRows[row] != noCode)
                (carried.*values)[row] = (earlier.*values)[earlierRows[row]];
    });
    return carried;
}

void inheritCells(Table& newer, const Table& earlier, const std::vector<Row>& earlierRows) {
    for (const Column& column : earlier.columns) {
        const auto isSame = [&](const Column& own) { return own.name.compare(column.name, Qt::CaseInsensitive) == 0; };
        const auto own = std::ranges::find_if(newer.columns, isSame);
        Column carried = carriedOver(column, earlierRows);
        if (own == newer.columns.end()) {
            newer.add(std::move(carried));
            continue;
        }
        own->name = column.name;
        if (column.type == ColumnType::Real && (column.name == "lat" || column.name == "lon"))
            for (std::size_t row = 0; row < own->size(); ++row)
                own->reals[row] = own->isMissing(row) ? carried.reals[row] : own->reals[row];
    }
}

} // namespace

void sortListing(Table& listing) {
    const QStringList columns = columnNames(listing);
    QSet<QStringList> seen;
    std::vector<Row> rows;
    for (auto row = Row(listing.rowCount()); row-- > 0;) {
        const qsizetype distinct = seen.size();
        seen << cellsOf(listing, columns, row);
        if (seen.size() > distinct)
            rows.push_back(row);
    }
    const std::vector<Code>& ids = listing.columns.front().codes;
    std::ranges::sort(rows, {}, [&](Row row) { return std::pair(ids[row], row); });
    listing = takeRows(listing, rows);
}

qint64 addEarlierRows(Table& newer, const Table& earlier) {
    QHash<QString, Row> lastEarlierRow;
    for (Row row = 0; row < earlier.rowCount(); ++row)
        lastEarlierRow.insert(listedId(earlier, row), row);
    QSet<QString> renewed;
    std::vector<Row> earlierRows;
    for (Row row = 0; row < newer.rowCount(); ++row) {
        renewed << listedId(newer, row);
        earlierRows.push_back(lastEarlierRow.value(listedId(newer, row), noCode));
    }
    inheritCells(newer, earlier, earlierRows);

    const QStringList columns = columnNames(newer);
    QSet<QStringList> newerRows;
    for (Row row = 0; row < newer.rowCount(); ++row)
        newerRows << cellsOf(newer, columns, row);
    const auto isRenewed = [&](Row row) { return renewed.contains(listedId(earlier, row)); };
    const auto isReplaced = [&](Row row) {
        return isRenewed(row) && !newerRows.contains(cellsOf(earlier, columns, row));
    };
    const qint64 replaced = std::ssize(rowsWhere(earlier, isReplaced));
    newer = concatenate({takeRows(earlier, rowsWhere(earlier, std::not_fn(isRenewed))), newer});
    return replaced;
}

} // namespace wayglass
