#include "widgets/views/data/data_pane.h"

#include "core/base/tr.h"
#include "core/io/records/fields.h"
#include "core/io/rejected_rows.h"
#include "core/views/data/data_numbers.h"
#include "widgets/common/controls.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/data/data_figures.h"
#include "widgets/views/data/data_views.h"

namespace wayglass {

namespace {

TableSpec recordsTable(const TableSchema& table, const QString& title) {
    return {.type = {&table}, .title = title, .titleOf = [](const EntryInfo& data, const QString& column) {
                return columnTitle(kindFromId(data.type), column);
            }};
}

TableSpec rejectedRowsTable() {
    const auto titleOf = [](const EntryInfo&, const QString& column) { return rejectionColumnTitle(column); };
    return {.type = rejectedRowsType(), .title = Tr::tr("Rejected rows"), .titleOf = titleOf};
}

TableSpec coverageTable() {
    const auto percent = [](const Column& shares, Row row) {
        return QLocale().toString(100 * shares.reals[row], 'f', shares.reals[row] < 0.1 ? 1 : 0) + '%';
    };
    const auto& coverage = dataSchema.coverage;
    return personTableSpec({&coverage}, Tr::tr("People", "a list of them"),
                           {{coverage.person, Tr::tr("Person")},
                            {coverage.records, Tr::tr("Records"), countCell},
                            {coverage.days, Tr::tr("Days seen"), countCell},
                            {coverage.shareOfDays, Tr::tr("Share of the period"), percent},
                            {coverage.first, Tr::tr("First seen")},
                            {coverage.last, Tr::tr("Last seen")}});
}

/// Shows those views and tables that the data set has.
class DataPane : public EntryPanel {
public:
    explicit DataPane(Workspace& workspace)
        : EntryPanel(workspace, {}), m_coverage(new TablePanel(workspace, coverageTable())),
          m_rejected(new TablePanel(workspace, rejectedRowsTable())),
          m_unplaced(new TablePanel(workspace, recordsTable(dataSchema.unplaced, Tr::tr("Without a position")))),
          m_tableDeck(new Deck({new TablePanel(workspace, recordsTable(dataSchema.records, Tr::tr("Records"))),
                                m_coverage, m_unplaced, m_rejected})),
          m_figures(new DataFigures([this] { m_tableDeck->raisePanel(m_rejected); })) {
        for (const ViewType& type : dataViews())
            m_views.push_back(new ViewPanel(workspace, type));
        m_viewDeck = new Deck({m_views[0], m_views[1], m_views[2], m_views[3]});
        makeStack({m_figures, makeSplit(Qt::Vertical, m_viewDeck, 3, m_tableDeck, 2)}, gap, 0, this);
    }

protected:
    void refresh() override {
        m_figures->setEntry(entry());
        for (std::size_t view = 0; view < m_views.size(); ++view)
            m_viewDeck->offerPanel(m_views[view], dataViews()[view].isOffered(entry()));
        m_viewDeck->setVisible(
            std::ranges::any_of(dataViews(), [&](const ViewType& type) { return type.isOfferedFor(entry()); }));
        m_tableDeck->offerPanel(m_coverage, dataSchema.coverage.rowsIn(entry()) > 0);
        m_tableDeck->offerPanel(m_unplaced, dataSchema.unplaced.rowsIn(entry()) > 0);
        m_tableDeck->offerPanel(m_rejected, dataSchema.rejected.rowsIn(entry()) > 0);
    }

private:
    std::vector<EntryPanel*> m_views;
    EntryPanel* m_coverage;
    EntryPanel* m_rejected;
    EntryPanel* m_unplaced;
    Deck* m_viewDeck = nullptr;
    Deck* m_tableDeck;
    DataFigures* m_figures;
};

} // namespace

QWidget* makeDataPane(Workspace& workspace) {
    return new DataPane(workspace);
}

} // namespace wayglass
