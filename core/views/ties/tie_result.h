#pragma once

#include "core/analysis/ties/ties_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The tables of a result of `ties`, with people numbered by their rows in `people`.
class TieResult {
public:
    /// Made once for a result, and shared by its views.
    static std::shared_ptr<const TieResult> of(const Library& library, const EntryInfo& result);

    static std::shared_ptr<const TieResult> of(const ViewInput& input) { return of(input.library, input.entry.info); }

    explicit TieResult(EntryPtr result);

    const Entry& entry() const { return *m_result; }

    std::size_t peopleCount() const { return m_statuses.size(); }

    std::size_t tieCount() const { return m_ends.size(); }

    /// `noCode` if the result does not have them.
    Row personCalled(const QString& id) const { return m_rows.value(id, noCode); }

    /// Throws Error if it does not.
    Row requirePerson(const QString& id) const;
    /// The selected people in rising order, or everybody.
    std::vector<Row> peopleIn(const Selection& selection) const;

    QString idOf(Row person) const { return m_ids.label(person); }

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

    /// Rows of `encounters`: those of a pair with each other, or else those of each of the people with their
    /// companions.
    std::vector<Row> encountersOf(const QStringList& ids) const;
    /// A person's rows in a table that is sorted by that column.
    std::vector<Row> rowsOf(const PersonField& column, const QString& id) const;

    /// The roster's column of that name, or without one the groups of companions. Throws UsageError if there is none.
    const Column& grouping(const QString& rosterColumn) const;

private:
    EntryPtr m_result;
    const Column& m_ids;
    const std::vector<std::int64_t>& m_companions;
    QHash<QString, Row> m_rows;
    std::vector<Status> m_statuses;
    std::vector<std::pair<Row, Row>> m_ends;
    Ragged<Row> m_tiesOf;
    std::vector<Row> m_firstEncounters{0};
    /// The groups of companions, as text.
    Column m_groups;
};

/// One selected person is a person and two are a pair. More are a crowd, of whom nobody comes first.
inline bool isCrowd(const Selection& selection) {
    return selection.people.size() > 2;
}

/// The selected person, or the first of a pair; empty for a crowd.
inline QString leadingPerson(const Selection& selection) {
    return isCrowd(selection) ? QString() : selection.people.value(0);
}

inline QString partnerIn(const Selection& selection) {
    return isCrowd(selection) ? QString() : selection.people.value(1);
}

} // namespace wayglass
