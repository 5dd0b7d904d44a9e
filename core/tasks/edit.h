#pragma once

#include "core/store/project.h"

namespace wayglass {

/// A change to one entry, which can be undone while the project stays open.
struct Edit {
    struct State {
        /// 0 where there is no such entry.
        qint64 id = 0;
        QString name;
    };

    State before;
    State after;
    /// With this, the edit is to that setting instead, and the names are its values.
    QString setting;
    /// Whether it is undone together with the edit before, as the letters of a word are.
    bool continues = false;

    Edit reversed() const { return {after, before, setting}; }
};

/// Throws UsageError unless the name can stand before the slash in NAME/TABLE.
void checkEntryName(const QString& name);

/// Renames, deletes, or brings back an earlier state, in one transaction. Throws Error if the entry is no longer as
/// `before` says. What it replaces is shelved if `isUndoable`.
void applyEdit(Project& project, const Edit& edit, bool isUndoable);

/// The names of the results that were made from an entry.
QStringList resultsRestingOn(const QString& name, const std::vector<EntryInfo>& entries);

} // namespace wayglass
