#pragma once

#include "core/views/ties/crowds.h"

namespace wayglass {

/// The community of groups that is open; 0 for none.
inline constexpr PageKey<int> communityKey{"community"};
/// The group that is open, as its label is shown without real identities.
inline constexpr PageKey<QString> groupKey{"group"};
/// Stands there for the people in no group.
inline constexpr QLatin1StringView ungrouped("-");
/// The label of the community that holds the groups with hardly a link to others is its number and this.
inline constexpr QChar restOfCommunities('+');

enum class NetworkScope {
    /// Circles are people.
    Everybody,
    OneGroup,
    /// Of a person in no group.
    WeakTies,
    /// Circles are crowds.
    Groups,
    Communities
};

/// One row, on what the network shows.
inline const struct NetworkScopeTable : TableSchema {
    using TableSchema::TableSchema;
    EnumField<NetworkScope> scope{this, "scope", {"everybody", "group", "weak_ties", "groups", "communities"}};
} networkScope{"scope", Grain::Impersonal};

/// The first is in the group that is open.
inline const struct NetworkPeople : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    EnumField<Status> status{this, "status", statusIds()};
    AttributeField group{this, "group"};
    /// Shown only as somebody's companion.
    IntegerField isOutsider{this, "outsider"};
} networkPeople{"people", Grain::PerPerson};

/// The codes of its people are their rows in that table.
inline const struct NetworkTies : TableSchema {
    using TableSchema::TableSchema;
    PersonField a{this, "a"};
    PersonField b{this, "b"};
    IntegerField areCompanions{this, "companions"};
    IntegerField days{this, "days"};
} networkTies{"ties", Grain::PerPerson};

/// A small network has its ties and people. A large one has the tables of its groups as crowds, or the people of the
/// group that is open. With a crowd selected, it is of them alone. The scope comes last.
std::vector<Table> networkNumbers(const ViewInput& input);

} // namespace wayglass
