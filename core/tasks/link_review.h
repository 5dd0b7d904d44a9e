#pragma once

#include "core/analysis/link/link_schema.h"
#include "core/people/pseudonyms.h"
#include "core/store/project.h"

namespace wayglass {

enum class Decision { Open, Confirmed, Rejected };

/// In the order of the decisions.
QStringList decisionIds();

inline const struct ReviewedPairsTable : LinkedPeopleTable {
    using LinkedPeopleTable::LinkedPeopleTable;
    RealField confidence{this, "confidence"};
    EnumField<Decision> decision{this, "decision", decisionIds()};
} reviewedPairsTable{"reviewed", Grain::PerPerson};

/// What a user has decided about pairs of people. It holds for every linkage result of the project, and is kept under
/// pseudonyms. A plain value.
class LinkReview {
public:
    LinkReview() = default;
    explicit LinkReview(const Project& project);

    Decision about(const QString& a, const QString& b) const;

    /// The result's pairs that reach the threshold, without those that a confirmation rules out, and with every
    /// candidate that was decided on. By falling confidence.
    Table reviewedPairs(const Entry& result, double threshold) const;

private:
    Pseudonyms m_pseudonyms;
    QMap<std::pair<QString, QString>, Decision> m_decisions;
};

/// Confirming takes back any other confirmation of either person.
void decideMatch(Project& project, const QString& a, const QString& b, Decision decision);

} // namespace wayglass
