#pragma once

#include "core/base/query.h"
#include "widgets/common/deck.h"
#include "widgets/common/library.h"
#include "widgets/tables/table_model.h"

class QItemSelection;
class QLabel;
class QLineEdit;
class QTableView;

namespace wayglass {

/// How one of an entry's tables is presented. Its functions must be safe on any thread.
struct TableSpec {
    QString table;
    QString title;
    /// Empty shows all columns under their own names.
    std::vector<ShownColumn> columns;
    /// Only the rows that name this many of the selected people are listed, as far as so many are selected.
    int focusedPeople = 0;
    /// The last column is prose, wrapped to the width there is.
    bool wraps = false;
    /// What a click on a row does to the focus.
    std::function<void(const Table&, Row, Focus&)> select;
    /// Whether the focus is on a row.
    std::function<bool(const Table&, Row, const Focus&)> isSelected;
    /// Titles the columns where `columns` is empty.
    std::function<QString(const EntryInfo&, const QString& column)> titleOf;
    /// Works the table out for the selected times and area, in place of loading it.
    std::function<Table(const Library&, const EntryInfo&, const Selection&, const Progress&)> compute;
    /// A click adds the person in the first column to the selection, or takes them out.
    bool picksPeople = false;
};

/// A table that sorts, searches, copies and exports, and follows the shared selection.
class TablePanel : public EntryPanel {
public:
    TablePanel(Workspace& workspace, TableSpec spec);

    /// For a computed table that depends on more than the selection.
    void relist();

protected:
    void refresh() override;

private:
    void show(std::shared_ptr<const Listing> listing);
    void highlightFocus();
    void highlightPeople();
    void pickPeople(const QItemSelection& added, const QItemSelection& removed);
    void copySelection() const;
    void exportRows();

    TableSpec m_spec;
    TableModel* m_model;
    QTableView* m_view;
    QLineEdit* m_search;
    QLabel* m_empty;
    Query m_listing{failureInBanner()};
    bool m_isHighlighting = false;
    /// What the listing was made for.
    std::tuple<qint64, qint64, bool, Selection> m_listed;
};

/// For a table with a row for each person, whom a click selects.
TableSpec personTableSpec(const QString& table, const QString& title, std::vector<ShownColumn> columns = {});

/// Empty where the share is missing.
QString percentCell(const Column& shares, Row row);
/// A whole number with the language's digit grouping.
QString countCell(const Column& numbers, Row row);

QTableView* makeTableView(TableModel* model, const QString& name);
/// Measures a few rows, where Qt's own resizing would style a thousand.
void fitColumns(QTableView& view, const Listing& listing);

} // namespace wayglass
