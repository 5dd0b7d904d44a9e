#pragma once

#include "core/base/query.h"
#include "core/tasks/link_review.h"
#include "widgets/common/controls.h"
#include "widgets/common/deck.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace wayglass {

/// The selected pair in words, with buttons to confirm or reject it, and the runners-up.
class LinkDetails : public EntryPanel {
public:
    explicit LinkDetails(Workspace& workspace);

protected:
    void refresh() override;

private:
    struct Description;

    void show(const Description& description);
    /// Takes the decision back if it is the one that stands.
    void decide(Decision decision);

    QLabel* m_verdict;
    QLabel* m_evidence;
    QPushButton* m_confirm;
    QPushButton* m_reject;
    QWidget* m_buttons;
    QListWidget* m_candidates;
    QStringList m_pair;
    LinkReview m_review;
    Query m_describing{failureIn(m_evidence)};
};

} // namespace wayglass
