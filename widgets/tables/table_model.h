#pragma once

#include "core/privacy/exporter.h"
#include "core/views/focus.h"
#include "core/views/table_type.h"

#include <QAbstractTableModel>

namespace wayglass {

/// A column as a table shows it.
struct ShownColumn {
    /// Replaces the plain wording of a value.
    using Format = std::function<QString(const Column&, Row)>;

    ShownColumn(const FieldBase& field, QString title, Format format = {})
        : ShownColumn(field.name(), std::move(title), std::move(format)) {}

    /// For a column that the data names.
    ShownColumn(QString name, QString title, Format format = {})
        : name(std::move(name)), title(std::move(title)), format(std::move(format)) {}

    QString name;
    QString title;
    Format format;
};

/// Rows of a table in the order they are shown. A plain value that a worker prepares.
struct Listing : ListedRows {
    std::vector<ShownColumn> columns;
    Disclosure disclosure;
    Clock clock{"UTC"};

    QString text(Row row, int column) const;
    /// These rows for a spreadsheet, as far as they may be exported.
    QString copiedText(const std::vector<Row>& copied) const;

    Exporter exporter() const { return {disclosure, entry->info, selectedPeople}; }

    /// Keeps the rows in which some text column has `wanted` as it is shown.
    void search(const QString& wanted, const Progress& progress);
    /// By what is shown, so that people's order says nothing of their ids.
    void sortBy(int column, Qt::SortOrder order, const Progress& progress);
};

/// Words cells only as they are looked at, and hands rows over in pages, so size costs the window nothing.
class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setListing(std::shared_ptr<const Listing> listing);

    const std::shared_ptr<const Listing>& listing() const { return m_listing; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_fetched; }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_listing->columns.size());
    }

    bool canFetchMore(const QModelIndex& parent) const override {
        return !parent.isValid() && m_fetched < std::ssize(m_listing->rows);
    }

    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignmentOf(int column) const;

    std::shared_ptr<const Listing> m_listing = std::make_shared<Listing>();
    int m_fetched = 0;
};

} // namespace wayglass
