#pragma once

#include "widgets/common/deck.h"

class QComboBox;

namespace wayglass {

/// Chooses the roster column that people are grouped by.
class CohortChoice : public EntryPanel {
public:
    CohortChoice(Workspace& workspace, bool offersCompanions);

protected:
    void refresh() override;

private:
    QComboBox* m_columns;
    bool m_offersCompanions;
};

} // namespace wayglass
