#include "app/window/history.h"

#include "core/base/tr.h"
#include "widgets/common/workspace.h"

#include <QAction>

namespace wayglass {

namespace {

/// Each may hold a compressed data set in memory.
constexpr std::size_t mostSteps = 10;

} // namespace

History::History(Workspace& workspace) : m_workspace(workspace), m_undo(new QAction(this)), m_redo(new QAction(this)) {
    m_undo->setShortcuts(QKeySequence::Undo);
    m_redo->setShortcuts(QKeySequence::Redo);
    connect(m_undo, &QAction::triggered, this, [this] { reverseLast(m_done, m_undone); });
    connect(m_redo, &QAction::triggered, this, [this] { reverseLast(m_undone, m_done); });
    connect(&workspace, &Workspace::tasksChanged, this, &History::updateActions);
    connect(&workspace, &Workspace::editRequested, this,
            [this](const QString& title, const Edit& edit) { apply(title, edit); });
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        m_done.clear();
        m_undone.clear();
        updateActions();
    });
    updateActions();
}

void History::run(const Step& step, const std::function<void()>& done) {
    m_workspace.change(
        step.title,
        [edit = step.edit](const std::shared_ptr<Project>& project, const Progress&) {
            applyEdit(*project, edit, true);
            return EntryInfo();
        },
        [this, after = step.edit.after, done](const EntryInfo&) {
            done();
            if (after.id != 0 && onChanged)
                onChanged(after.name);
        });
}

void History::apply(const QString& title, const Edit& edit, const std::function<void()>& done) {
    run({title, edit}, [=, this] {
        record(title, edit);
        if (done)
            done();
    });
}

void History::remove(const EntryInfo& entry) {
    const qsizetype results = resultsRestingOn(entry.name, m_workspace.entries()).size();
    QString notice = Tr::tr("Deleted \"%1\". Undo (%2) brings it back until the project is closed.")
                         .arg(entry.name, m_undo->shortcut().toString(QKeySequence::NativeText));
    if (results > 0)
        notice += ' ' + Tr::tr("Results marked as outdated: %1.").arg(results);
    apply(Tr::tr("Delete %1").arg(entry.name), {{entry.id, entry.name}, {0, entry.name}},
          [this, notice] { Q_EMIT m_workspace.noticed(notice); });
}

void History::record(const QString& title, const Edit& edit) {
    std::vector<Step> dropped = std::exchange(m_undone, {});
    if (edit.continues && !m_done.empty() && m_done.back().edit.continues &&
        m_done.back().edit.after.name == edit.before.name)
        m_done.back().edit.after = edit.after;
    else
        m_done.emplace_back(title, edit);
    if (m_done.size() > mostSteps) {
        dropped.push_back(m_done.front());
        m_done.erase(m_done.begin());
    }
    std::vector<qint64> unwanted;
    for (const Step& step : dropped)
        for (const qint64 id : {step.edit.before.id, step.edit.after.id})
            if (std::ranges::none_of(m_done, [&](const Step& kept) { return kept.edit.before.id == id; }))
                unwanted.push_back(id);
    if (!unwanted.empty())
        m_workspace.run(title, [library = m_workspace.library(), unwanted](const Progress&) {
            library->project().forgetShelved(unwanted);
        });
    updateActions();
}

void History::reverseLast(std::vector<Step>& from, std::vector<Step>& to) {
    const Step step{from.back().title, from.back().edit.reversed()};
    from.pop_back();
    run(step, [this, &to, step] {
        to.push_back(step);
        updateActions();
    });
}

void History::updateActions() {
    const auto update = [&](QAction* action, const QString& verb, const std::vector<Step>& steps) {
        action->setText(steps.empty() ? verb : verb + ": " + QString(steps.back().title).replace('&', "&&"));
        // Steps must not overtake each other.
        action->setEnabled(!steps.empty() && !m_workspace.currentTask());
    };
    update(m_undo, Tr::tr("Undo"), m_done);
    update(m_redo, Tr::tr("Redo"), m_undone);
}

} // namespace wayglass
