#include "widgets/views/ties/group_network.h"

#include "core/base/tr.h"
#include "core/views/ties/network_numbers.h"
#include "widgets/views/ties/network_layout.h"
#include "widgets/views/ties/tie_style.h"

namespace wayglass {

namespace {

/// More would only be a grey haze.
constexpr std::size_t mostLinksShown = 500;

/// Its name, and what opens it.
std::pair<QString, Selector> identify(Code group, bool areCommunities, const ViewContext& context) {
    const Column& groups = context.numbers()[cohortTables.sizes.group];
    if (!areCommunities || group == noCode) {
        const QString id = group == noCode ? QString(ungrouped) : context.disclosure.concealedLabel(groups, group);
        return {groupName(groups, group, context), [id](Focus& focus) { focus.page.set(groupKey, id); }};
    }
    const int number = int(group) + 1;
    return {groups.labels[group].endsWith(restOfCommunities) ? Tr::tr("Other groups")
                                                             : Tr::tr("Community %1").arg(number),
            [number](Focus& focus) { focus.page.set(communityKey, number); }};
}

NetworkView::Node nodeOf(const CrowdCounts& crowd, const QString& name, const Selector& open) {
    NetworkView::Node node{.radius = std::sqrt(double(crowd.people)), .label = name};
    // "Class 12" is told from its neighbours by its number.
    if (const QString lastWord = name.section(' ', -1); lastWord.toInt() > 0)
        node.shortLabel = lastWord;
    QStringList lines{name, Tr::tr("People: %1").arg(countText(crowd.people))};
    const auto addSlice = [&](const LegendEntry& part, std::int64_t count) {
        if (count == 0)
            return;
        node.slices.emplace_back(part.ink, double(count) / double(crowd.people));
        lines << part.text + ": " + countText(count);
    };
    for (int status = 0; status < statusIds().size(); ++status)
        addSlice({statusInk(Status(status)), statusTitle(Status(status))}, crowd.byStatus[status].value_or(0));
    addSlice(withheldStatus(), crowd.withheld());
    node.hit = {lines.join('\n'), open};
    return node;
}

/// Strongest first.
std::vector<Edge> edgesBetween(const std::vector<CrowdCounts>& crowds, const Entry& numbers) {
    QHash<Code, std::uint32_t> nodeOfGroup;
    for (std::uint32_t node = 0; node < crowds.size(); ++node)
        nodeOfGroup.insert(crowds[node].group, node);
    const auto& links = cohortTables.links;
    std::vector<Edge> edges;
    for (Row row = 0; row < numbers[links].rowCount(); ++row) {
        const Code first = numbers[links.a].codes[row];
        const Code second = numbers[links.b].codes[row];
        if (nodeOfGroup.contains(first) && nodeOfGroup.contains(second))
            edges.emplace_back(nodeOfGroup[first], nodeOfGroup[second], numbers[links.pairs][row]);
    }
    return edges;
}

} // namespace

void drawCrowds(NetworkView& view, bool areCommunities, const ViewContext& context) {
    const int community = context.focus.page[communityKey];
    view.subtitle =
        areCommunities
            ? Tr::tr("A circle is a community of linked groups, and its area its people.")
            : Tr::tr("A circle is a group, and its area its people. Lines join groups with companions in each other.");
    if (community > 0 && context.focus.page[groupByKey].isEmpty())
        view.subtitle.prepend(Tr::tr("Community %1").arg(community) + ". ");

    const std::vector<CrowdCounts> crowds = crowdCountsIn(context.numbers());
    for (const CrowdCounts& crowd : crowds) {
        const auto [name, open] = identify(crowd.group, areCommunities, context);
        view.nodes.push_back(nodeOf(crowd, name, open));
    }
    if (std::ranges::any_of(crowds, &CrowdCounts::withheld))
        view.legend.push_back(withheldStatus());

    std::vector<Edge> edges = edgesBetween(crowds, context.numbers());
    if (const std::size_t most = std::min(3 * crowds.size(), mostLinksShown); edges.size() > most) {
        edges.resize(most);
        view.addNote(Tr::tr("Only the strongest links are drawn."));
    }
    for (const Edge& edge : edges)
        view.links.push_back({.a = edge.a,
                              .b = edge.b,
                              .width = 0.8 + 2.2 * edge.weight / edges.front().weight,
                              .hit = {Tr::tr("Pairs of companions: %1").arg(edge.weight)}});
    view.leastLabelledPixels = 7;
    view.labelsInside = true;
    layOutNetwork(view, edges, context);
}

} // namespace wayglass
