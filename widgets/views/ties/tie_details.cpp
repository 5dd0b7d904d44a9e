#include "widgets/views/ties/tie_details.h"

#include "core/analysis/ties/check_in_table.h"
#include "core/base/tr.h"
#include "core/views/ties/tie_result.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/panels/view_type.h"
#include "widgets/views/ties/check_in_list.h"

#include <QListWidget>

namespace wayglass {

namespace {

struct Description {
    QString name;
    QString text;
    /// Ids, with the lines that stand for them.
    QList<std::pair<QString, QString>> companions;
    QString pair;
};

QString describePair(const TieResult& result, Row person, Row partner) {
    const Row tie = result.tieBetween(person, partner);
    if (tie == noCode)
        return Tr::tr("Neither is among the other's strongest ties.");
    const auto count = [&](const IntegerField& field) { return countText(result.entry()[field][tie]); };
    const auto& ties = tiesSchema.ties;
    return (result.areCompanions(tie) ? Tr::tr("Regular companions.")
                                      : Tr::tr("Chance could explain their encounters.")) +
           ' ' +
           Tr::tr("Encounters: %1. Days: %2. Places: %3. Companions in common: %4. Score: %5.")
               .arg(count(ties.encounters), count(ties.days), count(ties.places), count(ties.commonCompanions),
                    QString::number(result.entry()[ties.score][tie], 'g', 3));
}

Description describePeople(const Library& library, const EntryInfo& info, const Focus& focus,
                           const Disclosure& disclosure) {
    if (isCrowd(focus))
        return {.text = describeSelection({focus.people}, Clock(info.zone), disclosure)};
    const auto result = TieResult::of(library, info);
    const Row person = result->personCalled(focus.people.value(0));
    if (person == noCode)
        return {};
    const Table& people = result->entry()[tiesSchema.people];
    QStringList lines{statusTitle(result->statusOf(person))};
    for (const QString& column : rosterColumnsOf(info).mid(0, 3))
        if (!people[column].isMissing(person))
            lines.first() += " · " + disclosure.label(people[column], people[column].codes[person]);
    const std::vector<Row> listed = result->rowsOf(tiesSchema.checkIn.person, focus.people.first());
    lines << (listed.empty()
                  ? Tr::tr("Observed %1 of the time.").arg(percentText(people[tiesSchema.people.coverage][person]))
                  : checkInReason(result->entry(), listed.front()));

    Description description{disclosure.person(focus.people.first()), lines.join('\n')};
    for (const Row tie : result->tiesOf(person)) {
        const QString id = result->idOf(result->otherEnd(tie, person));
        if (result->areCompanions(tie))
            description.companions.emplace_back(
                id, disclosure.person(id) + " · " + Tr::tr("days: %1").arg(result->entry()[tiesSchema.ties.days][tie]));
    }
    if (const Row partner = result->personCalled(focus.people.value(1)); partner != noCode)
        description.pair =
            Tr::tr("With %1:").arg(disclosure.person(focus.people[1])) + ' ' + describePair(*result, person, partner);
    return description;
}

} // namespace

TieDetails::TieDetails(Workspace& workspace, QString hint)
    : EntryPanel(workspace, {}), m_hint(std::move(hint)), m_name(makeLabel({}, "heading")), m_text(makeLabel()),
      m_ties(new QListWidget), m_pair(makeLabel()) {
    m_ties->setObjectName("companions");
    m_ties->setAccessibleName(Tr::tr("Companions"));
    m_ties->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeStack({m_name, m_text, new FollowUpPanel(workspace), m_ties, m_pair}, smallGap, 0, this);
    const auto choose = [&workspace](QListWidgetItem* item) {
        workspace.changeFocus(
            [&](Focus& focus) { focus.people = {focus.people.value(0), item->data(Qt::UserRole).toString()}; });
    };
    connect(m_ties, &QListWidget::itemClicked, this, choose);
    connect(m_ties, &QListWidget::itemActivated, this, choose);
}

void TieDetails::refresh() {
    m_describing.start(
        [library = workspace().library(), info = entry(), focus = shownFocus(), disclosure = workspace().disclosure()](
            const Progress&) { return describePeople(*library, info, focus, disclosure); },
        [this](const Description& description) {
            for (const auto& [label, text] : {std::pair{m_name, description.name},
                                              {m_text, description.text.isEmpty() ? m_hint : description.text},
                                              {m_pair, description.pair}}) {
                label->setText(text);
                label->setVisible(!text.isEmpty());
            }
            m_ties->clear();
            for (const auto& [id, line] : description.companions) {
                auto* item = new QListWidgetItem(line, m_ties);
                item->setData(Qt::UserRole, id);
                if (id == shownFocus().people.value(1))
                    m_ties->setCurrentItem(item);
            }
            m_ties->setVisible(m_ties->count() > 0);
            m_ties->setFixedHeight(std::min(m_ties->count(), 5) * std::max(m_ties->sizeHintForRow(0), 0) + 2);
        });
}

} // namespace wayglass
