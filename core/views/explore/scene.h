#pragma once

#include "core/analysis/fixes/time_series.h"
#include "core/views/view_input.h"

namespace wayglass {

/// Whether an entry is a log of people at places, or a result of `stays`.
bool canBeExplored(const EntryInfo& entry);
/// The kind of the log, also for a result.
Kind explorationKind(const EntryInfo& entry);
/// Whether the records themselves have positions.
bool hasFixes(const EntryInfo& entry);

/// What the views of Explore are built from, each part when it is first wanted. For a worker thread.
class Scene {
public:
    explicit Scene(const ViewInput& input) : m_library(input.library), m_entry(input.entry.info) {}

    /// Only where the entry has fixes.
    std::shared_ptr<const FixIndex> fixes() const;
    /// A log is cleaned with the default settings. One without positions borrows those of the list of places that knows
    /// most of its names.
    std::shared_ptr<const Movement> movement() const;
    /// Of the selected people and area, at all times.
    std::shared_ptr<const TimeSeries> series(const Selection& selection, const Progress& progress) const;

    QStringList people() const;
    /// Each one's selected fixes, or without any their visits.
    std::vector<std::int64_t> countByPerson(const Selection& selection, const Progress& progress) const;
    /// Changes with the project's data sets of a kind.
    QByteArray versionOf(Kind kind) const;

private:
    const Library& m_library;
    const EntryInfo& m_entry;
};

/// Differs between selections of different people or areas.
QByteArray fingerprintOf(const QStringList& people, const std::vector<LatLon>& area);

} // namespace wayglass
