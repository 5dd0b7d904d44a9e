#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/deck.h"

namespace wayglass {

/// Says in words what is selected.
class SelectionSummary : public EntryPanel {
public:
    /// `hint` stands where nothing is selected.
    SelectionSummary(Workspace& workspace, QString hint);

protected:
    void refresh() override;

private:
    QString m_hint;
    QLabel* m_text;
    Query m_describing{failureIn(m_text)};
};

} // namespace wayglass
