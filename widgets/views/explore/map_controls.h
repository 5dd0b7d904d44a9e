#pragma once

#include "core/base/query.h"
#include "widgets/common/controls.h"
#include "widgets/common/deck.h"

class QComboBox;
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

} // namespace wayglass
