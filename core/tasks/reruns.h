#pragma once

#include "core/privacy/care.h"
#include "core/store/draft.h"
#include "core/tasks/shared_cleaning.h"

namespace wayglass {

/// What a change did to the results that it bears on, by name.
struct AffectedResults {
    QStringList rerun;
    QStringList removed;
    /// Those that could not run again and show a sensitive place.
    QStringList withheld;
    /// Those that could not run again, and stay as they were.
    QStringList left;

    /// In sentences; empty if there are none.
    QString describe() const;
};

/// What it takes to run a result again as it was run.
class Rerun {
public:
    /// Reads the people who were selected, so the result must still be in the project. `result` is as it was before the
    /// change: one that was outdated then never runs again, since its data is another now.
    Rerun(const Project& project, EntryInfo result);

    const EntryInfo& result() const { return m_result; }

    void leaveOut(const QStringList& people);
    void replaceKeys(const QHash<QString, QString>& newKeys);

    /// Stages the new result. False if it cannot run.
    bool stage(Draft& draft, const Care& care, SharedCleaning& shared, const Progress& progress) const;

private:
    EntryInfo m_result;
    QStringList m_people;
};

/// One of `count` equal stretches.
Progress shareOf(const Progress& progress, std::size_t index, std::size_t count);

/// Runs again, in their order, results that the draft has removed or that rest on such. Those that cannot stay as the
/// draft has them.
AffectedResults rerunRemoved(Draft& draft, const std::vector<Rerun>& reruns, const Progress& progress);

} // namespace wayglass
