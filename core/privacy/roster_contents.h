#pragma once

#include "core/model/table.h"

#include <QSet>

namespace wayglass {

/// What a roster's column holds. Only measures and categories are harmless.
enum class RosterContent { Measures, Categories, Personal, FreeText, Unknown };

/// Tells what a roster's columns hold, from their headers and values. The roster must outlive it.
class RosterContents {
public:
    /// Its first column is of people.
    explicit RosterContents(const Table& roster);

    RosterContent of(const Column& column) const;

    /// Of a column that holds `content`: the measures, and the categories that at least so many people share.
    QSet<QString> harmlessValues(const Column& column, RosterContent content, int smallestGroup) const;

private:
    /// How many different people have each label.
    std::vector<int> peopleByLabel(const Column& column) const;
    bool isPersonalValue(const QString& label) const;
    bool numbersPeople(const std::vector<double>& numbers) const;

    const Column& m_people;
    /// Folded.
    QSet<QString> m_ids;
};

} // namespace wayglass
