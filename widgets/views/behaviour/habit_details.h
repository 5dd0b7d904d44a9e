#pragma once

#include "core/base/job.h"
#include "widgets/common/deck.h"
#include "widgets/views/behaviour/seed_labels.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace wayglass {

/// Describes the selected people, and lets the user name their cluster, label them as seeds, and colour maps by
/// cluster.
class HabitDetails : public EntryPanel {
public:
    /// `onRenamed` is called once a cluster's new name is in the project.
    HabitDetails(Workspace& workspace, std::function<void()> onRenamed);

protected:
    void refresh() override;

private:
    void rename(const EntryInfo& result, int cluster, const QString& name);
    void label(const SeedLabels& labels, bool isUndoable);
    void remember(std::function<void()> undo);
    void forgetSteps();
    void connectEditors();

    std::function<void()> m_onRenamed;
    QLabel* m_heading;
    QLabel* m_text;
    QLineEdit* m_name;
    QLineEdit* m_label;
    QCheckBox* m_colours;
    QToolButton* m_undo;
    std::vector<std::function<void()>> m_undoSteps;
    /// What the editors were filled for.
    int m_cluster = -1;
    QString m_shownName;
    QStringList m_people;
    Job m_describing;
};

} // namespace wayglass
