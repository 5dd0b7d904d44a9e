#include "app/window/review/campus_overview.h"

#include "core/base/tr.h"
#include "core/tasks/analysis_task.h"
#include "core/views/ties/tie_result.h"
#include "widgets/catalogue/registry.h"
#include "widgets/common/controls.h"
#include "widgets/panels/view_panel.h"
#include "widgets/views/explore/explore_views.h"
#include "widgets/views/ties/cohort_choice.h"

namespace wayglass {

namespace {

ViewPanel* overviewPanel(Workspace& workspace, const std::vector<ViewType>& views, const char* id,
                         const QString& title) {
    ViewType type = *std::ranges::find(views, id, &ViewType::id);
    type.title = title;
    return new ViewPanel(workspace, type);
}

} // namespace

CampusOverview::CampusOverview(Workspace& workspace)
    : m_summary(makeLabel()),
      m_use(new Deck({overviewPanel(workspace, exploreViews(), "busiest", Tr::tr("Campus use")),
                      overviewPanel(workspace, exploreViews(), "occupancy", Tr::tr("Occupancy"))})),
      m_routes(new Deck({overviewPanel(workspace, presentationOf("routes").views, "map", Tr::tr("Main routes"))})),
      m_cohorts(overviewPanel(workspace, presentationOf("ties").views, "cohorts", Tr::tr("Social connection"))),
      m_company(new Deck(
          {m_cohorts, overviewPanel(workspace, presentationOf("ties").views, "statuses", Tr::tr("Whole campus"))})),
      m_weeks(new Deck({overviewPanel(workspace, presentationOf("ties").views, "weeks", Tr::tr("Change by week"))})) {
    m_summary->setObjectName("summary");
    static_cast<QBoxLayout*>(m_cohorts->tools()->layout())->insertWidget(0, new CohortChoice(workspace, false));
    QWidget* grid = makeSplit(Qt::Vertical, makeSplit(Qt::Horizontal, m_use, 5, m_routes, 5), 6,
                              makeSplit(Qt::Horizontal, m_company, 6, m_weeks, 6), 5);
    makeStack({m_summary, grid}, gap, 0, this)->setStretchFactor(grid, 1);
}

void CampusOverview::setResults(const CampusResults& results) {
    if (results.ties.id == 0)
        return;
    m_summary->setText(summarize(results.ties) +
                       (results.ties.isOutdated ? ' ' + Tr::tr("Run the review again from step 3.") : QString()));
    const std::array ids{results.log.id, results.routes.id, results.ties.id};
    if (std::exchange(m_shown, ids) == ids)
        return;
    m_use->setVisible(results.log.id != 0);
    m_routes->setVisible(results.routes.id != 0);
    m_company->offerPanel(m_cohorts, !rosterColumnsOf(results.ties).isEmpty());
    showInPanels(*m_use, results.log);
    showInPanels(*m_routes, results.routes);
    showInPanels(*m_company, results.ties);
    showInPanels(*m_weeks, results.ties);
}

} // namespace wayglass
