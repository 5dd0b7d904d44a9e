#include "app/window/review/review_page.h"

#include "app/window/project_actions.h"
#include "app/window/review/campus_overview.h"
#include "app/window/review/file_choices.h"
#include "core/base/tr.h"
#include "widgets/catalogue/registry.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/forms/holiday_calendar.h"
#include "widgets/forms/sensitive_list.h"
#include "widgets/panels/view_panel.h"
#include "widgets/views/ties/check_in_list.h"
#include "widgets/views/ties/tie_details.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace wayglass {

namespace {

QWidget* makeRemarkRow(const QString& icon, const QString& meaning, const QString& text) {
    QLabel* sign = makeLabel();
    sign->setPixmap(iconCalled(icon).pixmap(20));
    sign->setAccessibleName(meaning);
    sign->setFixedSize(20, 20);
    auto* row = new QWidget;
    makeRow({sign, makeLabel(text)}, wideGap, smallGap, row);
    return row;
}

} // namespace

ReviewPage::ReviewPage(Workspace& workspace, ProjectActions& actions)
    : m_workspace(workspace), m_actions(actions), m_steps(new QTabBar), m_panes(new QStackedWidget),
      m_files(new FileChoices(workspace, actions)), m_calendar(new HolidayCalendar), m_sensitive(new SensitiveList),
      m_overview(new CampusOverview(workspace)),
      m_back(makeButton(Tr::tr("Back"), [this] { m_steps->setCurrentIndex(m_steps->currentIndex() - 1); })),
      m_next(makeButton(
          {}, [this] { goOn(); }, true)),
      m_loading(workspace.failureInBanner()), m_checking(workspace.failureInBanner()) {
    m_steps->setAccessibleName(Tr::tr("Steps"));
    m_steps->setDrawBase(false);
    m_steps->setExpanding(false);
    for (const auto& [title, pane] : {std::pair<QString, QWidget*>{Tr::tr("Files"), m_files},
                                      {Tr::tr("Holidays and places"), makeMarks()},
                                      {Tr::tr("Data check"), makeCheck()},
                                      {Tr::tr("Overview"), m_overview},
                                      {Tr::tr("Check-in list"), makeCheckIns()}}) {
        m_steps->addTab(QString::number(m_steps->count() + 1) + "  " + title);
        m_panes->addWidget(pane);
    }
    makeStack({m_panes}, gap, wideGap, this)->insertLayout(0, makeRow({m_steps, nullptr, m_back, m_next}, gap));

    m_files->onChanged = [this] { relist(); };
    connect(&workspace, &Workspace::entriesChanged, this, &ReviewPage::relist);
    connect(&workspace, &Workspace::commandsChanged, this,
            [this] { m_next->setEnabled(m_steps->isTabEnabled(Marks) && !m_workspace.currentTask()); });
    connect(m_steps, &QTabBar::currentChanged, this, &ReviewPage::showStep);
    relist();
    m_steps->setCurrentIndex(m_steps->isTabEnabled(Overview) ? Overview : Files);
    showStep();
}

QWidget* ReviewPage::makeMarks() {
    QPushButton* quiet = makeButton(Tr::tr("Mark the quiet days"), [this] { m_calendar->selectQuietDays(); });
    QFrame* days = makeCard(Tr::tr("Holidays"),
                            Tr::tr("Click the days without classes, so that they are not taken for a change in habits. "
                                   "Under each date is how busy the network was, against a usual day."),
                            {m_calendar, quiet});
    days->layout()->setAlignment(quiet, Qt::AlignLeft);
    QFrame* places = makeCard(Tr::tr("Sensitive places"),
                              Tr::tr("Tick places such as a clinic, a counselling centre or a place of worship. Visits "
                                     "to them then enter no view and no analysis."),
                              {m_sensitive});
    auto* pane = new QWidget;
    QBoxLayout* row = makeRow({days, places}, gap, 0, pane);
    row->setStretch(0, 3);
    row->setStretch(1, 2);
    return pane;
}

QWidget* ReviewPage::makeCheck() {
    auto* remarks = new QWidget;
    m_remarks = makeStack({}, smallGap, 0, remarks);
    return makeCard(Tr::tr("Is the data fit for a review?"),
                    Tr::tr("You can go on in any case. The report repeats whatever is in doubt."), {remarks, nullptr});
}

QWidget* ReviewPage::makeCheckIns() {
    QLabel* caution = makeLabel(
        Tr::tr("These people were seen with few companions, or with fewer than before. The list shows company, not "
               "feelings: it suggests whom a counsellor might ask how they are. Click a person for the evidence."));
    auto* trend = new Deck(
        {new ViewPanel(m_workspace, *std::ranges::find(presentationOf("ties").views, "trend", &ViewType::id))});
    trend->setFixedHeight(230);
    QFrame* details =
        makeCard({}, {}, {new TieDetails(m_workspace, Tr::tr("Click a person to record what was done.")), nullptr});
    details->setFixedWidth(sideWidth);
    QBoxLayout* row = makeRow({}, gap);
    row->addLayout(makeStack({new Deck({makeCheckInList(m_workspace, false)})}, gap), 1);
    row->addLayout(makeStack({details, trend}, gap));
    trend->setFixedWidth(sideWidth);
    m_checkIns = new QWidget;
    makeStack({caution}, gap, 0, m_checkIns)->addLayout(row, 1);
    return m_checkIns;
}

void ReviewPage::relist() {
    const CampusResults results = CampusResults::among(m_workspace.entries());
    const bool hasLog = !m_files->chosen().log.isEmpty();
    for (const Step step : {Marks, Check, Overview, CheckIns})
        m_steps->setTabEnabled(step, step >= Overview ? results.ties.id != 0 : hasLog);
    m_overview->setResults(results);
    if (std::exchange(m_shownTies, results.ties.id) != results.ties.id)
        showInPanels(*m_checkIns, results.ties);
    showStep();
}

void ReviewPage::showStep() {
    const int step = m_steps->currentIndex();
    if (step == Overview && m_panes->currentIndex() != Overview)
        m_workspace.clearSelection();
    m_panes->setCurrentIndex(step);
    m_back->setVisible(step > Files && step < Overview);
    m_next->setText(step == Check      ? Tr::tr("Run the review")
                    : step >= Overview ? Tr::tr("Go to the report")
                                       : Tr::tr("Next"));
    m_next->setEnabled(m_steps->isTabEnabled(step >= Overview ? step : Marks) && !m_workspace.currentTask());
    if (step == Marks && m_steps->isTabEnabled(Marks))
        loadMarks();
    else if (step == Check && m_steps->isTabEnabled(Check))
        check();
}

void ReviewPage::loadMarks() {
    const std::pair ids{m_files->idOf(m_files->chosen().log), m_files->idOf(m_files->chosen().places)};
    if (std::exchange(m_marksOf, ids) == ids)
        return;
    m_sensitive->load(m_workspace.library());
    m_loading.start(
        [library = m_workspace.library(), log = m_files->chosen().log](const Progress& progress) {
            return std::pair(DailyTraffic(library->project().load(log, progress, "records")),
                             Care::load(library->project()).holidays);
        },
        [this](const std::pair<DailyTraffic, std::set<QDate>>& loaded) {
            m_calendar->setDays(loaded.first, loaded.second);
            m_loadedHolidays = loaded.second;
        });
}

CareChange ReviewPage::markedCare() const {
    const std::set<QDate> loaded = m_loadedHolidays.value_or(std::set<QDate>());
    return [loaded, marked = m_loadedHolidays ? m_calendar->holidays() : loaded,
            markSensitive = m_sensitive->change()](Care& care) {
        std::erase_if(care.holidays, [&](QDate day) { return loaded.contains(day) && !marked.contains(day); });
        std::ranges::set_difference(marked, loaded, std::inserter(care.holidays, care.holidays.end()));
        markSensitive(care);
    };
}

void ReviewPage::check() {
    const auto show = [this](const std::vector<QWidget*>& rows) {
        while (const std::unique_ptr<QLayoutItem> item{m_remarks->takeAt(0)})
            delete item->widget();
        for (QWidget* row : rows)
            m_remarks->addWidget(row);
    };
    show({makeLabel(Tr::tr("Loading…"), "muted")});
    m_checking.start(
        [library = m_workspace.library(), files = m_files->chosen(), mark = markedCare()](const Progress& progress) {
            Care care = Care::load(library->project());
            mark(care);
            return checkCampusFiles(library->project(), files, care, progress);
        },
        [show](const std::vector<Remark>& remarks) {
            std::vector<QWidget*> rows;
            for (const Remark& remark : remarks)
                rows.push_back(remark.isFine ? makeRemarkRow("fine", Tr::tr("Fine"), remark.text)
                                             : makeRemarkRow("caution", Tr::tr("In doubt"), remark.text));
            show(rows);
        });
}

void ReviewPage::goOn() {
    const int step = m_steps->currentIndex();
    if (step >= Overview)
        return m_actions.showPage("report");
    if (step < Check)
        return m_steps->setCurrentIndex(step + 1);
    const auto review = [files = m_files->chosen(), mark = markedCare()](Project& project, const Progress& progress) {
        return runCampusReview(project, files, mark, progress).describe();
    };
    m_workspace.perform({Tr::tr("Campus review"), review}, this, [this](Ending ending) {
        if (ending != Ending::Done)
            return;
        // What was marked is now the project's, and further marks start from that.
        m_marksOf = {};
        m_steps->setCurrentIndex(Overview);
    });
}

} // namespace wayglass
