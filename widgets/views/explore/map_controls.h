#pragma once

#include "core/base/query.h"
#include "widgets/common/controls.h"
#include "widgets/common/deck.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace wayglass {

/// Chooses the layers of a map and what colours them.
class MapControls : public EntryPanel {
public:
    /// `dataChoice` goes above them.
    explicit MapControls(Workspace& workspace, QWidget* dataChoice = nullptr);

protected:
    void refresh() override;

private:
    std::vector<QToolButton*> m_layers;
    QComboBox* m_colour;
    Query m_listing{failureInBanner()};
    /// What the colours were listed for.
    std::pair<const void*, qint64> m_listed;
};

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
