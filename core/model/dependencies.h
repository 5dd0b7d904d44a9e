#pragma once

#include "core/model/entry.h"

#include <QSet>

namespace wayglass {

/// Which results rest on which entries, at first or second hand. A plain value.
///
/// Entries are given and returned in the project's order, in which a result that is not outdated comes after all that
/// it rests on, so that is the order to run them again in. Inputs are known by name: an outdated result still rests on
/// what has been deleted or replaced.
class Dependencies {
public:
    explicit Dependencies(std::vector<EntryInfo> entries) : m_entries(std::move(entries)) {}

    /// Marks the results that were made from an outdated one as outdated too. A model is whole in itself, so what it
    /// has labelled outlasts a change to what it was learnt from.
    static void spreadOutdating(std::vector<EntryInfo>& entries);

    bool restsOn(const QString& result, const QString& source) const { return namesBehind(result).contains(source); }

    std::vector<EntryInfo> resultsRestingOn(const QString& source) const;
    /// The data sets and results that a result rests on, as far as the project has them.
    std::vector<EntryInfo> sourcesOf(const QString& result) const;
    /// The name of the data set that the input "data" leads to, through any results. A data set leads to itself.
    QString logOf(const QString& name) const;
    /// What cannot stay when something is taken out of these data sets: their results that are not outdated, those
    /// that `holdIt` too, and whatever was made from either.
    std::vector<EntryInfo> resultsLostWith(const QStringList& dataSets,
                                           const std::function<bool(const EntryInfo&)>& holdIt) const;

private:
    QSet<QString> namesBehind(const QString& result) const;

    std::vector<EntryInfo> m_entries;
};

QStringList namesOf(const std::vector<EntryInfo>& entries);
/// Whether a result has one of these as an input.
bool takesAnyOf(const EntryInfo& result, const QStringList& names);

} // namespace wayglass
