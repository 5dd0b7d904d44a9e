#pragma once

#include "core/model/table.h"

namespace wayglass {

/// The people whose trait can be tested, with the class of each.
struct TraitClasses {
    QString column;
    /// Positions among the people who have episodes.
    std::vector<Code> people;
    Column classes;
};

/// Numbers with many values are split at their median, and classes of fewer than three people are left out. Without a
/// name, it takes the first column that leaves two classes. Throws Error if none does.
TraitClasses traitClassesIn(const Table& roster, const QString& column, const QStringList& people);

/// Says in a result's tables that the classes are values of the roster's column `trait`.
void markClassesAsAttributes(std::vector<Table>& tables, const QString& trait);

} // namespace wayglass
