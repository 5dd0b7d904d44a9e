#include "widgets/common/deck.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"

#include <QStackedWidget>
#include <QTabBar>

namespace wayglass {

EntryPanel::EntryPanel(Workspace& workspace, QString title)
    : m_workspace(workspace), m_title(std::move(title)), m_tools(new QWidget(this)) {
    makeRow({}, smallGap, 0, m_tools);
    m_tools->setEnabled(false);
    setAccessibleName(m_title);
    connect(&workspace, &Workspace::focusChanged, this, &EntryPanel::invalidate);
    connect(&workspace, &Workspace::appearanceChanged, this, &EntryPanel::invalidate);
    connect(&workspace, &Workspace::entriesChanged, this, &EntryPanel::invalidate);
}

void EntryPanel::setEntry(const EntryInfo& entry) {
    m_entry = entry;
    m_tools->setEnabled(entry.id != 0);
    invalidate();
}

void EntryPanel::invalidate() {
    m_isStale = !isVisible();
    if (!m_isStale && m_entry.id != 0)
        refresh();
}

Query::FailureHandler EntryPanel::failureInBanner() const {
    return m_workspace.failureInBanner();
}

Focus EntryPanel::shownFocus() const {
    return m_workspace.focusOn(m_entry);
}

void EntryPanel::changeFocus(const std::function<void(Focus&)>& change) const {
    m_workspace.changeFocusOn(m_entry, change);
}

void EntryPanel::showEvent(QShowEvent*) {
    if (m_isStale)
        invalidate();
}

Deck::Deck(std::initializer_list<EntryPanel*> panels) : m_tabs(new QTabBar), m_panels(new QStackedWidget) {
    setObjectName("card");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    QBoxLayout* head = makeRow({m_tabs, nullptr}, smallGap);
    head->setContentsMargins(wideGap, 2, smallGap, 0);
    for (EntryPanel* panel : panels) {
        m_tabs->addTab(panel->title());
        m_panels->addWidget(panel);
        head->addWidget(panel->tools());
        panel->tools()->setVisible(m_panels->count() == 1);
    }
    QBoxLayout* layout = makeStack({m_panels}, 2, 0, this);
    layout->setContentsMargins(1, 0, 1, smallGap);
    layout->insertLayout(0, head);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        static_cast<EntryPanel*>(m_panels->currentWidget())->tools()->hide();
        m_panels->setCurrentIndex(index);
        static_cast<EntryPanel*>(m_panels->currentWidget())->tools()->show();
    });
}

void Deck::raisePanel(EntryPanel* panel) {
    m_tabs->setCurrentIndex(m_panels->indexOf(panel));
}

void Deck::offerPanel(EntryPanel* panel, bool isOffered) {
    if (const int index = m_panels->indexOf(panel); m_tabs->isTabVisible(index) != isOffered)
        m_tabs->setTabVisible(index, isOffered);
}

void showInPanels(const QWidget& widget, const EntryInfo& entry) {
    // Listed first, because a panel may replace its own children.
    std::vector<EntryPanel*> panels;
    for (QWidget* child : widget.findChildren<QWidget*>())
        if (auto* panel = dynamic_cast<EntryPanel*>(child))
            panels.push_back(panel);
    for (EntryPanel* panel : panels)
        panel->setEntry(entry);
}

} // namespace wayglass
