#include "widgets/panels/selection_summary.h"

#include "widgets/common/workspace.h"
#include "widgets/panels/view_type.h"

#include <QLabel>

namespace wayglass {

SelectionSummary::SelectionSummary(Workspace& workspace, QString hint)
    : EntryPanel(workspace, {}), m_hint(std::move(hint)), m_text(makeLabel()) {
    m_text->setObjectName("selection");
    m_text->setAlignment(Qt::AlignTop);
    makeStack({m_text}, 0, 0, this);
}

void SelectionSummary::refresh() {
    m_describing.start([focus = workspace().focus(), zone = entry().zone, disclosure = workspace().disclosure()](
                           const Progress&) { return describeSelection(focus, Clock(zone), disclosure); },
                       [this](const QString& text) { m_text->setText(text.isEmpty() ? m_hint : text); });
}

} // namespace wayglass
