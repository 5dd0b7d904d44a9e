#include "widgets/views/behaviour/habit_details.h"

#include "core/base/tr.h"
#include "core/tasks/seed_labels.h"
#include "core/views/behaviour/habit_result.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/views/behaviour/habit_words.h"

#include <QCheckBox>
#include <QLineEdit>

namespace wayglass {

namespace {

struct SelectedHabits {
    QString heading;
    QString text;
    int cluster = -1;
    QString name;
    QStringList people;
};

SelectedHabits describeHabits(const Library& library, const EntryInfo& info, const Focus& focus,
                              const Disclosure& disclosure) {
    const auto result = HabitResult::of(library, info);
    const std::vector<Row> people = result->rowsOf(focus.people);
    if (people.empty())
        return {.text = focus.people.isEmpty()
                            ? Tr::tr("Click a person or a cluster, or lasso some people, to see their chain, name the "
                                     "cluster or label seeds.")
                            : Tr::tr("Nobody who is selected has enough events to be in this result.")};
    const EntryPtr loaded = library.load(info);
    const std::vector<ShownCluster> clusters = clustersIn(clusterTable({library, *loaded, focus}));
    SelectedHabits selected{.heading = Tr::tr("People: %1").arg(countText(std::ssize(people))),
                            .cluster = result->commonCluster(people),
                            .people = result->idsOf(people)};
    QStringList lines;
    if (people.size() == 1) {
        selected.heading = disclosure.person(selected.people.front());
        lines << Tr::tr("%1 events: %2.")
                     .arg(countText(result->eventsOf(people.front())), result->describePerson(people.front()));
    }
    const std::vector<qint64> counts = result->countByCluster(people);
    for (const ShownCluster& cluster : clusters) {
        if (cluster.index == selected.cluster) {
            selected.name = cluster.name;
            lines << markedIfWeak(Tr::tr("Cluster %1").arg(cluster.index + 1) + ": " + cluster.description, cluster);
        } else if (counts[cluster.index] > 0) {
            lines << Tr::tr("In cluster %1: %2").arg(cluster.title(), countText(counts[cluster.index]));
        }
    }
    selected.text = lines.join('\n');
    return selected;
}

QString colouringByCluster(const EntryInfo& result) {
    return result.name + '/' + behaviourSchema.people.cluster.name();
}

QLineEdit* makeHabitEditor(const char* name, const QString& prompt) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(prompt);
    edit->setPlaceholderText(prompt);
    edit->setMaxLength(ClusterNames::longestName);
    edit->hide();
    return edit;
}

} // namespace

HabitDetails::HabitDetails(Workspace& workspace)
    : EntryPanel(workspace, {}), m_heading(makeLabel({}, "heading")), m_text(makeLabel()),
      m_name(makeHabitEditor("clusterName", Tr::tr("Name this cluster"))),
      m_label(makeHabitEditor("seedLabel", Tr::tr("Label as seeds for KNN"))),
      m_colours(new QCheckBox(Tr::tr("Colour maps by cluster"))) {
    m_label->setToolTip(plainToolTip(Tr::tr("Type a label and press Enter. An empty one takes their labels away.")));
    makeStack({m_heading, m_text, m_name, m_label, m_colours}, smallGap, 0, this);
    connect(m_name, &QLineEdit::editingFinished, this, &HabitDetails::saveName);
    connect(m_label, &QLineEdit::returnPressed, this, &HabitDetails::saveLabel);
    connect(m_colours, &QCheckBox::clicked, this, [this](bool isOn) {
        changeFocus([&](Focus& focus) { focus.colourBy = isOn ? colouringByCluster(entry()) : QString(); });
    });
}

void HabitDetails::saveName() {
    if (m_cluster < 0 || !m_name->isModified())
        return;
    const QString name = m_name->text().trimmed();
    // This also empties the editor's own undo stack, so that Ctrl+Z reaches the window's.
    m_name->setText(name);
    workspace().edit(Tr::tr("Name cluster %1").arg(m_cluster + 1),
                     [result = m_result, cluster = m_cluster, name](Project& project) {
                         nameCluster(project, project.load(result, {}, behaviourSchema.people.name()), cluster, name);
                     });
}

void HabitDetails::saveLabel() {
    SeedLabels labels;
    for (const QString& person : std::as_const(m_people))
        labels[person] = m_label->text().trimmed();
    m_label->setText({});
    const auto run = [labels](Project& project, const Progress&) {
        labelSeeds(project, labels);
        return Tr::tr("Saved in \"%1\". Run the method KNN with it as the seeds.").arg(seedRoster);
    };
    workspace().perform({Tr::tr("Label seeds"), run, true});
}

void HabitDetails::refresh() {
    m_colours->setChecked(shownFocus().colourBy == colouringByCluster(entry()));
    m_describing.start(
        [library = workspace().library(), info = entry(), focus = shownFocus(), disclosure = workspace().disclosure()](
            const Progress&) { return describeHabits(*library, info, focus, disclosure); },
        [this, result = entry()](const SelectedHabits& selected) {
            m_heading->setText(selected.heading);
            m_heading->setVisible(!selected.heading.isEmpty());
            m_text->setText(selected.text);
            m_people = selected.people;
            if (result.id != m_result.id || selected.cluster != m_cluster)
                saveName();
            m_result = result;
            m_cluster = selected.cluster;
            if (!m_name->isModified())
                m_name->setText(selected.name);
            m_name->setVisible(m_cluster >= 0);
            m_label->setVisible(!m_people.isEmpty());
        });
}

} // namespace wayglass
