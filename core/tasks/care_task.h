#pragma once

#include "core/tasks/reruns.h"

namespace wayglass {

/// What a change of the rules did.
struct CareOutcome {
    /// Logs whose rows were set aside or came back.
    QStringList dataSets;
    AffectedResults results;

    /// In sentences; empty if it touched nothing.
    QString describe() const;
};

/// Changes the rules as they are when its turn comes, so that it takes nobody else's change back.
using CareChange = std::function<void(Care&)>;

/// Stages the rules, and brings in line the logs and results that they bear on. Nothing is destroyed. `care` learns
/// what the lists of places say. The results named in `replaced` are about to be, so they are left alone.
CareOutcome stageCare(Draft& draft, Care& care, const Progress& progress, const QStringList& replaced = {});

CareOutcome changeCare(Project& project, const CareChange& change, const Progress& progress);

/// The buildings, venues and categories that could be marked sensitive, in order; also single access points if asked.
QStringList markablePlaces(const Project& project, const Progress& progress, bool hasAccessPoints = false);

} // namespace wayglass
