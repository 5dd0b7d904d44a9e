#include "widgets/views/ties/cohort_choice.h"

#include "core/base/tr.h"
#include "core/views/ties/campus_numbers.h"
#include "core/views/ties/network_numbers.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"

#include <QComboBox>

namespace wayglass {

CohortChoice::CohortChoice(Workspace& workspace, bool offersCompanions)
    : EntryPanel(workspace, {}), m_columns(makeComboBox(Tr::tr("Group by"))), m_offersCompanions(offersCompanions) {
    m_columns->setObjectName("groupBy");
    m_columns->setMinimumContentsLength(offersCompanions ? 12 : 9);
    tools()->hide();
    makeRow({m_columns}, 0, 0, this);
    connect(m_columns, &QComboBox::activated, this, [this] {
        changeFocus([&](Focus& focus) {
            focus.page.set(groupByKey, m_columns->currentData().toString());
            focus.page.set(groupKey, {});
        });
    });
}

void CohortChoice::refresh() {
    m_columns->clear();
    if (m_offersCompanions)
        m_columns->addItem(Tr::tr("By companions"), QString());
    for (const QString& column : rosterColumnsOf(entry()))
        m_columns->addItem(Tr::tr("By %1").arg(column), column);
    const Focus focus = shownFocus();
    const QString chosen = m_offersCompanions ? focus.page[groupByKey] : cohortColumn(entry(), focus);
    m_columns->setCurrentIndex(std::max(m_columns->findData(chosen), 0));
    m_columns->setVisible(m_columns->count() > 1);
}

} // namespace wayglass
