#include "widgets/tables/table_panel.h"

#include "core/base/tr.h"
#include "core/io/export/table_writer.h"
#include "core/model/rows.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTableView>

namespace wayglass {

namespace {

void showAllColumns(Listing& listing, const TableSpec& spec, const EntryInfo& entry) {
    for (const Column& column : listing.table->columns) {
        const QString title = spec.titleOf ? spec.titleOf(entry, column.name) : column.name;
        const bool isCount = spec.type.derive && column.type == ColumnType::Integer;
        listing.columns.emplace_back(column.name, title, isCount ? countCell : nullptr);
    }
}

/// The order of ids would tell who is who.
void sortByShownName(Listing& listing, const Progress& progress) {
    const Column& first = (*listing.table)[listing.columns.front().name];
    if (first.type == ColumnType::Person && std::ranges::is_sorted(first.codes))
        listing.sortBy(0, Qt::AscendingOrder, progress);
}

} // namespace

TableSpec personTableSpec(const TableType& type, const QString& title, std::vector<ShownColumn> columns) {
    return {
        .type = type,
        .title = title,
        .columns = std::move(columns),
        .listsEverybody = true,
        .select =
            [](const Table& people, Row row, Focus& focus) {
                focus.people = {people.columns.front().label(row)};
                focus.page = focus.page.onlySettings();
            },
        .isSelected = [](const Table& people, Row row,
                         const Focus& focus) { return people.columns.front().label(row) == focus.people.value(0); }};
}

QString percentCell(const Column& shares, Row row) {
    return shares.isMissing(row) ? QString() : percentText(shares.number(row));
}

QString countCell(const Column& numbers, Row row) {
    return countText(std::llround(numbers.number(row)));
}

QTableView* makeTableView(TableModel* model, const QString& name) {
    auto* view = new QTableView;
    view->setModel(model);
    view->setAccessibleName(name);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(24);
    QHeaderView* header = view->horizontalHeader();
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    return view;
}

void fitColumns(QTableView& view, const Listing& listing) {
    for (int column = 0; column < std::ssize(listing.columns); ++column) {
        int widest = view.fontMetrics().horizontalAdvance(listing.columns[column].title);
        for (const Row row : std::span(listing.rows).first(std::min<std::size_t>(listing.rows.size(), 20)))
            widest = std::max(widest, view.fontMetrics().horizontalAdvance(listing.text(row, column)));
        view.setColumnWidth(column, std::min(widest + 18, 760));
    }
}

TablePanel::TablePanel(Workspace& workspace, TableSpec spec)
    : EntryPanel(workspace, spec.title), m_spec(std::move(spec)), m_model(new TableModel(this)),
      m_view(makeTableView(m_model, title())), m_search(new QLineEdit), m_empty(makeLabel({}, "muted")),
      m_remark(makeRemarkLabel()) {
    m_empty->setAlignment(Qt::AlignCenter);
    makeStack({m_empty}, 0, gap, m_view->viewport());
    if (m_spec.wraps) {
        m_view->setWordWrap(true);
        m_view->horizontalHeader()->setStretchLastSection(false);
        m_view->verticalHeader()->setDefaultSectionSize(42);
    }
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(130);
    tools()->layout()->addWidget(m_search);
    tools()->layout()->addWidget(makeIconButton("export", Tr::tr("Export table"), [this] { exportRows(); }));
    makeStack({m_view, m_remark}, 0, 0, this)->setContentsMargins(smallGap, 0, 0, 0);

    connect(m_search, &QLineEdit::textChanged, this, &TablePanel::relist);
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column) {
        m_view->horizontalHeader()->setSortIndicatorShown(column >= 0);
        relist();
    });
    connect(
        m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& current) {
            // Taking the keyboard's focus makes the first row current, which is no choice of the user's.
            QMetaObject::invokeMethod(
                this,
                [this, listing = m_model->listing(), row = current.row(), isOwn = m_isHighlighting] {
                    if (!isOwn && row >= 0 && m_spec.select && listing == m_model->listing() &&
                        m_view->selectionModel()->isRowSelected(row))
                        changeFocus([&](Focus& focus) { m_spec.select(*listing->table, listing->rows[row], focus); });
                },
                Qt::QueuedConnection);
        });
    if (m_spec.picksPeople) {
        m_view->setSelectionMode(QAbstractItemView::MultiSelection);
        connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePanel::pickPeople);
        connect(m_model, &TableModel::rowsInserted, this, &TablePanel::highlightPeople);
    }
    new QShortcut(QKeySequence::Copy, m_view, this, [this] { copySelection(); }, Qt::WidgetShortcut);
}

Focus TablePanel::focusForRows() const {
    if (m_spec.ignoresSelection)
        return {};
    const Focus shown = shownFocus();
    Focus focus{shown.selection()};
    if (m_spec.type.readsPageState)
        focus.page = shown.page;
    if (m_spec.picksPeople || (m_spec.listsEverybody && focus.people.size() <= 2))
        focus.people.clear();
    if (m_spec.picksPartner && focus.people.size() == 2)
        focus.people.removeLast();
    return focus;
}

void TablePanel::refresh() {
    // Annotations, such as names and decisions, may enter any table.
    const std::tuple wanted{entry().id, workspace().library()->revision().number,
                            workspace().disclosure().revealsIdentities(), focusForRows()};
    if (wanted == m_listed) {
        highlightFocus();
        return;
    }
    m_listed = wanted;
    relist();
}

void TablePanel::relist() {

    const bool isStored = m_spec.type.schema->summaryIn(entry()) != nullptr;
    // A panel may be in sight for a moment before its deck learns that the entry has no such table.
    if (!m_spec.type.derive && !isStored)
        return;
    const QHeaderView* header = m_view->horizontalHeader();
    m_listing.start(
        [library = workspace().library(), info = entry(), spec = m_spec, focus = std::get<Focus>(m_listed), isStored,
         disclosure = workspace().disclosure(), wanted = m_search->text().trimmed(),
         sorted = header->sortIndicatorSection(), order = header->sortIndicatorOrder()](const Progress& progress) {
            auto listing = std::make_shared<Listing>(listRows(*library, info, spec.type, focus, progress), spec.columns,
                                                     disclosure, Clock(info.zone));
            if (spec.columns.empty())
                showAllColumns(*listing, spec, info);
            if (!wanted.isEmpty())
                listing->search(wanted, progress);
            if (isStored)
                sortByShownName(*listing, progress);
            if (sorted >= 0 && sorted < std::ssize(listing->columns))
                listing->sortBy(sorted, order, progress);
            return listing;
        },
        [this](std::shared_ptr<Listing> listing) { show(std::move(listing)); });
}

void TablePanel::show(std::shared_ptr<const Listing> listing) {
    m_model->setListing(std::move(listing));
    m_empty->setText(m_search->text().isEmpty() ? Tr::tr("Nothing is listed here.")
                                                : Tr::tr("Nothing matches the search."));
    m_empty->setVisible(m_model->rowCount() == 0);
    m_remark->setText(m_model->listing()->remark);
    m_remark->setVisible(!m_remark->text().isEmpty());
    fitColumns(*m_view, *m_model->listing());
    if (m_spec.wraps)
        m_view->horizontalHeader()->setSectionResizeMode(m_model->columnCount() - 1, QHeaderView::Stretch);
    highlightFocus();
}

void TablePanel::highlightPeople() {
    const Listing& listing = *m_model->listing();
    const QStringList& people = workspace().focus().people;
    const QSet<QString> wanted(people.begin(), people.end());
    QItemSelection rows;
    for (int row = 0; !wanted.isEmpty() && row < m_model->rowCount(); ++row)
        if (wanted.contains(listing.table->columns.front().label(listing.rows[row])))
            rows.select(m_model->index(row, 0), m_model->index(row, m_model->columnCount() - 1));
    const QScopedValueRollback highlighting(m_isHighlighting, true);
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void TablePanel::pickPeople(const QItemSelection& added, const QItemSelection& removed) {
    if (m_isHighlighting)
        return;
    const Listing& listing = *m_model->listing();
    const auto peopleIn = [&](const QItemSelection& rows) {
        QStringList ids;
        for (const QItemSelectionRange& range : rows)
            for (int row = range.top(); row <= range.bottom(); ++row)
                ids << listing.table->columns.front().label(listing.rows[row]);
        return ids;
    };
    const QScopedValueRollback highlighting(m_isHighlighting, true);
    changeFocus([&](Focus& focus) {
        for (const QString& id : peopleIn(removed))
            focus.people.removeAll(id);
        focus.people += peopleIn(added);
        focus.people.removeDuplicates();
    });
}

void TablePanel::highlightFocus() {
    if (m_spec.picksPeople) {
        if (!m_isHighlighting)
            highlightPeople();
        return;
    }
    const Listing& listing = *m_model->listing();
    if (!m_spec.isSelected || !listing.table)
        return;
    const Focus focus = shownFocus();
    const auto isFocused = [&](Row row) { return m_spec.isSelected(*listing.table, row, focus); };
    if (const QModelIndex current = m_view->currentIndex();
        current.isValid() && m_view->selectionModel()->isSelected(current) && isFocused(listing.rows[current.row()]))
        return;
    const QScopedValueRollback highlighting(m_isHighlighting, true);
    const auto fetched = std::span(listing.rows).first(m_model->rowCount());
    if (const auto found = std::ranges::find_if(fetched, isFocused); found != fetched.end())
        m_view->setCurrentIndex(m_model->index(int(found - fetched.begin()), 0));
    else
        m_view->selectionModel()->clear();
}

QString TablePanel::exportName() const {
    return entry().name + '/' + m_spec.type.schema->name();
}

QString TablePanel::withheldRemark(const Listing& listing) const {
    const Exporter exporter = listing.exporter();
    return exporter.smallestGroupIn(*listing.table) > 0 ? exporter.withheldNote() : QString();
}

void TablePanel::copySelection() const {
    const std::shared_ptr<const Listing> listing = m_model->listing();
    std::vector<Row> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(listing->rows[row]);
    if (rows.empty())
        return;
    const auto prepare = [listing, rows] {
        return [text = listing->copiedText(rows)](QClipboard& clipboard) { clipboard.setText(text); };
    };
    workspace().copy(exportName(), prepare, withheldRemark(*listing));
}

void TablePanel::exportRows() {
    const std::shared_ptr<const Listing> listing = m_model->listing();
    if (!listing->table)
        return;
    const QString path =
        askSavePath(this, Tr::tr("Export table"), exportName().replace('/', '-'), tableFileEndings(*listing->table));
    if (path.isEmpty())
        return;
    const auto write = [listing, path](const Progress& progress) {
        const Table table = listing->exporter().exported(*listing->table, listing->rows, progress.part(0, 0.2));
        writeTableFile(table, listing->clock, path, progress.part(0.2, 1));
    };
    workspace().exportTo(path, exportName(), write, withheldRemark(*listing));
}

} // namespace wayglass
