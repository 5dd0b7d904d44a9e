#pragma once

#include "core/base/query.h"
#include "widgets/common/controls.h"
#include "widgets/common/deck.h"

class QLabel;
class QListWidget;

namespace wayglass {

/// The selected person, with their coverage and strongest ties; or the selected pair, with the sum of their evidence.
class TieDetails : public EntryPanel {
public:
    /// `hint` stands while nobody is selected.
    TieDetails(Workspace& workspace, QString hint);

protected:
    void refresh() override;

private:
    QString m_hint;
    QLabel* m_name;
    QLabel* m_text;
    QListWidget* m_ties;
    QLabel* m_pair;
    Query m_describing{failureIn(m_text)};
};

} // namespace wayglass
