#include "app/window/data_page.h"

#include "app/window/project_actions.h"
#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "core/tasks/entry_edits.h"
#include "core/tasks/import_task.h"
#include "widgets/common/controls.h"
#include "widgets/common/deck.h"
#include "widgets/common/workspace.h"
#include "widgets/views/data/data_pane.h"

#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace wayglass {

DataPage::DataPage(Workspace& workspace, ProjectActions& actions)
    : m_workspace(workspace), m_list(new QListWidget), m_title(makeLabel({}, "title")), m_summary(makeLabel()),
      m_tools(new QWidget), m_pane(makeDataPane(workspace)) {
    m_list->setObjectName("dataSets");
    m_list->setAccessibleName(Tr::tr("Data sets"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QFrame* side = makeSidePanel();
    makeStack({makeLabel(Tr::tr("Data sets"), "heading"), m_list,
               makeButton(
                   Tr::tr("Import files…"), [&actions] { actions.chooseFiles(); }, true)},
              gap, wideGap, side);
    QToolButton* rename =
        makeIconButton("rename", Tr::tr("Rename (F2)"), [this, &actions] { actions.rename(chosen()); });
    QToolButton* remove = makeIconButton("delete", Tr::tr("Delete"), [this, &actions] { actions.remove(chosen()); });
    rename->setShortcut(Qt::Key_F2);
    new QShortcut(
        QKeySequence::Delete, m_list, this, [this, remove] { m_list->currentItem() ? remove->click() : void(); },
        Qt::WidgetShortcut);
    m_append = makeButton(Tr::tr("Add files…"), [this, &actions] { actions.chooseFiles(chosen()); });
    m_append->setToolTip(
        plainToolTip(Tr::tr("Add a newer export to this data set. Rows that it already has are not doubled.")));
    m_people = makeButton(Tr::tr("People…"), [this, &actions] { actions.choosePeople(chosen()); });
    m_people->setToolTip(plainToolTip(Tr::tr("Say which data sets are about the same people.")));
    makeRow({rename, remove, m_people, m_append}, gap, 0, m_tools);
    auto* content = new QWidget;
    QBoxLayout* stack = makeStack({m_summary, m_pane}, gap, wideGap, content);
    QBoxLayout* head = makeRow({m_title, m_tools}, gap);
    head->setStretchFactor(m_title, 1);
    stack->insertLayout(0, head);
    stack->setStretchFactor(m_pane, 1);
    stack->addStretch(0);
    makeRow({content, side}, 0, 0, this);
    connect(m_list, &QListWidget::currentRowChanged, this, &DataPage::showChosen);
    connect(&workspace, &Workspace::entriesChanged, this, &DataPage::relist);
    connect(&workspace, &Workspace::focusChanged, this, &DataPage::showChosen);
    relist();
}

void DataPage::relist() {
    const QString name = m_list->currentItem() ? chosen().name : QString();
    {
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        m_listed.clear();
        for (const EntryInfo& entry : m_workspace.entries()) {
            if (entry.isResult)
                continue;
            m_listed.push_back(entry);
            auto* item = new QListWidgetItem(entry.name + '\n' + kindTitle(kindFromId(entry.type)) + " · " +
                                                 countText(entry[dataSchema.rows]),
                                             m_list);
            item->setSizeHint({0, 48});
        }
        m_list->setCurrentRow(0);
        choose(name);
    }
    showChosen();
}

void DataPage::choose(const QString& name) {
    for (int row = 0; row < m_list->count(); ++row)
        if (m_listed[row].name == name)
            m_list->setCurrentRow(row);
}

const EntryInfo& DataPage::chosen() const {
    return m_listed.at(m_list->currentRow());
}

void DataPage::showChosen() {
    const QListWidgetItem* item = m_list->currentItem();
    m_pane->setVisible(item != nullptr);
    m_tools->setVisible(item != nullptr);
    if (!item) {
        m_title->setText(Tr::tr("No data yet"));
        m_summary->setText(Tr::tr("Import a WiFi log and a list of its access points, or drop them on this window. A "
                                  "roster and a map of the campus are welcome too."));
        return;
    }
    const EntryInfo& entry = chosen();
    QStringList notes = notesOnDataSet(entry);
    if (const QString people = describePeople(entry, m_workspace.entries()); !people.isEmpty())
        notes << people;
    if (const QStringList results = resultsRestingOn(entry.name, m_workspace.entries()); !results.isEmpty())
        notes << Tr::tr("Results made from it: %1.").arg(results.join(", "));
    if (const Selection& selection = m_workspace.focus(); !selection.isEverything() && hasTimes(kindFromId(entry.type)))
        notes << Tr::tr("The map shows the selection only; Esc clears it.");
    m_title->setText(entry.name);
    m_summary->setText(kindTitle(kindFromId(entry.type)) + Tr::tr(". ") + notes.join(' '));
    const auto hasOtherPeople = [&](const EntryInfo& other) {
        return other.id != entry.id && populationOf(other) != 0;
    };
    m_people->setVisible(populationOf(entry) != 0 && std::ranges::any_of(m_listed, hasOtherPeople));
    m_append->setVisible(entry.type != kindId(Kind::Map));
    showInPanels(*this, entry);
}

} // namespace wayglass
