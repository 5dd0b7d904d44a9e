#pragma once

#include "core/analysis/ties/standing.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// The tables of a result of `ties`, with people numbered by their rows in `people`.
class TieResult {
public:
    /// Made once for a result, and shared by its views.
    static std::shared_ptr<const TieResult> of(const Library& library, const EntryInfo& result);
    explicit TieResult(EntryPtr result);

    const Table& people() const { return m_people; }

    const Table& ties() const { return m_ties; }

    const Table& encounters() const { return m_result->table("encounters"); }

    /// `noCode` if the result does not have them.
    Row personCalled(const QString& id) const { return m_rows.value(id, noCode); }

    /// Throws Error if it does not.
    Row requirePerson(const QString& id) const;

    QString idOf(Row person) const { return m_people.columns.front().label(person); }

    Status statusOf(Row person) const { return m_statuses[person]; }

    /// Rows of `ties`, strongest first.
    std::span<const Row> tiesOf(Row person) const { return m_tiesOf[person]; }

    std::pair<Row, Row> endsOf(Row tie) const { return m_ends[tie]; }

    Row otherEnd(Row tie, Row person) const {
        return m_ends[tie].first == person ? m_ends[tie].second : m_ends[tie].first;
    }

    bool areCompanions(Row tie) const { return m_companions[tie] != 0; }

    /// `noCode` if neither is among the other's strongest candidates.
    Row tieBetween(Row a, Row b) const;
    /// Rows of `encounters`: a selected pair's, or a selected person's with all companions.
    std::vector<Row> encountersOf(const QStringList& ids) const;
    /// A person's rows in a table that is sorted by person.
    std::vector<Row> rowsOf(const QString& table, const QString& id) const;

    /// The column of `people` that a focus groups by. Throws UsageError if there is none of that name.
    const Column& grouping(const Focus& focus) const;

private:
    EntryPtr m_result;
    const Table& m_people;
    const Table& m_ties;
    const std::vector<std::int64_t>& m_companions;
    QHash<QString, Row> m_rows;
    std::vector<Status> m_statuses;
    std::vector<std::pair<Row, Row>> m_ends;
    Ragged<Row> m_tiesOf;
    std::vector<Row> m_firstEncounters{0};
    /// The groups of companions, as text.
    Column m_groups;
};

/// Stands for the people in no group, in `Focus::group`.
inline constexpr QLatin1StringView ungrouped("-");

QString groupName(const QString& id, const Focus& focus);
Ink statusInk(Status status);
/// The roster's columns in a result.
QStringList rosterColumnsOf(const EntryInfo& result);

} // namespace wayglass
