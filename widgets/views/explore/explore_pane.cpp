#include "widgets/views/explore/explore_pane.h"

#include "core/base/tr.h"
#include "core/views/explore/people_list.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"
#include "widgets/views/explore/explore_views.h"
#include "widgets/views/explore/place_finder.h"

#include <QTimer>

namespace wayglass {

EntryPanel* makePeopleList(Workspace& workspace) {
    const auto titleOf = [](const EntryInfo&, const QString& column) {
        if (column == exploredPeople.person.name())
            return Tr::tr("Person");
        return column == exploredPeople.records.name() ? Tr::tr("Records") : Tr::tr("Visits");
    };
    return new TablePanel(workspace, {.type = exploredPeopleType(),
                                      .title = Tr::tr("People", "a list of them"),
                                      .titleOf = titleOf,
                                      .picksPeople = true});
}

ExplorePane::ExplorePane(Workspace& workspace, QWidget* parent)
    : EntryPanel(workspace, {}), m_timeline(new ViewPanel(workspace, exploreView("timeline"))),
      m_play(makeIconButton("play", Tr::tr("Play or pause"), [this] { setPlaying(!m_ticker->isActive()); })),
      m_ticker(new QTimer(this)) {
    // Qt restyles every child on a change of parent, so this is done while there are few.
    setParent(parent);
    for (const char* id : {"map", "occupancy", "busiest", "diary", "cube"})
        m_views.emplace_back(id, new ViewPanel(workspace, exploreView(id)));
    static_cast<QBoxLayout*>(map().tools()->layout())->insertWidget(0, new PlaceFinder(workspace, map()));
    static_cast<QBoxLayout*>(m_timeline->tools()->layout())->insertWidget(0, m_play);
    m_deck = new Deck({m_views[0].second, m_views[1].second, m_views[2].second, m_views[3].second, m_views[4].second});
    QWidget* filters = makeSplit(Qt::Horizontal, new Deck({m_timeline}), 2,
                                 new Deck({new ViewPanel(workspace, exploreView("week"))}), 1);
    makeStack({makeSplit(Qt::Vertical, m_deck, 11, filters, 4)}, 0, 0, this);
    connect(m_ticker, &QTimer::timeout, this, [this] {
        // Playback goes as fast as the pictures come.
        if (std::ranges::none_of(m_views, [](const auto& view) { return view.second->isBusy(); }) && !advance())
            setPlaying(false);
    });
}

void ExplorePane::refresh() {
    for (const auto& [id, panel] : m_views)
        m_deck->offerPanel(panel, exploreView(id).isOffered(entry()));
}

void ExplorePane::hideEvent(QHideEvent*) {
    setPlaying(false);
}

bool ExplorePane::advance() {
    const Selection before = shownFocus();
    if (const ViewPtr timeline = m_timeline->view())
        changeFocus(timeline->nudge({1, 0}, false));
    return shownFocus().to != before.to;
}

void ExplorePane::setPlaying(bool isPlaying) {
    m_play->setIcon(iconCalled(isPlaying ? "pause" : "play"));
    isPlaying ? m_ticker->start(80) : m_ticker->stop();
    // From the end, it starts again.
    if (isPlaying && !advance())
        changeFocus([](Focus& focus) { std::tie(focus.from, focus.to) = std::pair(INT64_MIN, INT64_MAX); });
}

} // namespace wayglass
