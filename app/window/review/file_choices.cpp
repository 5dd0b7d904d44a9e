#include "app/window/review/file_choices.h"

#include "app/window/project_actions.h"
#include "app/window/review/placing_dialog.h"
#include "core/base/tr.h"
#include "core/tasks/import_task.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"

#include <QComboBox>
#include <QPushButton>

namespace wayglass {

FileChoices::FileChoices(Workspace& workspace, ProjectActions& actions) : m_workspace(workspace), m_actions(actions) {
    QPushButton* append =
        makeButton(Tr::tr("Add a newer export…"), [this] { m_actions.chooseFiles(entryOrNone(chosen().log)); });
    QPushButton* place = makeButton(Tr::tr("Place them on the map…"), [this] {
        const CampusFiles files = chosen();
        (new PlacingDialog(m_workspace, m_actions, files.log,
                           files.places.isEmpty() ? m_workspace.unusedName("access-points") : files.places, this))
            ->open();
    });
    QBoxLayout* layout = makeStack(
        {makeLabel(Tr::tr("Choose your files. They stay on this computer, and people appear under pseudonyms."))}, gap,
        0, this);
    layout->addLayout(makeRow({makeChoice(Kind::Sessions, "wifi", Tr::tr("WiFi log"),
                                          Tr::tr("The export from the network's controller: who connected to which "
                                                 "access point, and when. Four weeks or more are best."),
                                          append),
                               makeChoice(Kind::Places, "access-points", Tr::tr("Access points"),
                                          Tr::tr("Each access point's building and position, for the map and the "
                                                 "routes. If you have no such list, place them yourself."),
                                          place),
                               makeChoice(Kind::Roster, "roster", Tr::tr("Roster"),
                                          Tr::tr("Each student's id, as in the log, with their class or dormitory. It "
                                                 "is needed only to compare those."),
                                          nullptr)},
                              gap));
    layout->addStretch(1);
    connect(&workspace, &Workspace::entriesChanged, this, &FileChoices::relist);
    relist();
}

QWidget* FileChoices::makeChoice(Kind kind, const QString& name, const QString& title, const QString& help,
                                 QPushButton* extra) {
    const Choice& choice = m_choices.emplace_back(kind, makeComboBox(title), makeLabel(), extra);
    QPushButton* import = makeButton(Tr::tr("Choose a file…"), [=, this] {
        m_actions.chooseFiles(EntryInfo{.name = m_workspace.unusedName(name), .type = kindId(kind)});
    });
    import->setAccessibleName(Tr::tr("Choose a file: %1").arg(title));
    connect(choice.names, &QComboBox::activated, this, [this] {
        describe();
        onChanged();
    });
    QFrame* card = makeCard(title, help, {import, choice.names, choice.summary, nullptr});
    if (extra)
        card->layout()->addWidget(extra);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card->setMinimumHeight(340);
    return card;
}

CampusFiles FileChoices::chosen() const {
    const auto name = [&](int index) { return m_choices[index].names->currentData().toString(); };
    return {name(0), name(1), name(2)};
}

EntryInfo FileChoices::entryOrNone(const QString& name) const {
    const EntryInfo* found = entryCalled(name, m_workspace.entries());
    return found ? *found : EntryInfo();
}

qint64 FileChoices::idOf(const QString& name) const {
    return entryOrNone(name).id;
}

void FileChoices::relist() {
    const bool isFirst = m_choices.front().names->count() == 0;
    const QStringList reviewed = CampusResults::among(m_workspace.entries()).ties.inputs.values();
    for (const Choice& choice : m_choices) {
        QString wanted = choice.names->currentData().toString();
        choice.names->clear();
        choice.names->addItem(Tr::tr("None"), QString());
        for (const EntryInfo& entry : m_workspace.entries()) {
            if (entry.isResult || entry.type != kindId(choice.kind))
                continue;
            choice.names->addItem(entry.name, entry.name);
            // What has just been imported is what the user means, and at first what the last review took.
            if (!m_seen.contains(entry.name) && !(isFirst && reviewed.contains(wanted)))
                wanted = entry.name;
            m_seen << entry.name;
        }
        choice.names->setCurrentIndex(std::max(choice.names->findData(wanted), 0));
        choice.names->setVisible(choice.names->count() > 1);
    }
    describe();
}

void FileChoices::describe() {
    for (const Choice& choice : m_choices) {
        const EntryInfo data = entryOrNone(choice.names->currentData().toString());
        choice.summary->setText(data.id == 0 ? QString() : summarizeDataSet(data));
        if (choice.extra)
            choice.extra->setEnabled(!chosen().log.isEmpty());
    }
}

} // namespace wayglass
