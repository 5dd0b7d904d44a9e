#pragma once

#include "core/base/query.h"
#include "widgets/common/controls.h"
#include "widgets/common/deck.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace wayglass {

/// Describes the selected people, and lets the user name their cluster, label them as seeds, and colour maps by
/// cluster.
class HabitDetails : public EntryPanel {
public:
    explicit HabitDetails(Workspace& workspace);

protected:
    void refresh() override;

private:
    void saveName();
    void saveLabel();

    QLabel* m_heading;
    QLabel* m_text;
    QLineEdit* m_name;
    QLineEdit* m_label;
    QCheckBox* m_colours;
    /// What the editors were filled for.
    EntryInfo m_result;
    int m_cluster = -1;
    QStringList m_people;
    Query m_describing{failureIn(m_text)};
};

} // namespace wayglass
