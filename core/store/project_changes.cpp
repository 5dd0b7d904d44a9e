#include "core/base/ensure.h"
#include "core/base/tr.h"
#include "core/model/expiry.h"
#include "core/store/database.h"
#include "core/store/project.h"
#include "core/store/shelf.h"

#include <QScopeGuard>

#include <ranges>

namespace wayglass {

// The part of Project that makes transactions, notes their steps down and reverts them.

void Project::atomically(const std::function<void()>& change) {
    const std::scoped_lock lock(m_mutex);
    requireWritable();
    auto forgetSteps = qScopeGuard([this, earlier = m_steps.size()] { m_steps.resize(earlier); });
    Transaction transaction(*m_database);
    change();
    transaction.commit();
    forgetSteps.dismiss();
}

void Project::reading(const std::function<void()>& read) const {
    const std::scoped_lock lock(m_mutex);
    Transaction transaction(*m_database, Transaction::Use::Read);
    read();
    transaction.commit();
}

Revision Project::revision() const {
    Revision current;
    reading([&] {
        current = {setting("revision").toLongLong(), setting("epoch").toLongLong(),
                   earliestKept(rules()["retention_days"].toInt())};
    });
    return current;
}

void Project::startEpoch() {
    atomically([&] {
        m_database->execute("UPDATE settings SET value = value + 1 WHERE name = 'epoch'");
        clearShelf({});
        note(Change::LastingStep());
    });
}

void Project::note(const Change::Step& step) {
    m_database->execute("UPDATE settings SET value = value + 1 WHERE name = 'revision'");
    if (!m_keepsChanges)
        return;
    m_steps.push_back(step);
    m_epochOfSteps = setting("epoch").toLongLong();
}

void Project::keepChanges() {
    const std::scoped_lock lock(m_mutex);
    m_keepsChanges = true;
}

Change Project::takeChange() {
    const std::scoped_lock lock(m_mutex);
    return {std::exchange(m_steps, {}), m_epochOfSteps};
}

void Project::clearShelf(const std::vector<qint64>& exceptEntries) {
    reading([&] { wayglass::clearShelf(*m_database, exceptEntries); });
}

void Project::revert(const Change& change) {
    ensure(change.canBeReverted(), "no lasting step is reverted");
    atomically([&] {
        if (revision().epoch != change.epoch)
            throw Error(Tr::tr("This can no longer be undone, because records have been erased or set aside since."));
        for (const Change::Step& step : change.steps | std::views::reverse) {
            if (const auto* ofEntry = std::get_if<Change::EntryStep>(&step))
                revert(*ofEntry);
            else
                revert(std::get<Change::AnnotationStep>(step));
        }
    });
}

void Project::revert(const Change::EntryStep& step) {
    if (!step.after.isEmpty() && idOf(step.after) != step.id)
        throw Error(Tr::tr("\"%1\" has changed in the meantime.").arg(step.after));
    if (!step.before.isEmpty() && idOf(step.before) != 0)
        throw Error(Tr::tr("\"%1\" has changed in the meantime.").arg(step.before));
    if (step.before.isEmpty())
        return remove(step.after);
    if (!step.after.isEmpty())
        return rename(step.after, step.before);
    const bool isRestored = restoreEntry(*m_database, step.id, step.before);
    ensure(isRestored, "an entry stays shelved while a change can bring it back");
    note(Change::EntryStep{step.id, {}, step.before});
}

void Project::revert(const Change::AnnotationStep& step) {
    if (findAnnotation(*m_database, step.after ? *step.after : *step.before) != step.after)
        throw Error(Tr::tr("This can no longer be undone, because another program has changed it since."));
    if (step.before)
        putAnnotation(*step.before);
    else
        removeAnnotation(*step.after);
}

} // namespace wayglass
