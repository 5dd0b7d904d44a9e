#include "widgets/views/ties/tie_network.h"

#include "core/base/tr.h"
#include "core/model/rows.h"
#include "widgets/views/ties/group_network.h"
#include "widgets/views/ties/network_layout.h"

#include <map>

namespace wayglass {

namespace {

constexpr std::size_t mostPeopleAtOnce = 400;
constexpr std::size_t weakTiesShown = 6;

class NetworkBuilder {
public:
    explicit NetworkBuilder(const ViewContext& context)
        : m_context(context), m_focus(context.focus), m_result(TieResult::of(context.library, context.entry.info)),
          m_grouping(m_result->grouping(m_focus)), m_selected(m_result->personCalled(m_focus.people.value(0))),
          m_partner(m_result->personCalled(m_focus.people.value(1))) {}

    std::shared_ptr<View> build() {
        m_view->title = Tr::tr("Who keeps company with whom");
        const Code opened = m_context.disclosure.findLabel(m_grouping, m_focus.group);
        if (!m_focus.group.isEmpty() && m_focus.group != ungrouped && opened == noCode)
            throw UsageError(Tr::tr("There is no group \"%1\".").arg(m_focus.group));
        if (!m_focus.group.isEmpty())
            showGroup(opened);
        else if (m_grouping.size() <= mostPeopleAtOnce)
            showEverybody();
        else if (m_selected == noCode)
            drawGroups(*m_view, *m_result, m_context);
        else if (m_grouping.isMissing(m_selected))
            showWeakTies();
        else
            showGroup(m_grouping.codes[m_selected]);
        const bool showsStatus = m_view->legend.empty();
        for (int status = 0; showsStatus && status < statusIds().size(); ++status)
            m_view->legend.emplace_back(statusInk(Status(status)), statusTitle(Status(status)));
        return m_view;
    }

private:
    QString nameOf(Code group) const {
        return groupName(group == noCode ? QString(ungrouped) : m_context.disclosure.label(m_grouping, group), m_focus);
    }

    void showEverybody() {
        for (Row person = 0; person < m_grouping.size(); ++person)
            addPerson(person, false);
        const Ragged<Row> members = rowsByCode(m_grouping);
        std::vector<Code> bySize = indicesBelow(members.size());
        std::ranges::stable_sort(bySize, std::greater(), [&](Code group) { return members[group].size(); });
        for (std::size_t rank = 0; !m_focus.groupBy.isEmpty() && rank < bySize.size(); ++rank) {
            for (const Row person : members[bySize[rank]])
                m_view->nodes[person].slices = {{seriesInk(rank), 1}};
            m_view->legend.emplace_back(seriesInk(rank), nameOf(bySize[rank]));
        }
        m_view->leastLabelledPixels = m_grouping.size() > 60 ? 8.9 : 0;
        linkPeople({});
    }

    void showGroup(Code group) {
        const std::vector<Row> members =
            rowsWhere(m_result->people(), [&](Row person) { return m_grouping.codes[person] == group; });
        for (const Row person : members)
            addPerson(person, false);
        // Companions outside the group are shown while there is room, and lead on to their own groups.
        for (const Row person : members)
            for (const Row tie : m_result->tiesOf(person))
                if (members.size() <= 20 && m_result->areCompanions(tie))
                    addPerson(m_result->otherEnd(tie, person), true);
        if (m_partner != noCode)
            addPerson(m_partner, true);
        linkPeople(nameOf(group));
    }

    void showWeakTies() {
        addPerson(m_selected, false);
        const std::vector<std::int64_t>& days = m_result->ties()["days"].integers;
        for (const Row tie : m_result->tiesOf(m_selected))
            if (days[tie] > 0 && m_nodeOf.size() <= weakTiesShown)
                addPerson(m_result->otherEnd(tie, m_selected), true);
        if (m_partner != noCode)
            addPerson(m_partner, true);
        m_showsWeakTies = true;
        linkPeople(m_context.disclosure.person(m_focus.people.first()));
        m_view->subtitle += ' ' + Tr::tr("Dashed lines are encounters that chance could explain.");
    }

    void addPerson(Row person, bool isOutsider) {
        if (!m_nodeOf.try_emplace(person, m_view->nodes.size()).second)
            return;
        const QString id = m_result->idOf(person);
        const QString name = m_context.disclosure.person(id);
        const Status status = m_result->statusOf(person);
        m_view->nodes.push_back(
            {.slices = {{statusInk(status), 1}},
             .label = name,
             .hit = {QStringList{name, statusTitle(status), nameOf(m_grouping.codes[person])}.join('\n'),
                     [id, isOutsider](Focus& focus) {
                         focus.people = {id};
                         if (isOutsider)
                             focus.group.clear();
                     }},
             .isSelected = person == m_selected || person == m_partner,
             .opacity = isOutsider ? 0.45 : 1});
    }

    void linkPeople(const QString& scope) {
        const std::vector<std::int64_t>& days = m_result->ties()["days"].integers;
        for (const auto& [person, node] : m_nodeOf) {
            for (const Row tie : m_result->tiesOf(person)) {
                const Row other = m_result->otherEnd(tie, person);
                const bool isSelected = std::minmax(person, other) == std::minmax(m_selected, m_partner);
                const bool isWeakShown =
                    isSelected || (m_showsWeakTies && (person == m_selected || other == m_selected));
                if (other < person || !m_nodeOf.contains(other) || !(m_result->areCompanions(tie) || isWeakShown))
                    continue;
                if (m_result->areCompanions(tie) || m_showsWeakTies)
                    m_edges.emplace_back(node, m_nodeOf[other]);
                const QStringList pair = other == m_selected
                                             ? QStringList{m_result->idOf(other), m_result->idOf(person)}
                                             : QStringList{m_result->idOf(person), m_result->idOf(other)};
                const QString tooltip = QStringList{m_view->nodes[node].label, m_view->nodes[m_nodeOf[other]].label,
                                                    Tr::tr("Days with an encounter: %1").arg(days[tie])}
                                            .join('\n');
                m_view->links.push_back({node,
                                         m_nodeOf[other],
                                         m_nodeOf.size() > 100 ? 1 : std::min(0.8 + 0.14 * double(days[tie]), 4.5),
                                         !m_result->areCompanions(tie),
                                         isSelected,
                                         {tooltip, [pair](Focus& focus) { focus.people = pair; }}});
            }
        }
        m_view->largestRadiusPixels = 9;
        m_view->subtitle = (scope.isEmpty() ? QString() : scope + ". ") +
                           Tr::tr("A circle is a person. Lines join regular companions.");
        layOutNetwork(*m_view, m_edges, "people " + scope, m_context);
    }

    const ViewContext& m_context;
    const Focus& m_focus;
    std::shared_ptr<const TieResult> m_result;
    const Column& m_grouping;
    Row m_selected;
    Row m_partner;
    std::shared_ptr<NetworkView> m_view = std::make_shared<NetworkView>();
    std::map<Row, std::uint32_t> m_nodeOf;
    /// The links that shape the layout.
    std::vector<Edge> m_edges;
    bool m_showsWeakTies = false;
};

} // namespace

std::shared_ptr<View> tieNetwork(const ViewContext& context) {
    return NetworkBuilder(context).build();
}

} // namespace wayglass
