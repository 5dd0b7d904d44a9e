#include "widgets/views/behaviour/behaviour_presentation.h"

#include "core/base/tr.h"
#include "core/views/behaviour/chain_numbers.h"
#include "core/views/behaviour/cluster_numbers.h"
#include "core/views/behaviour/cluster_table.h"
#include "core/views/behaviour/habit_result.h"
#include "core/views/stored_numbers.h"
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

#include <QComboBox>

namespace wayglass {

namespace {

QString twoDecimals(const Column& column, Row row) {
    return column.isMissing(row) ? QString() : QLocale().toString(column.reals[row], 'f', 2);
}

TableType namedClusters() {
    return {.schema = &behaviourSchema.clusters,
            .derive = clusterTable,
            .follows = followsPeople,
            .columnsInPlaceOf = withDescription};
}

bool hasRosterCells(const EntryInfo& result) {
    return behaviourSchema.confusion.rowsIn(result) > 0;
}

TableSpec habitPeopleSpec() {
    const auto& people = behaviourSchema.people;
    return personTableSpec(TableType{&people}, Tr::tr("People", "a list of them"),
                           {{people.person, Tr::tr("Person")},
                            {people.cluster, Tr::tr("Cluster")},
                            {people.typicalRank, Tr::tr("Typical rank"), countCell},
                            {people.events, Tr::tr("Events"), countCell},
                            {people.topShare, Tr::tr("Top share"), percentCell}});
}

TableSpec habitComparisonSpec() {
    const auto titleAmong = [](std::vector<Choice> (*choices)()) {
        return [choices](const Column& ids, Row row) {
            const std::vector<Choice> all = choices();
            const auto found = std::ranges::find(all, ids.label(row), &Choice::id);
            return found == all.end() ? ids.label(row) : found->title;
        };
    };
    const auto& scores = behaviourSchema.comparison;
    return {.type = {&scores},
            .title = Tr::tr("Scores"),
            .columns = {{scores.representation, Tr::tr("Compare by"), titleAmong(representations)},
                        {scores.method, Tr::tr("Method"), titleAmong(habitMethods)},
                        {scores.f, "F", twoDecimals},
                        {scores.d, "D", twoDecimals},
                        {scores.precision, Tr::tr("Precision"), twoDecimals},
                        {scores.recall, Tr::tr("Recall"), twoDecimals}}};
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
        connect(m_column, &QComboBox::activated, this,
                [this] { changeFocus([&](Focus& focus) { focus.colourBy = m_column->currentData().toString(); }); });
    }

protected:
    void refresh() override {
        const Focus focus = shownFocus();
        const bool hasPeople = !focus.people.isEmpty();
        for (const char* view : {"chain", "transitions"})
            m_main->offerPanel(m_views[view], hasPeople);
        m_main->offerPanel(m_views["confusion"], hasRosterCells(entry()));
        m_charts->offerPanel(m_views["limit"], hasPeople);
        if (std::exchange(m_hadPeople, hasPeople) != hasPeople)
            m_charts->raisePanel(m_views[hasPeople ? "limit" : "eigenvalues"]);
        m_column->clear();
        const QStringList columns = entry()[behaviourSchema.rosterColumns];
        for (const QString& column : columns)
            m_column->addItem(column, colouringByRosterColumn(entry(), column));
        m_column->setCurrentIndex(int(columns.indexOf(comparedRosterColumn(entry(), focus))));
        m_column->setVisible(m_column->count() > 1);
        m_reading.start([library = workspace().library(),
                         info = entry()](const Progress&) { return HabitResult::of(*library, info); },
                        [this](const std::shared_ptr<const HabitResult>& result) {
                            if (std::exchange(m_result, result) != result)
                                m_clusters->invalidate();
                        });
    }

private:
    TableSpec clustersSpec() {
        const auto& clusters = behaviourSchema.clusters;
        return {.type = namedClusters(),
                .title = Tr::tr("Clusters"),
                .columns = {{clusters.cluster, Tr::tr("Cluster")},
                            {clusters.people, Tr::tr("People"), countCell},
                            {clusters.stability, Tr::tr("Stability"), twoDecimals},
                            {clusters.title, Tr::tr("Name")},
                            {clusters.description, Tr::tr("Habit")}},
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
                    }};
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
    const std::vector<ViewType> views{{.id = "embedding",
                                       .title = Tr::tr("Embedding"),
                                       .build = embeddingView,
                                       .derive = embeddingNumbers,
                                       .follows = followsPeople},
                                      {.id = "profiles",
                                       .title = Tr::tr("Habits"),
                                       .build = clusterCards,
                                       .derive = clusterProfileNumbers,
                                       .follows = followsPeople},
                                      {.id = "chain",
                                       .title = Tr::tr("Chain"),
                                       .build = chainDiagram,
                                       .people = 1,
                                       .derive = selectedChainNumbers,
                                       .follows = followsPeople},
                                      {.id = "similarity",
                                       .title = Tr::tr("Similarity"),
                                       .build = similarityMatrix,
                                       .derive = similarityNumbers,
                                       .follows = followsPeople},
                                      {.id = "confusion",
                                       .title = Tr::tr("Roster"),
                                       .build = confusionMatrix,
                                       .isOffered = hasRosterCells,
                                       .derive = rosterConfusionNumbers,
                                       .follows = followsPeople},
                                      {.id = "comparison",
                                       .title = Tr::tr("Methods"),
                                       .build = habitComparisonChart,
                                       .derive = storedNumbers<behaviourSchema, &BehaviourSchema::comparison>},
                                      {.id = "eigenvectors",
                                       .title = Tr::tr("Eigenvectors"),
                                       .build = eigenvectorView,
                                       .derive = eigenvectorNumbers,
                                       .follows = followsPeople},
                                      {.id = "eigenvalues",
                                       .title = Tr::tr("Eigenvalues"),
                                       .build = eigenvalueChart,
                                       .derive = storedNumbers<behaviourSchema, &BehaviourSchema::eigenvalues>},
                                      {.id = "stability",
                                       .title = Tr::tr("Stability"),
                                       .build = stabilityChart,
                                       .derive = stabilityNumbers,
                                       .follows = followsPeople},
                                      {.id = "limit",
                                       .title = Tr::tr("Long run"),
                                       .build = limitChart,
                                       .people = 1,
                                       .derive = limitNumbers,
                                       .follows = followsPeople},
                                      {.id = "transitions",
                                       .title = Tr::tr("Transitions"),
                                       .build = transitionMatrix,
                                       .people = 1,
                                       .derive = selectedChainNumbers,
                                       .follows = followsPeople}};
    return {views, makeBehaviourPane, {namedClusters()}};
}

} // namespace wayglass
