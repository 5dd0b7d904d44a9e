#pragma once

#include "core/tasks/campus_review.h"

#include <QWidget>

class QLabel;

namespace wayglass {

class Deck;
class EntryPanel;
class Workspace;

/// Campus use, main routes, company by cohort and change by week, at a glance.
class CampusOverview : public QWidget {
public:
    explicit CampusOverview(Workspace& workspace);

    void setResults(const CampusResults& results);

private:
    QLabel* m_summary;
    Deck* m_use;
    Deck* m_routes;
    EntryPanel* m_cohorts;
    Deck* m_company;
    Deck* m_weeks;
    std::array<qint64, 3> m_shown{};
};

} // namespace wayglass
