#include "widgets/tables/table_model.h"

#include "core/base/ragged.h"
#include "core/io/export/table_writer.h"
#include "widgets/common/controls.h"

namespace wayglass {

namespace {

constexpr std::ptrdiff_t rowsPerPage = 20'000;

/// Each of a coded column's labels as it is shown.
QStringList shownLabels(const Listing& listing, int position, const Progress& progress) {
    const Column& column = (*listing.table)[listing.columns[position].name];
    QStringList labels(column.labels.size());
    for (const Row row : listing.rows) {
        if (!column.isMissing(row) && labels.at(column.codes[row]).isNull()) {
            progress.check();
            labels[column.codes[row]] = listing.text(row, position);
        }
    }
    return labels;
}

} // namespace

QString Listing::text(Row row, int position) const {
    const Column& column = (*table)[columns[position].name];
    if (column.isMissing(row))
        return {};
    if (columns[position].format)
        return columns[position].format(column, row);
    if (column.isCoded())
        return disclosure.label(column, column.codes[row]);
    if (column.type == ColumnType::Time)
        return clock.format(column.integers[row], column.integers[row] % microsPerSecond == 0
                                                      ? "yyyy-MM-dd HH:mm:ss"
                                                      : "yyyy-MM-dd HH:mm:ss.zzz");
    return column.type == ColumnType::Real ? QString::number(column.reals[row], 'g', 10)
                                           : QString::number(column.integers[row]);
}

QString Listing::copiedText(const std::vector<Row>& copied) const {
    const Exporter rules = exporter();
    QStringList lines;
    for (const Row row : rules.showable(*table, copied)) {
        QStringList cells;
        for (int position = 0; position < std::ssize(columns); ++position)
            if (rules.isShowable(*table, (*table)[columns[position].name]))
                cells << QString::fromStdString(spreadsheetCell(text(row, position)));
        lines << cells.join('\t');
    }
    return lines.join('\n');
}

void Listing::search(const QString& wanted, const Progress& progress) {
    std::vector<bool> isFound(table->rowCount());
    for (int position = 0; position < std::ssize(columns); ++position) {
        const Column& column = (*table)[columns[position].name];
        if (!column.isCoded())
            continue;
        std::vector<bool> matches;
        for (const QString& label : shownLabels(*this, position, progress))
            matches.push_back(label.contains(wanted, Qt::CaseInsensitive));
        for (const Row row : rows)
            if (column.codes[row] != noCode && matches[column.codes[row]])
                isFound[row] = true;
    }
    std::erase_if(rows, [&](Row row) { return !isFound[row]; });
}

void Listing::sortBy(int position, Qt::SortOrder order, const Progress& progress) {
    const Column& column = (*table)[columns[position].name];
    if (!column.isCoded()) {
        const double sign = order == Qt::AscendingOrder ? 1 : -1;
        std::ranges::stable_sort(rows, {},
                                 [&](Row row) { return column.isMissing(row) ? HUGE_VAL : sign * column.number(row); });
        return;
    }
    const Column ranked = textColumn({}, shownLabels(*this, position, progress));
    const std::size_t last = ranked.labels.size();
    Ragged<std::uint32_t> sorted = groupIndices(rows.size(), last + 1, [&](std::size_t index) {
        const Code code = column.codes[rows[index]];
        const std::size_t rank = code == noCode ? noCode : ranked.codes[code];
        return rank == noCode ? last : order == Qt::AscendingOrder ? rank : last - 1 - rank;
    });
    for (std::uint32_t& index : sorted.items)
        index = rows[index];
    rows = std::move(sorted.items);
}

void TableModel::setListing(std::shared_ptr<const Listing> listing) {
    beginResetModel();
    m_listing = std::move(listing);
    m_fetched = int(std::min(rowsPerPage, std::ssize(m_listing->rows)));
    endResetModel();
}

void TableModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    const auto fetched = int(std::min(m_fetched + rowsPerPage, std::ssize(m_listing->rows)));
    beginInsertRows({}, m_fetched, fetched - 1);
    m_fetched = fetched;
    endInsertRows();
}

QVariant TableModel::alignmentOf(int column) const {
    const bool isNumber = (*m_listing->table)[m_listing->columns[column].name].type <= ColumnType::Real;
    return QVariant::fromValue(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString text = m_listing->text(m_listing->rows[index.row()], index.column());
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    return role == Qt::DisplayRole ? m_listing->columns[section].title : QVariant();
}

} // namespace wayglass
