#pragma once

#include "core/base/query.h"
#include "core/tasks/campus_review.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace wayglass {

class CampusOverview;
class FileChoices;
class HolidayCalendar;
class ProjectActions;
class SensitiveList;
class Workspace;

/// Leads from a WiFi log, its access points and a roster to an overview of the campus and the check-in list.
class ReviewPage : public QWidget {
public:
    ReviewPage(Workspace& workspace, ProjectActions& actions);

private:
    enum Step { Files, Marks, Check, Overview, CheckIns };

    QWidget* makeMarks();
    QWidget* makeCheck();
    QWidget* makeCheckIns();
    void relist();
    void showStep();
    void loadMarks();
    void check();
    void goOn();
    /// What the user has marked and unmarked here, for a worker thread.
    CareChange markedCare() const;

    Workspace& m_workspace;
    ProjectActions& m_actions;
    QTabBar* m_steps;
    QStackedWidget* m_panes;
    FileChoices* m_files;
    HolidayCalendar* m_calendar;
    SensitiveList* m_sensitive;
    QBoxLayout* m_remarks = nullptr;
    CampusOverview* m_overview;
    QWidget* m_checkIns = nullptr;
    QPushButton* m_back;
    QPushButton* m_next;
    /// The ids of the log and the list of places that the marks were loaded for.
    std::pair<qint64, qint64> m_marksOf;
    std::optional<std::set<QDate>> m_loadedHolidays;
    qint64 m_shownTies = 0;
    Query m_loading;
    Query m_checking;
};

} // namespace wayglass
