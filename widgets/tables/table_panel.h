#pragma once

#include "core/base/query.h"
#include "core/views/library.h"
#include "widgets/common/deck.h"
#include "widgets/tables/table_model.h"

class QItemSelection;
class QLabel;
class QLineEdit;
class QTableView;

namespace wayglass {

/// How one of an entry's tables is presented. Its functions must be safe on any thread.
struct TableSpec {
    TableType type;
    QString title;
    /// Empty shows all columns under their own names.
    std::vector<ShownColumn> columns;
    /// It is of the project, and of no entry.
    bool ignoresSelection = false;
    /// A person or pair is picked from it, so that selecting them marks their rows and hides no others.
    bool listsEverybody = false;
    /// The second of a pair is picked from it, so that it keeps the first one's other rows.
    bool picksPartner = false;
    /// The last column is prose, wrapped to the width there is.
    bool wraps = false;
    /// What a click on a row does to the focus.
    std::function<void(const Table&, Row, Focus&)> select;
    /// Whether the focus is on a row.
    std::function<bool(const Table&, Row, const Focus&)> isSelected;
    /// Titles the columns where `columns` is empty.
    std::function<QString(const EntryInfo&, const QString& column)> titleOf;
    /// A click adds the person in the first column to the selection, or takes them out.
    bool picksPeople = false;
};

/// A table that sorts, searches, copies and exports, and follows the shared selection.
class TablePanel : public EntryPanel {
public:
    TablePanel(Workspace& workspace, TableSpec spec);

protected:
    void refresh() override;

private:
    /// As much of the focus as the rows depend on.
    Focus focusForRows() const;
    void relist();
    void show(std::shared_ptr<const Listing> listing);
    QString exportName() const;
    QString withheldRemark(const Listing& listing) const;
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
    QLabel* m_remark;
    Query m_listing{failureInBanner()};
    bool m_isHighlighting = false;
    /// What the listing was made for.
    std::tuple<qint64, qint64, bool, Focus> m_listed;
};

/// For a table whose first column has each person once, whom a click selects.
TableSpec personTableSpec(const TableType& type, const QString& title, std::vector<ShownColumn> columns = {});

/// Empty where the share is missing.
QString percentCell(const Column& shares, Row row);
/// A whole number with the language's digit grouping.
QString countCell(const Column& numbers, Row row);

QTableView* makeTableView(TableModel* model, const QString& name);
/// Measures a few rows, where Qt's own resizing would style a thousand.
void fitColumns(QTableView& view, const Listing& listing);

} // namespace wayglass
