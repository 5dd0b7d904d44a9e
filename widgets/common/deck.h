#pragma once

#include "core/base/query.h"
#include "core/model/entry.h"
#include "core/views/focus.h"

#include <QFrame>

class QStackedWidget;
class QTabBar;

namespace wayglass {

class Workspace;

/// Something that shows part of an entry. It does its work only while it is visible.
class EntryPanel : public QWidget {
public:
    EntryPanel(Workspace& workspace, QString title);

    const QString& title() const { return m_title; }

    /// Controls for the head of the deck.
    QWidget* tools() const { return m_tools; }

    void setEntry(const EntryInfo& entry);
    /// Refreshes the panel now, or when it is next shown.
    void invalidate();

protected:
    /// Called when the entry, the project, the focus or the appearance has changed.
    virtual void refresh() = 0;

    const EntryInfo& entry() const { return m_entry; }

    Workspace& workspace() const { return m_workspace; }

    /// The shared selection, with the state of this entry's page.
    Focus shownFocus() const;
    void changeFocus(const std::function<void(Focus&)>& change) const;

    Query::FailureHandler failureInBanner() const;
    void showEvent(QShowEvent* event) override;

private:
    Workspace& m_workspace;
    QString m_title;
    QWidget* m_tools;
    EntryInfo m_entry;
    bool m_isStale = false;
};

/// A card of panels under tabs.
class Deck : public QFrame {
public:
    explicit Deck(std::initializer_list<EntryPanel*> panels);

    void raisePanel(EntryPanel* panel);
    void offerPanel(EntryPanel* panel, bool isOffered);

private:
    QTabBar* m_tabs;
    QStackedWidget* m_panels;
};

/// Gives the entry to every panel within a widget.
void showInPanels(const QWidget& widget, const EntryInfo& entry);

} // namespace wayglass
