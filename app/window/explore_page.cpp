#include "app/window/explore_page.h"

#include "app/window/project_actions.h"
#include "core/base/tr.h"
#include "core/views/explore/scene.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/selection_summary.h"
#include "widgets/panels/view_panel.h"
#include "widgets/views/explore/explore_pane.h"
#include "widgets/views/explore/map_controls.h"

#include <QComboBox>
#include <QPushButton>

namespace wayglass {

ExplorePage::ExplorePage(Workspace& workspace, ProjectActions& actions)
    : m_workspace(workspace), m_data(makeComboBox(Tr::tr("Data"))), m_invitation(new QWidget),
      m_restoring([this](const QString&) { restore({}); }) {
    setObjectName("explore");
    QPushButton* import = makeButton(Tr::tr("Import files…"), [&actions] { actions.chooseFiles(); }, true);
    makeStack({makeLabel(Tr::tr("Shows where people were and when. It needs GPS tracks, check-ins or a WiFi log.")),
               import, nullptr},
              gap, 0, m_invitation)
        ->setAlignment(import, Qt::AlignLeft);
    auto* content = new QWidget;
    makeRow({content, m_side = makeSide()}, 0, 0, this);
    makeStack({m_invitation}, 0, wideGap, content);
    m_invitation->hide();
    m_side->setEnabled(false);
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, &ExplorePage::saveState);
    connect(m_data, &QComboBox::activated, this, [this] {
        // A period or an area of one data set would most likely leave another's map empty.
        if (m_data->currentData().toLongLong() != m_shown)
            m_workspace.changeFocus([](Focus& focus) { focus = {}; });
        showChosen();
    });
    connect(&workspace, &Workspace::leaving, this, [this] {
        if (m_saving.isActive())
            saveState();
    });
    m_restoring.start([library = workspace.library()](const Progress&) { return ExploreState::load(*library); },
                      [this](const ExploreState& state) { restore(state); });
}

ExplorePage::~ExplorePage() {
    if (m_pane)
        m_pane->map().onCameraMoved = nullptr;
}

QWidget* ExplorePage::makeSide() {
    m_data->setObjectName("data");
    auto* heading = new QWidget;
    makeRow({makeLabel(Tr::tr("Selection"), "heading"),
             makeIconButton("close", Tr::tr("Clear the selection (Esc)"), [this] { m_workspace.clearSelection(); })},
            0, 0, heading);
    auto* summary =
        new SelectionSummary(m_workspace, Tr::tr("Everything. Drag across a chart, draw a lasso, or pick people."));
    summary->setMinimumHeight(3 * summary->fontMetrics().lineSpacing());
    auto* people = new Deck({makePeopleList(m_workspace)});
    QFrame* side = makeSidePanel();
    makeStack({new MapControls(m_workspace, m_data), heading, summary, people}, gap, wideGap, side)
        ->setStretchFactor(people, 1);
    return side;
}

void ExplorePage::restore(const ExploreState& state) {
    // Made here and not with the rest of the page, so that neither holds the window for long.
    m_pane = new ExplorePane(m_workspace, m_invitation->parentWidget());
    m_invitation->parentWidget()->layout()->addWidget(m_pane);
    // What the user has already selected on another page goes first.
    if (m_workspace.focus() == Focus())
        m_workspace.changeFocus([&](Focus& focus) { focus = state.focus; });
    m_state = state;
    m_side->setEnabled(true);
    relist();
    m_pane->map().chooseWorld(state.world);
    m_state = {m_data->currentText(), m_workspace.focus(), state.world};
    m_saving.stop();
    m_pane->map().onCameraMoved = [this] { noteChange(); };
    connect(&m_workspace, &Workspace::focusChanged, this, &ExplorePage::noteChange);
    connect(&m_workspace, &Workspace::entriesChanged, this, [this] {
        // A new base map or list of places changes the picture too.
        m_shown = 0;
        relist();
    });
}

void ExplorePage::relist() {
    m_data->clear();
    for (const EntryInfo& entry : m_workspace.entries())
        if (canBeExplored(entry) && !entry.isWithheld())
            m_data->addItem(entry.name, entry.id);
    m_data->setCurrentIndex(std::max(m_data->findText(m_state.data), 0));
    m_invitation->setVisible(m_data->count() == 0);
    m_pane->setVisible(m_data->count() > 0);
    m_side->setVisible(m_data->count() > 0);
    showChosen();
}

void ExplorePage::showChosen() {
    const auto entry = std::ranges::find(m_workspace.entries(), m_data->currentData().toLongLong(), &EntryInfo::id);
    if (entry == m_workspace.entries().end() || std::exchange(m_shown, entry->id) == entry->id)
        return;
    showInPanels(*this, *entry);
    noteChange();
}

void ExplorePage::noteChange() {
    const ExploreState state{m_data->currentText(), m_workspace.focus(), m_pane->map().chosenWorld()};
    if (std::exchange(m_state, state) != state)
        m_saving.start(2000);
}

void ExplorePage::saveState() {
    m_saving.stop();
    m_workspace.edit({}, [state = m_state, epoch = m_workspace.library()->revision().epoch](Project& project) {
        if (project.isReadOnly())
            return;
        // The selection may name somebody who has been erased since.
        project.atomically([&] {
            if (project.revision().epoch == epoch)
                state.save(project);
        });
    });
}

} // namespace wayglass
