#pragma once

#include "widgets/common/deck.h"

class QTimer;
class QToolButton;

namespace wayglass {

class ViewPanel;

/// The map and the other large views of a log, over its timeline and week.
class ExplorePane : public EntryPanel {
public:
    ExplorePane(Workspace& workspace, QWidget* parent);

    ViewPanel& map() const { return *m_views.front().second; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool isPlaying);
    /// False at the end of the data.
    bool advance();

    std::vector<std::pair<QString, ViewPanel*>> m_views;
    Deck* m_deck = nullptr;
    ViewPanel* m_timeline;
    QToolButton* m_play;
    QTimer* m_ticker;
};

/// Everybody in the log, by how much of the selected time and area is theirs. A click adds one to the selection.
EntryPanel* makePeopleList(Workspace& workspace);

} // namespace wayglass
