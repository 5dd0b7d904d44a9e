#include "widgets/views/behaviour/behaviour_presentation.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/behaviour/chain_diagram.h"
#include "widgets/views/behaviour/cluster_cards.h"
#include "widgets/views/behaviour/embedding_view.h"
#include "widgets/views/behaviour/habit_charts.h"
#include "widgets/views/behaviour/habit_details.h"
#include "widgets/views/behaviour/habit_matrices.h"
#include "widgets/views/behaviour/habit_result.h"

#include <QComboBox>
#include <QJsonArray>

namespace wayglass {

namespace {

QString twoDecimals(const Column& column, Row row) {
    return column.isMissing(row) ? QString() : QLocale().toString(column.reals[row], 'f', 2);
}

/// The stored table, with the user's names and with descriptions in the reader's language.
Table namedClusters(const Library& library, const EntryInfo& info, const Selection&, const Progress&) {
    const auto result = HabitResult::of(library, info);
    QStringList descriptions;
    for (int cluster = 0; cluster < result->clusterCount(); ++cluster)
        descriptions << result->describe(result->clusters(), cluster);
    Table table = clusterNamesOf(library, info).named(result->clusters());
    *std::ranges::find(table.columns, "description", &Column::name) = textColumn("description", descriptions);
    return table;
}

TableSpec habitPeopleSpec() {
    return personTableSpec("people", Tr::tr("People", "a list of them"),
                           {{"person", Tr::tr("Person")},
                            {"cluster", Tr::tr("Cluster")},
                            {"typical_rank", Tr::tr("Typical rank"), countCell},
                            {"events", Tr::tr("Events"), countCell},
                            {"top_share", Tr::tr("Top share"), percentCell}});
}

TableSpec habitComparisonSpec() {
    const auto titleAmong = [](std::vector<Choice> (*choices)()) {
        return [choices](const Column& ids, Row row) {
            const std::vector<Choice> all = choices();
            const auto found = std::ranges::find(all, ids.label(row), &Choice::id);
            return found == all.end() ? ids.label(row) : found->title;
        };
    };
    return {.table = "comparison",
            .title = Tr::tr("Scores"),
            .columns = {{"representation", Tr::tr("Compare by"), titleAmong(representations)},
                        {"method", Tr::tr("Method"), titleAmong(habitMethods)},
                        {"f", "F", twoDecimals},
                        {"d", "D", twoDecimals},
                        {"precision", Tr::tr("Precision"), twoDecimals},
                        {"recall", Tr::tr("Recall"), twoDecimals}}};
}

/// Offers the tabs that fit the selection.
class BehaviourPane : public EntryPanel {
public:
    explicit BehaviourPane(Workspace& workspace)
        : EntryPanel(workspace, {}), m_clusters(new TablePanel(workspace, clustersSpec())),
          m_column(makeComboBox(Tr::tr("Roster column"))) {
        for (const ViewType& type : presentBehaviour().views)
            m_views[type.id] = new ViewPanel(workspace, type);
        m_main =
            new Deck({m_views["embedding"], m_views["profiles"], m_views["chain"], m_views["transitions"],
                      m_views["similarity"], m_views["confusion"], m_views["comparison"], m_views["eigenvectors"]});
        m_charts = new Deck({m_views["eigenvalues"], m_views["stability"], m_views["limit"]});
        auto* tables = new Deck({m_clusters, new TablePanel(workspace, habitPeopleSpec()),
                                 new TablePanel(workspace, habitComparisonSpec())});
        makeStack({makeSplit(Qt::Vertical, m_main, 13, makeSplit(Qt::Horizontal, tables, 7, m_charts, 5), 7)}, 0, 0,
                  this);
        m_column->setObjectName("rosterColumn");
        m_column->setMinimumContentsLength(8);
        static_cast<QBoxLayout*>(m_views["confusion"]->tools()->layout())->insertWidget(0, m_column);
        connect(m_column, &QComboBox::activated, this, [this, &workspace] {
            workspace.changeFocus([&](Focus& focus) { focus.colourBy = m_column->currentData().toString(); });
        });
    }

protected:
    void refresh() override {
        const Focus focus = shownFocus();
        const bool hasPeople = !focus.people.isEmpty();
        for (const char* view : {"chain", "transitions"})
            m_main->offerPanel(m_views[view], hasPeople);
        m_main->offerPanel(m_views["confusion"], hasRows(entry(), "confusion"));
        m_charts->offerPanel(m_views["limit"], hasPeople);
        if (std::exchange(m_hadPeople, hasPeople) != hasPeople)
            m_charts->raisePanel(m_views[hasPeople ? "limit" : "eigenvalues"]);
        m_column->clear();
        for (const QJsonValue column : entry().facts["roster_columns"].toArray())
            m_column->addItem(column.toString(), entry().inputs.value("roster") + '/' + column.toString());
        m_column->setCurrentIndex(std::max(m_column->findData(focus.colourBy) >= 0 ? m_column->findData(focus.colourBy)
                                                                                   : m_column->findText(focus.groupBy),
                                           0));
        m_column->setVisible(m_column->count() > 1);
        m_reading.start([library = workspace().library(),
                         info = entry()](const Progress&) { return HabitResult::of(*library, info); },
                        [this](const std::shared_ptr<const HabitResult>& result) {
                            if (std::exchange(m_result, result) != result)
                                m_clusters->relist();
                        });
    }

private:
    TableSpec clustersSpec() {
        return {.table = "clusters",
                .title = Tr::tr("Clusters"),
                .columns = {{"cluster", Tr::tr("Cluster")},
                            {"people", Tr::tr("People"), countCell},
                            {"stability", Tr::tr("Stability"), twoDecimals},
                            {"name", Tr::tr("Name")},
                            {"description", Tr::tr("Habit")}},
                .select =
                    [this](const Table&, Row cluster, Focus& focus) {
                        if (m_result && int(cluster) < m_result->clusterCount())
                            focus.people = m_result->idsOf(m_result->membersOf(int(cluster)));
                    },
                .isSelected =
                    [this](const Table&, Row cluster, const Focus& focus) {
                        return m_result && int(cluster) < m_result->clusterCount() &&
                               focus.people.size() == std::ssize(m_result->membersOf(int(cluster))) &&
                               m_result->commonCluster(m_result->rowsOf(focus.people)) == int(cluster);
                    },
                .compute = namedClusters};
    }

    /// For clicks in the table of clusters.
    std::shared_ptr<const HabitResult> m_result;
    QMap<QString, EntryPanel*> m_views;
    TablePanel* m_clusters;
    QComboBox* m_column;
    Deck* m_main = nullptr;
    Deck* m_charts = nullptr;
    bool m_hadPeople = false;
    Query m_reading{failureInBanner()};
};

ResultPane makeBehaviourPane(Workspace& workspace) {
    return {new BehaviourPane(workspace), new HabitDetails(workspace)};
}

} // namespace

Presentation presentBehaviour() {
    return {{{"embedding", Tr::tr("Embedding"), embeddingView},
             {"profiles", Tr::tr("Habits"), clusterCards},
             {"chain", Tr::tr("Chain"), chainDiagram, 1},
             {"similarity", Tr::tr("Similarity"), similarityMatrix},
             {"confusion", Tr::tr("Roster"), confusionMatrix, 0,
              [](const EntryInfo& result) { return hasRows(result, "confusion"); }},
             {"comparison", Tr::tr("Methods"), habitComparisonChart},
             {"eigenvectors", Tr::tr("Eigenvectors"), eigenvectorView},
             {"eigenvalues", Tr::tr("Eigenvalues"), eigenvalueChart},
             {"stability", Tr::tr("Stability"), stabilityChart},
             {"limit", Tr::tr("Long run"), limitChart, 1},
             {"transitions", Tr::tr("Transitions"), transitionMatrix, 1}},
            makeBehaviourPane};
}

} // namespace wayglass
