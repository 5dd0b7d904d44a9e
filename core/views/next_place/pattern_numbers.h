#pragma once

#include "core/views/view_input.h"

namespace wayglass {

enum class PatternKind { Places, Categories };
/// What a pattern has to do with the selected person's path.
enum class PatternBearing { Matches, Follows, None };

/// Each row is the last stop of a pattern, and comes after the row of the stop before.
inline const struct ListedPatterns : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};

    EnumField<PatternKind> tree{this, "tree", {"places", "categories"}};
    /// How many stops come before it.
    IntegerField depth{this, "depth"};
    /// A row has one of these, as its tree says.
    PlaceField place{this, "place"};
    TextField category{this, "category"};
    RealField support{this, "share_of_days"};
    EnumField<PatternBearing> bearing{this, "path", {"matches", "follows", "other"}};
} listedPatterns{"patterns", Grain::PerPerson};

/// The leaves of the hierarchy.
inline const struct HierarchyPeople : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    /// From 1.
    IntegerField group{this, "group"};
    /// Of the patterns with which theirs first merge; missing if there is nobody else.
    RealField similarity{this, "similarity"};
} hierarchyPeople{"similar", Grain::PerPerson};

/// Nodes are numbered through the leaves and then through these rows.
inline const struct HierarchyMerges : TableSchema {
    using TableSchema::TableSchema;
    IntegerField a{this, "a"};
    IntegerField b{this, "b"};
    RealField similarity{this, "similarity"};
} hierarchyMerges{"merges", Grain::Impersonal};

/// Of the selected person's two trees: the branch that the path matches with its continuations, and around it the best
/// supported of the rest.
std::vector<Table> patternNumbers(const ViewInput& input);
std::vector<Table> similarPeopleNumbers(const ViewInput& input);

} // namespace wayglass
