#include "widgets/views/link/link_details.h"

#include "core/base/tr.h"
#include "core/views/link/link_result.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/views/link/link_wording.h"

#include <QListWidget>
#include <QPushButton>

namespace wayglass {

namespace {

QString evidenceText(const Table& candidates, Row row) {
    const auto& schema = linkSchema.candidates;
    const auto count = [&](const IntegerField& field) { return countText(candidates[field][row]); };
    QStringList sentences{Tr::tr("Shared places: %1.").arg(count(schema.sharedPlaces)),
                          Tr::tr("Same place and time: %1.").arg(count(schema.coincidences))};
    if (candidates[schema.conflicts][row] > 0)
        sentences << Tr::tr("Against it, impossible travel: %1.").arg(count(schema.conflicts));
    if (schema.correct.findIn(candidates))
        sentences << (candidates[schema.correct][row] ? Tr::tr("A known pair.") : Tr::tr("Not a known pair."));
    return sentences.join(' ');
}

} // namespace

struct LinkDetails::Description {
    Description(const Library& library, const EntryInfo& info, const QStringList& people, const Disclosure& disclosure)
        : review(library.project()) {
        const auto result = LinkResult::of(library, info);
        const Table& table = result->candidates();
        const Row chosen = result->candidateFor(people);
        if (chosen == noCode) {
            evidence = people.isEmpty() ? Tr::tr("Click a match to see its evidence and the runners-up.")
                                        : Tr::tr("The selected person has no candidate in this result.");
            return;
        }
        pair = result->pairFor(people);
        verdict = Tr::tr("%1 could be:").arg(disclosure.person(pair[0]));
        evidence = evidenceText(table, chosen);
        for (const Row row : result->candidatesOf(pair[0])) {
            const QString id = table[linkSchema.candidates.b].label(row);
            const QStringList marks{{}, " ✓", " ×"};
            candidates.emplace_back(id, disclosure.person(id) + " · " +
                                            confidenceText(table[linkSchema.candidates.score][row]) +
                                            marks[int(review.about(pair[0], id))]);
        }
    }

    LinkReview review;
    QStringList pair;
    QString verdict;
    QString evidence;
    /// Ids, with the lines that stand for them.
    QList<std::pair<QString, QString>> candidates;
};

LinkDetails::LinkDetails(Workspace& workspace)
    : EntryPanel(workspace, {}), m_verdict(makeLabel({}, "heading")), m_evidence(makeLabel()),
      m_confirm(makeButton(Tr::tr("Confirm"), [this] { decide(Decision::Confirmed); })),
      m_reject(makeButton(Tr::tr("Reject"), [this] { decide(Decision::Rejected); })), m_buttons(new QWidget),
      m_candidates(new QListWidget) {
    m_candidates->setObjectName("runnersUp");
    m_candidates->setAccessibleName(Tr::tr("Candidates"));
    m_candidates->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeRow({m_confirm, m_reject}, gap, 0, m_buttons);
    makeStack({m_verdict, m_candidates, m_evidence, m_buttons}, smallGap, 0, this);
    const auto choose = [this](QListWidgetItem* item) {
        changeFocus([&](Focus& focus) { focus.people = {m_pair.value(0), item->data(Qt::UserRole).toString()}; });
    };
    connect(m_candidates, &QListWidget::itemClicked, this, choose);
    connect(m_candidates, &QListWidget::itemActivated, this, choose);
}

void LinkDetails::refresh() {
    m_describing.start([library = workspace().library(), info = entry(), people = shownFocus().people,
                        disclosure = workspace().disclosure()](
                           const Progress&) { return Description(*library, info, people, disclosure); },
                       [this](const Description& description) { show(description); });
}

void LinkDetails::show(const Description& description) {
    m_pair = description.pair;
    m_review = description.review;
    m_verdict->setText(description.verdict);
    m_evidence->setText(description.evidence);
    m_candidates->clear();
    for (const auto& [id, line] : description.candidates) {
        auto* item = new QListWidgetItem(line, m_candidates);
        item->setData(Qt::UserRole, id);
        if (id == m_pair[1])
            m_candidates->setCurrentItem(item);
    }
    m_candidates->setFixedHeight(std::min(m_candidates->count(), 3) * std::max(m_candidates->sizeHintForRow(0), 0) + 2);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_verdict, m_candidates, m_buttons})
        widget->setVisible(!m_pair.isEmpty());
    const Decision standing = m_review.about(m_pair.value(0), m_pair.value(1));
    m_confirm->setText(standing == Decision::Confirmed ? Tr::tr("Reopen") : Tr::tr("Confirm"));
    m_reject->setText(standing == Decision::Rejected ? Tr::tr("Reopen") : Tr::tr("Reject"));
}

void LinkDetails::decide(Decision decision) {
    if (m_pair.isEmpty())
        return;
    // The pair is the one in sight, and the decision what its button says.
    const Decision wanted = m_review.about(m_pair[0], m_pair[1]) == decision ? Decision::Open : decision;
    workspace().edit(Tr::tr("Review a match"),
                     [pair = m_pair, wanted](Project& project) { decideMatch(project, pair[0], pair[1], wanted); });
}

} // namespace wayglass
