#pragma once

#include "core/analysis/analysis.h"
#include "core/model/selection.h"
#include "core/store/draft.h"

namespace wayglass {

/// What a result of stays was made from, and how. Its own table lacks short visits, rooms and fixes, which other
/// analyses need, so they make the same visits from its log.
struct TunedStays {
    /// The result must not be outdated, since its log is another then.
    TunedStays(Draft& draft, EntryInfo stays);

    QString log() const { return result.inputs["data"]; }

    /// Puts its values in place of an analysis's defaults. Throws UsageError if one that was `given` differs.
    void settle(const Analysis& analysis, const QJsonObject& given, QJsonObject& parameters) const;

    EntryInfo result;
    Tuning tuning;
    /// As the user made it.
    Selection selection;
    /// The part of the log that it saw. Records that had expired then may be back, under a longer retention period.
    Selection seen;
};

} // namespace wayglass
