#include "core/views/ties/network_numbers.h"

#include "core/base/tr.h"
#include "core/privacy/disclosure.h"
#include "core/views/ties/communities.h"

#include <map>

namespace wayglass {

namespace {

constexpr std::size_t mostPeopleAtOnce = 400;
constexpr qsizetype mostGroupsAtOnce = 250;
constexpr std::size_t mostMembersWithOutsiders = 20;
constexpr std::size_t weakTiesShown = 6;

class NetworkTables {
public:
    explicit NetworkTables(const ViewInput& input)
        : m_input(input), m_result(TieResult::of(input)), m_groupBy(input.focus.page[groupByKey]),
          m_groups(m_result->grouping(m_groupBy)),
          m_candidates(m_result->peopleIn(isCrowd(input.focus) ? input.focus.selection() : Selection())),
          m_selected(m_result->personCalled(leadingPerson(input.focus))),
          m_partner(m_result->personCalled(partnerIn(input.focus))) {}

    std::vector<Table> build() {
        if (const QString open = m_input.focus.page[groupKey]; !open.isEmpty())
            return oneGroup(groupCalled(open));
        if (m_candidates.size() <= mostPeopleAtOnce)
            return everybody();
        if (m_selected == noCode)
            return crowds();
        return m_groups.isMissing(m_selected) ? weakTies() : oneGroup(m_groups.codes[m_selected]);
    }

private:
    struct Member {
        Row person;
        bool isOutsider;
    };

    struct Link {
        Code a;
        Code b;
        Row tie;
    };

    Code groupCalled(const QString& name) const {
        const Code concealed = Disclosure(m_input.library.project()).findLabel(m_groups, name);
        const Code group = concealed != noCode ? concealed : m_groups.codeOf(name);
        if (group == noCode && name != ungrouped)
            throw UsageError(Tr::tr("There is no group \"%1\".").arg(name));
        return group;
    }

    static std::vector<Table> withScope(std::vector<Table> tables, NetworkScope scope) {
        tables.push_back(networkScope.make(networkScope.scope.from(std::array{scope})));
        return tables;
    }

    std::vector<Table> crowds() const {
        const Crowds groups{m_groups, m_candidates};
        if (!m_groupBy.isEmpty() || m_groups.labels.size() < mostGroupsAtOnce)
            return withScope(tabulateCrowds(groups, !m_groupBy.isEmpty(), *m_result), NetworkScope::Groups);
        const int open = m_input.focus.page[communityKey];
        return withScope(tabulateCrowds(gatherIntoCommunities(groups, open, *m_result), false, *m_result),
                         open == 0 ? NetworkScope::Communities : NetworkScope::Groups);
    }

    std::vector<Table> everybody() {
        for (const Row person : m_candidates)
            add(person, false);
        return people(NetworkScope::Everybody);
    }

    std::vector<Table> oneGroup(Code group) {
        std::vector<Row> members = m_candidates;
        std::erase_if(members, [&](Row person) { return m_groups.codes[person] != group; });
        for (const Row person : members)
            add(person, false);
        // Companions outside the group are shown while there is room, and lead on to their own groups.
        for (const Row person : members)
            for (const Row tie : m_result->tiesOf(person))
                if (members.size() <= mostMembersWithOutsiders && m_result->areCompanions(tie))
                    add(m_result->otherEnd(tie, person), true);
        return people(NetworkScope::OneGroup);
    }

    std::vector<Table> weakTies() {
        add(m_selected, false);
        const std::vector<std::int64_t>& days = m_input.entry[tiesSchema.ties.days];
        for (const Row tie : m_result->tiesOf(m_selected))
            if (days[tie] > 0 && m_members.size() <= weakTiesShown)
                add(m_result->otherEnd(tie, m_selected), true);
        return people(NetworkScope::WeakTies);
    }

    void add(Row person, bool isOutsider) {
        if (m_nodeOf.try_emplace(person, m_members.size()).second)
            m_members.emplace_back(person, isOutsider);
    }

    std::vector<Link> links(bool showsWeakTies) const {
        std::vector<Link> links;
        for (const auto& [person, node] : m_nodeOf) {
            for (const Row tie : m_result->tiesOf(person)) {
                const Row other = m_result->otherEnd(tie, person);
                const bool isSelected = std::minmax(person, other) == std::minmax(m_selected, m_partner);
                const bool isWeakShown = showsWeakTies && (person == m_selected || other == m_selected);
                const bool isFirst = m_result->endsOf(tie).first == person;
                if (isFirst && m_nodeOf.contains(other) && (m_result->areCompanions(tie) || isSelected || isWeakShown))
                    links.emplace_back(node, m_nodeOf.at(other), tie);
            }
        }
        // As in the result, since the order of people's rows is that of their ids.
        std::ranges::sort(links, {}, &Link::tie);
        return links;
    }

    std::vector<Table> people(NetworkScope scope) {
        if (m_partner != noCode)
            add(m_partner, true);
        QStringList ids;
        Column groups{.name = m_groups.name, .type = m_groups.type, .labels = m_groups.labels};
        for (const Member& member : m_members) {
            ids << m_result->idOf(member.person);
            groups.codes.push_back(m_groups.codes[member.person]);
        }
        const std::vector<Link> ties = links(scope == NetworkScope::WeakTies);
        const std::vector<std::int64_t>& days = m_input.entry[tiesSchema.ties.days];
        return withScope(
            {networkTies.make(networkTies.a.from(ties, &Link::a, ids), networkTies.b.from(ties, &Link::b, ids),
                              networkTies.areCompanions.from(
                                  ties, [&](const Link& link) { return m_result->areCompanions(link.tie); }),
                              networkTies.days.from(ties, [&](const Link& link) { return days[link.tie]; })),
             networkPeople.make(networkPeople.person.from(indicesBelow(ids.size()), {}, ids),
                                networkPeople.status.from(
                                    m_members, [&](const Member& member) { return m_result->statusOf(member.person); }),
                                networkPeople.group.copyOf(std::move(groups)),
                                networkPeople.isOutsider.from(m_members, &Member::isOutsider))},
            scope);
    }

    const ViewInput& m_input;
    std::shared_ptr<const TieResult> m_result;
    QString m_groupBy;
    const Column& m_groups;
    std::vector<Row> m_candidates;
    Row m_selected;
    Row m_partner;
    std::vector<Member> m_members;
    std::map<Row, Code> m_nodeOf;
};

} // namespace

std::vector<Table> networkNumbers(const ViewInput& input) {
    return NetworkTables(input).build();
}

} // namespace wayglass
