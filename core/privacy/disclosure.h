#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"
#include "core/model/person.h"
#include "core/people/pseudonyms.h"

namespace wayglass {

class Project;
class ShownAttributes;

/// What may be shown of people. Every table and view that leaves the core passes through one. A plain value,
/// but that it follows the newest one of its project in which roster values it shows.
class Disclosure {
public:
    Disclosure() = default;
    /// Judging reads every roster, which is spared where none of their values is to be shown.
    enum class Rosters { Judged, AllHidden };

    /// Pseudonyms, and small groups withheld from exports.
    explicit Disclosure(const Project& project, Rosters rosters = Rosters::Judged);
    /// Real ids and every group. Written to the access log, with the purpose.
    static Disclosure revealing(Project& project, const QString& purpose);

    /// Gives people no name at all, for views that must single nobody out.
    Disclosure withoutNames() const;

    bool revealsIdentities() const { return m_reveals; }

    QString person(const QString& key) const;
    /// A coded column's label as it may be shown. What is hidden appears as a token, which is the same wherever it
    /// stands.
    QString label(const Column& column, Code code) const;
    /// As `label` gives it without real identities. A selection keeps this, since it is saved and outlasts the switch.
    QString concealedLabel(const Column& column, Code code) const;
    /// The code whose label is shown so, with or without real identities as far as they are revealed; or `noCode`.
    Code findLabel(const Column& column, const QString& text) const;
    /// The key among `keys` of whoever has this pseudonym, or this id in any spelling; empty if there is none.
    QString findPerson(const QStringList& keys, const QString& name) const;

    /// The fewest people that an exported aggregate of this entry may stand for.
    int smallestExportedGroup(const EntryInfo& entry) const;
    /// The table with people under their shown names. Rows that were in order of id are put in order of name, since
    /// the n-th name could otherwise be looked up in a roster.
    Table shown(const Table& table, const Progress& progress = {}) const;

private:
    Pseudonyms m_pseudonyms;
    QMap<Population, QStringList> m_homeRealms;
    std::shared_ptr<const ShownAttributes> m_attributes;
    int m_smallestGroup = 0;
    bool m_reveals = false;
    bool m_namesPeople = true;
};

} // namespace wayglass
