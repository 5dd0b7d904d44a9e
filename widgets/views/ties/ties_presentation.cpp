#include "widgets/views/ties/ties_presentation.h"

#include "core/base/tr.h"
#include "core/model/rows.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/ties/campus_charts.h"
#include "widgets/views/ties/check_in_list.h"
#include "widgets/views/ties/cohort_choice.h"
#include "widgets/views/ties/encounter_map.h"
#include "widgets/views/ties/pair_timeline.h"
#include "widgets/views/ties/tie_charts.h"
#include "widgets/views/ties/tie_details.h"
#include "widgets/views/ties/tie_network.h"
#include "widgets/views/ties/tie_result.h"

#include <QPushButton>

namespace wayglass {

namespace {

TableSpec peopleSpec() {
    const auto status = [](const Column& column, Row row) {
        return statusTitle(Status(statusIds().indexOf(column.label(row))));
    };
    TableSpec spec = personTableSpec("people", Tr::tr("People", "a list of them"));
    spec.columns = {{"person", Tr::tr("Person")},
                    {"status", Tr::tr("Status"), status},
                    {"coverage", Tr::tr("Observed"), percentCell},
                    {"companions", Tr::tr("Companions")}};
    return spec;
}

TableSpec pairsSpec() {
    return {.table = "ties",
            .title = Tr::tr("Ties"),
            .columns = {{"a", Tr::tr("Person")},
                        {"b", Tr::tr("Other person")},
                        {"score", Tr::tr("Score"),
                         [](const Column& column, Row row) { return QString::number(column.reals[row], 'f', 2); }},
                        {"days", Tr::tr("Days")},
                        {"places", Tr::tr("Places")}},
            .focusedPeople = 1,
            .select =
                [](const Table& ties, Row row, Focus& focus) {
                    const bool isTurned = ties["b"].label(row) == focus.people.value(0);
                    focus.people = {ties[isTurned ? "b" : "a"].label(row), ties[isTurned ? "a" : "b"].label(row)};
                    focus.group.clear();
                },
            .isSelected =
                [](const Table& ties, Row row, const Focus& focus) {
                    return focus.people.size() > 1 && focus.people.contains(ties["a"].label(row)) &&
                           focus.people.contains(ties["b"].label(row));
                }};
}

TableSpec encountersSpec() {
    return {.table = "encounters",
            .title = Tr::tr("Evidence"),
            .columns = {{"start", Tr::tr("Start")},
                        {"place", Tr::tr("Place")},
                        {"weight", Tr::tr("Weight")},
                        {"end", Tr::tr("End")}},
            .focusedPeople = 2};
}

void stepBack(Focus& focus) {
    if (focus.people.isEmpty() && focus.group.isEmpty())
        focus.community = 0;
    focus.people.clear();
    focus.group.clear();
}

/// Offers the tabs that fit the selection, and brings forward the one that says most about it.
class TiesPane : public EntryPanel {
public:
    explicit TiesPane(Workspace& workspace)
        : EntryPanel(workspace, {}), m_evidence(new TablePanel(workspace, encountersSpec())) {
        for (const ViewType& type : presentTies().views)
            m_views[type.id] = new ViewPanel(workspace, type);
        addNetworkTools();
        m_main = new Deck({m_views["network"], m_views["map"]});
        m_tables = new Deck({makeCheckInList(workspace, true), new TablePanel(workspace, peopleSpec()),
                             new TablePanel(workspace, pairsSpec()), m_evidence});
        m_charts = new Deck({m_views["statuses"], m_views["cohorts"], m_views["weeks"], m_views["precision-recall"],
                             m_views["trend"], m_views["timeline"], m_views["similarity"]});
        makeStack({makeSplit(Qt::Vertical, m_main, 13, makeSplit(Qt::Horizontal, m_tables, 7, m_charts, 5), 7)}, 0, 0,
                  this);
    }

protected:
    void refresh() override {
        const Focus focus = shownFocus();
        const qsizetype selected = focus.people.size();
        std::vector<ViewType> offered = presentTies().views;
        std::erase_if(offered, [&](const ViewType& type) { return !type.isOfferedFor(entry()); });
        for (const ViewType& type : presentTies().views) {
            const bool isMain = type.id == "network" || type.id == "map";
            const bool fits = isMain             ? selected >= type.people
                              : type.people == 0 ? selected == 0
                                                 : selected >= type.people;
            (isMain ? m_main : m_charts)
                ->offerPanel(m_views[type.id], fits && std::ranges::contains(offered, type.id, &ViewType::id));
        }
        m_tables->offerPanel(m_evidence, selected > 1);
        if (std::exchange(m_selected, selected) != selected) {
            m_charts->raisePanel(m_views[selected == 0 ? "statuses" : selected == 1 ? "trend" : "timeline"]);
            m_main->raisePanel(
                m_views[selected > 1 && std::ranges::contains(offered, "map", &ViewType::id) ? "map" : "network"]);
        }
        for (QWidget* back : m_backButtons)
            back->setVisible(selected > 0 || !focus.group.isEmpty() || focus.community > 0);
    }

private:
    void addNetworkTools() {
        Workspace& shared = workspace();
        static_cast<QBoxLayout*>(m_views["network"]->tools()->layout())
            ->insertWidget(0, new CohortChoice(shared, true));
        for (const char* view : {"network", "map"}) {
            QToolButton* back = makeIconButton("back", Tr::tr("Back"), [&shared] { shared.changeFocus(stepBack); });
            back->setText(back->toolTip());
            back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            static_cast<QBoxLayout*>(m_views[view]->tools()->layout())->insertWidget(0, back);
            m_backButtons.push_back(back);
        }
    }

    QMap<QString, EntryPanel*> m_views;
    EntryPanel* m_evidence;
    std::vector<QWidget*> m_backButtons;
    Deck* m_main = nullptr;
    Deck* m_tables = nullptr;
    Deck* m_charts = nullptr;
    qsizetype m_selected = 0;
};

bool hasPlaces(const EntryInfo& result) {
    return hasRows(result, "places");
}

} // namespace

Presentation presentTies() {
    return {{{"network", Tr::tr("Network"), tieNetwork},
             {"map", Tr::tr("Encounters"), encounterMap, 1, hasPlaces},
             {"statuses", Tr::tr("Statuses"), statusChart},
             {"cohorts", Tr::tr("Cohorts"), [](const ViewContext& context) { return cohortChart(context, 7); }, 0,
              [](const EntryInfo& result) { return !rosterColumnsOf(result).isEmpty(); }},
             {"weeks", Tr::tr("Weeks"), campusWeeksChart},
             {"precision-recall", Tr::tr("Accuracy"), precisionRecallChart, 0,
              [](const EntryInfo& result) { return result.facts.contains("average_precision"); }},
             {"trend", Tr::tr("Weeks"), weeklyTrendChart, 1},
             {"timeline", Tr::tr("Timeline"), pairTimeline, 2},
             {"similarity", Tr::tr("Similarity"), pairSimilarityChart, 2, hasPlaces}},
            [](Workspace& workspace) {
                return ResultPane{
                    new TiesPane(workspace),
                    new TieDetails(
                        workspace,
                        Tr::tr("Click a group to see its people, a person to see their companions, and a line to see a "
                               "pair's evidence."))};
            }};
}

} // namespace wayglass
