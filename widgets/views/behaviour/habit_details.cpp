#include "widgets/views/behaviour/habit_details.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/views/behaviour/cluster_names.h"
#include "widgets/views/behaviour/habit_result.h"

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
    const ClusterNames names(library, info);
    const int cluster = result->commonCluster(people);
    SelectedHabits selected{people.size() == 1 ? disclosure.person(result->idOf(people.front()))
                                               : Tr::tr("People: %1").arg(countText(std::ssize(people))),
                            {},
                            cluster,
                            names.nameOf(cluster),
                            result->idsOf(people)};
    QStringList lines;
    if (people.size() == 1)
        lines << Tr::tr("%1 events: %2.")
                     .arg(countText(result->people()["events"].integers[people.front()]),
                          result->describe(result->people(), people.front()));
    if (cluster >= 0)
        lines << Tr::tr("Cluster %1").arg(cluster + 1) + ": " + result->describe(result->clusters(), cluster) +
                     (result->isWeak(cluster) ? " · " + Tr::tr("weak") : QString());
    for (int each = 0; cluster < 0 && each < result->clusterCount(); ++each)
        if (const auto count = std::ranges::count(people, each, [&](Row person) { return result->clusterOf(person); });
            count > 0)
            lines << Tr::tr("In cluster %1: %2").arg(names.titleOf(each), countText(count));
    selected.text = lines.join('\n');
    return selected;
}

QLineEdit* makeHabitEditor(const char* name, const QString& prompt) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(prompt);
    edit->setPlaceholderText(prompt);
    edit->setMaxLength(60);
    edit->hide();
    return edit;
}

} // namespace

HabitDetails::HabitDetails(Workspace& workspace, std::function<void()> onRenamed)
    : EntryPanel(workspace, {}), m_onRenamed(std::move(onRenamed)), m_heading(makeLabel({}, "heading")),
      m_text(makeLabel()), m_name(makeHabitEditor("clusterName", Tr::tr("Name this cluster"))),
      m_label(makeHabitEditor("seedLabel", Tr::tr("Label as seeds for KNN"))),
      m_colours(new QCheckBox(Tr::tr("Colour maps by cluster"))),
      m_undo(makeIconButton("back", Tr::tr("Undo the last name or label"), [this] {
          const std::function<void()> step = m_undoSteps.back();
          m_undoSteps.pop_back();
          m_undo->setVisible(!m_undoSteps.empty());
          step();
      })) {
    m_label->setToolTip(plainToolTip(Tr::tr("Type a label and press Enter. An empty one takes their labels away.")));
    m_undo->setText(m_undo->accessibleName());
    m_undo->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_undo->hide();
    makeStack({m_heading, m_text, m_name, m_label, m_undo, m_colours}, smallGap, 0, this);
    connectEditors();
}

void HabitDetails::connectEditors() {
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        const QString name = m_name->text().trimmed();
        m_name->setModified(false);
        if (m_cluster < 0 || name == m_shownName)
            return;
        remember([this, result = entry(), cluster = m_cluster, before = std::exchange(m_shownName, name)] {
            rename(result, cluster, before);
        });
        rename(entry(), m_cluster, name);
    });
    connect(m_label, &QLineEdit::returnPressed, this, [this] {
        SeedLabels labels;
        for (const QString& person : std::as_const(m_people))
            labels[person] = m_label->text().trimmed();
        m_label->clear();
        label(labels, true);
    });
    connect(m_colours, &QCheckBox::clicked, this, [this](bool isOn) {
        workspace().changeFocus([&](Focus& focus) { focus.colourBy = isOn ? entry().name + "/cluster" : QString(); });
    });
    // A step could otherwise act on another project, or bring back the id of somebody who has been erased since.
    connect(&workspace(), &Workspace::projectChanged, this, [this] { forgetSteps(); });
    connect(&workspace(), &Workspace::entriesChanged, this, [this] {
        if (!std::ranges::contains(workspace().entries(), entry().id, &EntryInfo::id))
            forgetSteps();
    });
}

void HabitDetails::forgetSteps() {
    m_undoSteps.clear();
    m_undo->hide();
}

void HabitDetails::remember(std::function<void()> undo) {
    m_undoSteps.push_back(std::move(undo));
    m_undo->show();
}

void HabitDetails::rename(const EntryInfo& result, int cluster, const QString& name) {
    workspace().run(
        Tr::tr("Naming cluster %1").arg(cluster + 1),
        [library = workspace().library(), result, cluster, name](const Progress&) {
            ClusterNames::rename(*library, result, cluster, name);
        },
        [this] {
            m_onRenamed();
            Q_EMIT workspace().appearanceChanged();
        });
}

void HabitDetails::label(const SeedLabels& labels, bool isUndoable) {
    const auto before = std::make_shared<SeedLabels>();
    workspace().change(
        Tr::tr("Labelling seeds"),
        [labels, before](const std::shared_ptr<Project>& project, const Progress&) {
            *before = labelSeeds(*project, labels);
            return EntryInfo();
        },
        [this, before, isUndoable](const EntryInfo&) {
            if (!isUndoable)
                return;
            remember([this, before] { label(*before, false); });
            Q_EMIT workspace().noticed(
                Tr::tr("Saved in \"%1\". Run the method KNN with it as the seeds.").arg(seedRoster));
        });
}

void HabitDetails::refresh() {
    m_colours->setChecked(workspace().focus().colourBy == entry().name + "/cluster");
    m_describing.start([library = workspace().library(), info = entry(), focus = workspace().focus(),
                        disclosure = workspace().disclosure()](
                           const Progress&) { return describeHabits(*library, info, focus, disclosure); },
                       [this](const SelectedHabits& selected) {
                           m_heading->setText(selected.heading);
                           m_heading->setVisible(!selected.heading.isEmpty());
                           m_text->setText(selected.text);
                           m_people = selected.people;
                           m_shownName = selected.name;
                           if (std::exchange(m_cluster, selected.cluster) != selected.cluster || !m_name->isModified())
                               m_name->setText(selected.name);
                           m_name->setVisible(m_cluster >= 0);
                           m_label->setVisible(!m_people.isEmpty());
                       });
}

} // namespace wayglass
