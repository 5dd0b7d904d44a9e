#pragma once

#include "core/analysis/visits/visits.h"
#include "core/model/selection.h"
#include "core/store/draft.h"

#include <set>

namespace wayglass {

/// An entry as an analysis reads it: a data set's records, with the user's labels of activities, or a whole result.
Entry loadForAnalysis(Draft& draft, const QString& name, const Progress& progress);

/// As `selectRecords`, with facts that describe the part.
Entry selectPart(const Entry& whole, const Entry* places, const Selection& selection, const std::set<QDate>& holidays,
                 const Progress& progress);

/// Lets analyses that run one after another load a log, leave out its holidays and clean it once. It keeps only the
/// last log, and must not outlast a change to that. For one thread.
class SharedCleaning {
public:
    /// Makes this the log that the other functions are about.
    void open(Draft& draft, const QString& name, const Progress& progress);

    // Both are of the whole log.
    const EntryInfo& info() const { return m_info; }

    const QStringList& people() const { return m_people; }

    EntryPtr without(const std::set<QDate>& holidays, Draft& draft, const Progress& progress);
    /// The whole log, for an analysis that wants a part of its own. It is no longer kept, to save memory.
    EntryPtr takeWhole(Draft& draft, const Progress& progress);

    VisitCache& visits() { return m_visits; }

private:
    void load(Draft& draft, const QString& name, const Progress& progress);

    EntryInfo m_info;
    QStringList m_people;
    /// Without these holidays.
    EntryPtr m_log;
    std::set<QDate> m_holidays;
    VisitCache m_visits;
};

} // namespace wayglass
