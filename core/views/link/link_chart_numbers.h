#pragma once

#include "core/analysis/link/link_schema.h"
#include "core/views/view_input.h"

namespace wayglass {

/// The first two where there are known pairs, and the others where there are none.
enum class PairStanding { Known, NotKnown, Match, BelowThreshold };

/// Every range of confidence has a row for each of the two standings.
inline const struct ConfidenceBins : TableSchema {
    using TableSchema::TableSchema;
    IntegerField fromPercent{this, "from_percent"};
    IntegerField toPercent{this, "to_percent"};
    EnumField<PairStanding> standing{this, "standing", {"known", "not_known", "match", "below_threshold"}};
    IntegerField pairs{this, "pairs"};
    /// Those of the pairs that are selected.
    IntegerField selected{this, "selected"};
} confidenceBins{"confidence", Grain::Impersonal};

inline const struct MarkedLinkPeople : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    SideField side{this};
} markedLinkPeople{"marked", Grain::PerPerson};

std::vector<Table> confidenceNumbers(const ViewInput& input);
std::vector<Table> linkScoreNumbers(const ViewInput& input);
std::vector<Table> riskNumbers(const ViewInput& input);
/// The stored people, everybody's reviewed pairs that were not rejected, and the people who are marked.
std::vector<Table> linkEmbeddingNumbers(const ViewInput& input);

} // namespace wayglass
