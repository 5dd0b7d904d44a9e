#pragma once

#include <QSet>
#include <QString>

namespace wayglass {

/// How far two sets of identities have the same people, and not merely the same numbers.
struct Overlap {
    Overlap(const QSet<QString>& first, const QSet<QString>& second);

    /// How many identities are in both.
    qsizetype shared = 0;
    /// As many of those as unrelated data sets would not have in common.
    qsizetype telling = 0;
};

/// Whether an id is a number that could as well be a count, an age or a floor.
bool isSmallNumber(const QString& id);

} // namespace wayglass
