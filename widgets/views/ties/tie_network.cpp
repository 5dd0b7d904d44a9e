#include "widgets/views/ties/tie_network.h"

#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/views/ties/network_numbers.h"
#include "widgets/views/ties/group_network.h"
#include "widgets/views/ties/network_layout.h"
#include "widgets/views/ties/tie_style.h"

namespace wayglass {

namespace {

void addPeople(NetworkView& view, const ViewContext& context) {
    const Table& people = context.numbers()[networkPeople];
    const Column& groups = people[networkPeople.group];
    const EnumColumn<Status> statuses = people[networkPeople.status];
    for (Row row = 0; row < people.rowCount(); ++row) {
        const QString id = people[networkPeople.person].label(row);
        const QString name = context.disclosure.person(id);
        const bool isOutsider = people[networkPeople.isOutsider][row] != 0;
        const auto select = [id, isOutsider](Focus& focus) {
            focus.people = {id};
            if (isOutsider)
                focus.page.set(groupKey, {});
        };
        const QStringList lines{name, statusTitle(statuses[row]), groupName(groups, groups.codes[row], context)};
        view.nodes.push_back({.slices = {{statusInk(statuses[row]), 1}},
                              .label = name,
                              .hit = {lines.join('\n'), select},
                              .isSelected = id == leadingPerson(context.focus) || id == partnerIn(context.focus),
                              .opacity = isOutsider ? 0.45 : 1});
    }
}

void colourByGroup(NetworkView& view, const ViewContext& context) {
    const Column& groups = context.numbers()[networkPeople.group];
    const Ragged<Row> members = rowsByCode(groups);
    std::vector<Code> bySize = indicesBelow(members.size());
    std::erase_if(bySize, [&](Code group) { return members[group].empty(); });
    std::ranges::stable_sort(bySize, std::greater(), [&](Code group) { return members[group].size(); });
    view.legend.clear();
    for (std::size_t rank = 0; rank < bySize.size(); ++rank) {
        for (const Row person : members[bySize[rank]])
            view.nodes[person].slices = {{seriesInk(rank), 1}};
        view.legend.emplace_back(seriesInk(rank), groupName(groups, bySize[rank], context));
    }
}

/// Returns the links that shape the layout.
std::vector<Edge> addTies(NetworkView& view, bool areWeakTies, const ViewContext& context) {
    const Table& ties = context.numbers()[networkTies];
    const Column& first = ties[networkTies.a];
    const Column& second = ties[networkTies.b];
    std::vector<Edge> edges;
    for (Row row = 0; row < ties.rowCount(); ++row) {
        const Code a = first.codes[row];
        const Code b = second.codes[row];
        const bool areCompanions = ties[networkTies.areCompanions][row] != 0;
        const std::int64_t days = ties[networkTies.days][row];
        if (areCompanions || areWeakTies)
            edges.emplace_back(a, b);
        QStringList pair{first.label(row), second.label(row)};
        if (pair[1] == leadingPerson(context.focus))
            pair.swapItemsAt(0, 1);
        const QStringList lines{view.nodes[a].label, view.nodes[b].label,
                                Tr::tr("Days with an encounter: %1").arg(days)};
        view.links.push_back({.a = a,
                              .b = b,
                              .width = view.nodes.size() > 100 ? 1 : std::min(0.8 + 0.14 * double(days), 4.5),
                              .isDashed = !areCompanions,
                              .isSelected = view.nodes[a].isSelected && view.nodes[b].isSelected,
                              .hit = {lines.join('\n'), [pair](Focus& focus) { focus.people = pair; }}});
    }
    return edges;
}

QString describeScope(NetworkScope scope, const ViewContext& context) {
    const Column& groups = context.numbers()[networkPeople.group];
    if (scope == NetworkScope::OneGroup && !groups.codes.empty())
        return groupName(groups, groups.codes.front(), context);
    if (scope == NetworkScope::WeakTies)
        return context.disclosure.person(leadingPerson(context.focus));
    return isCrowd(context.focus) ? context.describe({context.focus.people}) : QString();
}

void drawPeople(NetworkView& view, NetworkScope scope, const ViewContext& context) {
    addPeople(view, context);
    if (scope == NetworkScope::Everybody && !context.focus.page[groupByKey].isEmpty())
        colourByGroup(view, context);
    if (scope == NetworkScope::Everybody && view.nodes.size() > 60)
        view.leastLabelledPixels = 8.9;
    view.largestRadiusPixels = 9;
    view.subtitle = Tr::tr("A circle is a person. Lines join regular companions.");
    if (const QString shown = describeScope(scope, context); !shown.isEmpty())
        view.subtitle.prepend(shown + ". ");
    if (scope == NetworkScope::WeakTies)
        view.subtitle += ' ' + Tr::tr("Dashed lines are encounters that chance could explain.");
    layOutNetwork(view, addTies(view, scope == NetworkScope::WeakTies, context), context);
}

} // namespace

std::shared_ptr<View> tieNetwork(const ViewContext& context) {
    auto view = std::make_shared<NetworkView>();
    view->title = Tr::tr("Who keeps company with whom");
    for (int status = 0; status < statusIds().size(); ++status)
        view->legend.emplace_back(statusInk(Status(status)), statusTitle(Status(status)));
    const NetworkScope scope = context.numbers()[networkScope.scope][0];
    if (scope == NetworkScope::Groups || scope == NetworkScope::Communities)
        drawCrowds(*view, scope == NetworkScope::Communities, context);
    else
        drawPeople(*view, scope, context);
    return view;
}

} // namespace wayglass
