#pragma once

#include "core/analysis/link/link_schema.h"
#include "core/analysis/link/trails.h"
#include "core/views/view_input.h"

namespace wayglass {

/// A stored linkage result, indexed for its views. For worker threads.
class LinkResult {
public:
    static std::shared_ptr<const LinkResult> of(const Library& library, const EntryInfo& info);
    explicit LinkResult(EntryPtr entry);

    const Table& candidates() const { return (*m_entry)[linkSchema.candidates]; }

    /// A person's rows of the candidates, best first. One of the second side has those in which they are the candidate.
    std::vector<Row> candidatesOf(const QString& person) const;
    /// The candidate that selected people stand for: the pair that they are, or else the first one's best. `noCode` if
    /// there is none.
    Row candidateFor(const QStringList& people) const;
    /// The two ids of that candidate. Throws Error if there is none.
    QStringList pairFor(const QStringList& people) const;
    /// A person's rows of a side's trails.
    Table recordsOf(int side, const QString& person) const;

private:
    EntryPtr m_entry;
    std::array<Ragged<Row>, 2> m_candidateRows;
    std::array<Ragged<Row>, 2> m_trailRows;
};

/// One or two selected people stand for a candidate. More are a crowd.
inline bool selectsPair(const Selection& selection) {
    return !selection.people.isEmpty() && selection.people.size() <= 2;
}

/// The candidate that is selected, with what was recorded of the two at the selected times and in the selected area.
struct SelectedPair {
    /// Throws Error if the selected person has no candidate.
    explicit SelectedPair(const ViewInput& input);

    /// By side.
    QStringList people;
    std::array<std::vector<Sighting>, 2> trails;
};

inline const LinkSchema::Candidates evidenceTable{"evidence", Grain::PerPerson};

/// The candidates of the first selected person, best first.
Table selectedEvidence(const ViewInput& input);

} // namespace wayglass
