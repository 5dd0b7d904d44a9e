#pragma once

#include "core/base/query.h"
#include "core/tasks/activity_labels.h"
#include "widgets/common/deck.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace wayglass {

/// Says which stretch is marked, and labels it in steps that can be undone.
class LabelEditor : public EntryPanel {
public:
    explicit LabelEditor(Workspace& workspace);

protected:
    void refresh() override;

private:
    struct Description;

    void show(const Description& description);
    void label(bool restores);

    QLabel* m_text;
    QComboBox* m_activity;
    QWidget* m_controls;
    QPushButton* m_wholeRecording;
    QPushButton* m_retrain;
    /// Empty while no stretch is marked.
    QString m_person;
    /// The one that the text describes.
    std::pair<Instant, Instant> m_stretch;
    Query m_describing;
};

} // namespace wayglass
