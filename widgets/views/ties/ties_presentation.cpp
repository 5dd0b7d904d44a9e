#include "widgets/views/ties/ties_presentation.h"

#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/views/stored_numbers.h"
#include "core/views/ties/campus_numbers.h"
#include "core/views/ties/network_numbers.h"
#include "core/views/ties/person_numbers.h"
#include "core/views/ties/tie_result.h"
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

#include <QPushButton>

namespace wayglass {

namespace {

bool hasPlaces(const EntryInfo& result) {
    return tiesSchema.places.rowsIn(result) > 0;
}

TableSpec peopleSpec() {
    const auto& people = tiesSchema.people;
    const auto status = [](const Column& column, Row row) {
        return statusTitle(tiesSchema.people.status.at(column, row).value_or(Status::InsufficientData));
    };
    return personTableSpec({&people}, Tr::tr("People", "a list of them"),
                           {{people.person, Tr::tr("Person")},
                            {people.status, Tr::tr("Status"), status},
                            {people.coverage, Tr::tr("Observed"), percentCell},
                            {people.companions, Tr::tr("Companions")}});
}

/// With the person first who leads the selection.
QStringList pairIn(const Table& ties, Row row, const Focus& focus) {
    QStringList pair{ties[tiesSchema.ties.a].label(row), ties[tiesSchema.ties.b].label(row)};
    if (pair[1] == leadingPerson(focus))
        pair.swapItemsAt(0, 1);
    return pair;
}

TableSpec pairsSpec() {
    const auto& ties = tiesSchema.ties;
    const auto score = [](const Column& column, Row row) { return QString::number(column.reals[row], 'f', 2); };
    const auto select = [](const Table& table, Row row, Focus& focus) {
        focus.people = pairIn(table, row, focus);
        focus.page.set(groupKey, {});
    };
    return {.type = {&ties},
            .title = Tr::tr("Ties"),
            .columns = {{ties.a, Tr::tr("Person")},
                        {ties.b, Tr::tr("Other person")},
                        {ties.score, Tr::tr("Score"), score},
                        {ties.days, Tr::tr("Days")},
                        {ties.places, Tr::tr("Places")}},
            .picksPartner = true,
            .select = select,
            .isSelected = [](const Table& table, Row row, const Focus& focus) {
                return focus.people == pairIn(table, row, focus);
            }};
}

TableSpec encountersSpec() {
    const auto& encounters = tiesSchema.encounters;
    return {.type = {&encounters},
            .title = Tr::tr("Evidence"),
            .columns = {{encounters.start, Tr::tr("Start")},
                        {encounters.place, Tr::tr("Place")},
                        {encounters.weight, Tr::tr("Weight")},
                        {encounters.end, Tr::tr("End")}}};
}

void stepBack(Focus& focus) {
    if (focus.people.isEmpty() && focus.page[groupKey].isEmpty())
        focus.page.set(communityKey, 0);
    focus.people.clear();
    focus.page.set(groupKey, {});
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
        // A crowd has the charts of everybody.
        const qsizetype singledOut = isCrowd(focus) ? 0 : focus.people.size();
        for (const ViewType& type : presentTies().views) {
            const bool isOffered = type.isOfferedFor(entry());
            if (type.id == "network" || type.id == "map")
                m_main->offerPanel(m_views[type.id], isOffered && focus.people.size() >= type.people);
            else
                m_charts->offerPanel(m_views[type.id],
                                     isOffered && (type.people == 0 ? singledOut == 0 : singledOut >= type.people));
        }
        m_tables->offerPanel(m_evidence, singledOut == 2);
        if (m_singledOut != singledOut) {
            m_singledOut = singledOut;
            m_charts->raisePanel(m_views[std::array{"statuses", "trend", "timeline"}.at(singledOut)]);
            m_main->raisePanel(m_views[singledOut == 2 && hasPlaces(entry()) ? "map" : "network"]);
        }
        for (QWidget* back : m_backButtons)
            back->setVisible(!focus.people.isEmpty() || !focus.page[groupKey].isEmpty() ||
                             focus.page[communityKey] > 0);
    }

private:
    void addNetworkTools() {
        static_cast<QBoxLayout*>(m_views["network"]->tools()->layout())
            ->insertWidget(0, new CohortChoice(workspace(), true));
        for (const char* view : {"network", "map"}) {
            QToolButton* back = makeIconButton("back", Tr::tr("Back"), [this] { changeFocus(stepBack); });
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
    qsizetype m_singledOut = 0;
};

bool hasRoster(const EntryInfo& result) {
    return !rosterColumnsOf(result).isEmpty();
}

ResultPane makeTiesPane(Workspace& workspace) {
    const QString hint =
        Tr::tr("Click a group to see its people, a person to see their companions, and a line to see a "
               "pair's evidence.");
    return {new TiesPane(workspace), new TieDetails(workspace, hint)};
}

} // namespace

Presentation presentTies() {
    std::vector<ViewType> views{
        {.id = "network",
         .title = Tr::tr("Network"),
         .build = tieNetwork,
         .derive = networkNumbers,
         .follows = followsPeople},
        {.id = "map",
         .title = Tr::tr("Encounters"),
         .build = encounterMap,
         .people = 1,
         .isOffered = hasPlaces,
         .derive = encounterMapNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "statuses",
         .title = Tr::tr("Statuses"),
         .build = statusChart,
         .derive = statusNumbers,
         .follows = followsPeople},
        {.id = "cohorts",
         .title = Tr::tr("Cohorts"),
         .build = cohortChart,
         .isOffered = hasRoster,
         .derive = cohortNumbers,
         .follows = followsPeople},
        {.id = "weeks",
         .title = Tr::tr("Weeks"),
         .build = campusWeeksChart,
         .derive = campusWeekNumbers,
         .follows = followsPeople},
        {.id = "precision-recall",
         .title = Tr::tr("Accuracy"),
         .build = precisionRecallChart,
         .isOffered = [](const EntryInfo& result) { return tiesSchema.averagePrecision.isIn(result); },
         .derive = storedNumbers<anyScoredResult, &ScoredSchema::curves>},
        weeklyTrendView(),
        {.id = "timeline",
         .title = Tr::tr("Timeline"),
         .build = pairTimeline,
         .people = 2,
         .derive = pairTimelineNumbers,
         .follows = followsPeopleAndTimes},
        {.id = "similarity",
         .title = Tr::tr("Similarity"),
         .build = pairSimilarityChart,
         .people = 2,
         .isOffered = hasPlaces,
         .derive = pairSimilarityNumbers,
         .follows = followsPeople}};
    return {views, makeTiesPane, {wordedCheckInType()}};
}

} // namespace wayglass
