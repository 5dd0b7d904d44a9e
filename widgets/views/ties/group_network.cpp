#include "widgets/views/ties/group_network.h"

#include "core/base/tr.h"
#include "core/privacy/small_groups.h"
#include "widgets/views/ties/network_layout.h"

#include <map>

namespace wayglass {

namespace {

constexpr std::size_t mostGroupsAtOnce = 250;
/// More would only be a grey haze.
constexpr std::size_t mostLinksShown = 500;

/// What one circle stands for.
struct Crowd {
    QString name;
    std::vector<Row> people;
    Selector open;
};

/// The pairs of companions between crowds, strongest link first.
std::vector<Edge> edgesBetween(const std::vector<Crowd>& crowds, const TieResult& result) {
    std::vector<std::uint32_t> crowdOf(result.people().rowCount(), noCode);
    for (std::uint32_t crowd = 0; crowd < crowds.size(); ++crowd)
        for (const Row person : crowds[crowd].people)
            crowdOf[person] = crowd;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> counts;
    for (Row tie = 0; tie < result.ties().rowCount(); ++tie) {
        const auto ends = std::minmax(crowdOf[result.endsOf(tie).first], crowdOf[result.endsOf(tie).second]);
        if (result.areCompanions(tie) && ends.first != ends.second && ends.second != noCode)
            ++counts[ends];
    }
    std::vector<Edge> edges;
    for (const auto& [ends, count] : counts)
        edges.emplace_back(ends.first, ends.second, count);
    std::ranges::stable_sort(edges, std::greater(), &Edge::weight);
    return edges;
}

void sortBySize(std::vector<Crowd>& crowds) {
    std::ranges::stable_sort(crowds, std::greater(), [](const Crowd& crowd) { return crowd.people.size(); });
}

/// The last is of the people in no group.
std::vector<Crowd> groupsOf(const TieResult& result, const Focus& focus, const Disclosure& disclosure) {
    const Column& grouping = result.grouping(focus);
    std::vector<Crowd> groups;
    const auto add = [&](const QString& label, const QString& id) {
        groups.push_back({groupName(label, focus), {}, [id](Focus& opened) { opened.group = id; }});
    };
    for (Code code = 0; code < grouping.labels.size(); ++code)
        add(disclosure.label(grouping, code), disclosure.concealedLabel(grouping, code));
    add(ungrouped, ungrouped);
    for (Row person = 0; person < grouping.size(); ++person)
        groups[std::min<std::size_t>(grouping.codes[person], groups.size() - 1)].people.push_back(person);
    return groups;
}

/// For each group, a number from 1 by falling size. The groups with hardly a link to others share the last.
std::vector<int> communitiesOf(const std::vector<Crowd>& groups, const TieResult& result) {
    constexpr std::size_t leastGroups = 8;
    const std::vector<int> found = findCommunities(groups.size(), edgesBetween(groups, result), 1, 1);
    const Ragged<std::uint32_t> members =
        groupIndices(groups.size(), groups.size(), [&](std::size_t group) { return found[group]; });
    std::vector<std::uint32_t> bySize = indicesBelow(groups.size());
    std::ranges::stable_sort(bySize, std::greater(),
                             [&](std::uint32_t community) { return members[community].size(); });
    std::vector<int> numbers(groups.size());
    for (int number = 1; const std::uint32_t community : bySize) {
        for (const std::uint32_t group : members[community])
            numbers[group] = number;
        number += members[community].size() >= leastGroups ? 1 : 0;
    }
    return numbers;
}

/// The communities, or the groups of the one that is open.
std::vector<Crowd> gatherIntoCommunities(std::vector<Crowd> groups, const TieResult& result, int open) {
    Crowd rest = std::move(groups.back());
    groups.pop_back();
    const std::vector<int> numbers = communitiesOf(groups, result);
    const int last = std::ranges::max(numbers);
    std::vector<Crowd> crowds;
    for (int number = 1; open == 0 && number <= last; ++number)
        crowds.push_back({number == last ? Tr::tr("Other groups") : Tr::tr("Community %1").arg(number),
                          {},
                          [number](Focus& focus) { focus.community = number; }});
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (open == 0)
            std::ranges::copy(groups[group].people, std::back_inserter(crowds[numbers[group] - 1].people));
        else if (numbers[group] == open)
            crowds.push_back(std::move(groups[group]));
    }
    if (open == 0)
        crowds.push_back(std::move(rest));
    return crowds;
}

NetworkView::Node nodeOf(const Crowd& crowd, const TieResult& result) {
    NetworkView::Node node{.radius = std::sqrt(double(crowd.people.size())), .label = crowd.name};
    // "Class 12" is told from its neighbours by its number.
    if (const QString lastWord = crowd.name.section(' ', -1); lastWord.toInt() > 0)
        node.shortLabel = lastWord;
    QStringList lines{crowd.name, Tr::tr("People: %1").arg(countText(std::ssize(crowd.people)))};
    for (int status = 0; status < statusIds().size(); ++status) {
        if (const auto count =
                std::ranges::count(crowd.people, Status(status), [&](Row person) { return result.statusOf(person); })) {
            node.slices.emplace_back(statusInk(Status(status)), double(count) / double(crowd.people.size()));
            lines << statusTitle(Status(status)) + ": " + countText(count);
        }
    }
    node.hit = {lines.join('\n'), crowd.open};
    return node;
}

} // namespace

void drawGroups(NetworkView& view, const TieResult& result, const ViewContext& context) {
    const Focus& focus = context.focus;
    std::vector<Crowd> crowds = groupsOf(result, focus, context.disclosure);
    view.subtitle =
        Tr::tr("A circle is a group, and its area its people. Lines join groups with companions in each other.");
    if (focus.groupBy.isEmpty() && crowds.size() > mostGroupsAtOnce) {
        crowds = gatherIntoCommunities(std::move(crowds), result, focus.community);
        view.subtitle = focus.community == 0
                            ? Tr::tr("A circle is a community of linked groups, and its area its people.")
                            : Tr::tr("Community %1").arg(focus.community) + ". " + view.subtitle;
    }
    // A class is a cohort that readers know; a numbered group of companions is not.
    std::vector<std::int64_t> sizes;
    for (const Crowd& crowd : crowds)
        sizes.push_back(std::ssize(crowd.people));
    const std::size_t smallest =
        leastShownSize(sizes, std::max(focus.groupBy.isEmpty() ? 0 : context.smallestGroup, 1));
    std::erase_if(crowds, [&](const Crowd& crowd) { return crowd.people.size() < smallest; });
    sortBySize(crowds);
    for (const Crowd& crowd : crowds)
        view.nodes.push_back(nodeOf(crowd, result));

    std::vector<Edge> edges = edgesBetween(crowds, result);
    const std::size_t shown = std::min({edges.size(), 3 * crowds.size(), mostLinksShown});
    view.note = ((shown < edges.size() ? Tr::tr("Only the strongest links are drawn.") + ' ' : QString()) +
                 (smallest > 1 ? context.withheldNote() : QString()))
                    .trimmed();
    edges.resize(shown);
    for (const Edge& edge : edges)
        view.links.push_back({.a = edge.a,
                              .b = edge.b,
                              .width = 0.8 + 2.2 * edge.weight / edges.front().weight,
                              .hit = {Tr::tr("Pairs of companions: %1").arg(edge.weight)}});
    view.leastLabelledPixels = 7;
    view.labelsInside = true;
    layOutNetwork(view, edges, QString("groups %1 %2").arg(smallest).arg(focus.community), context);
}

} // namespace wayglass
