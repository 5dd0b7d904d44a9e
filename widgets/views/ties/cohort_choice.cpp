#include "widgets/views/ties/cohort_choice.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/views/ties/campus_charts.h"
#include "widgets/views/ties/tie_result.h"

#include <QComboBox>

namespace wayglass {

CohortChoice::CohortChoice(Workspace& workspace, bool offersCompanions)
    : EntryPanel(workspace, {}), m_columns(makeComboBox(Tr::tr("Group by"))), m_offersCompanions(offersCompanions) {
    m_columns->setObjectName("groupBy");
    m_columns->setMinimumContentsLength(offersCompanions ? 12 : 9);
    tools()->hide();
    makeRow({m_columns}, 0, 0, this);
    connect(m_columns, &QComboBox::activated, this, [this, &workspace] {
        workspace.changeFocus([&](Focus& focus) {
            std::tie(focus.groupBy, focus.group) = std::pair(m_columns->currentData().toString(), QString());
        });
    });
}

void CohortChoice::refresh() {
    m_columns->clear();
    if (m_offersCompanions)
        m_columns->addItem(Tr::tr("By companions"), QString());
    for (const QString& column : rosterColumnsOf(entry()))
        m_columns->addItem(Tr::tr("By %1").arg(column), column);
    const QString& chosen = shownFocus().groupBy;
    m_columns->setCurrentIndex(std::max(
        m_columns->findData(chosen.isEmpty() && !m_offersCompanions ? usualCohortColumn(entry()) : chosen), 0));
    m_columns->setVisible(m_columns->count() > 1);
}

} // namespace wayglass
