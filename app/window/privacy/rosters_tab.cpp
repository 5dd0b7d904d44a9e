#include "app/window/privacy/privacy_tabs.h"
#include "core/base/tr.h"
#include "core/privacy/shown_attributes.h"
#include "core/tasks/care_task.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace wayglass {

namespace {

/// For each name of a column in the project's rosters, how much of it is shown.
class RostersTab : public QWidget {
public:
    RostersTab(Workspace& workspace, QDialog& dialog)
        : m_workspace(workspace), m_dialog(dialog),
          m_apply(makeButton(Tr::tr("Apply"), [this] { apply(); }, true)), m_loading(workspace.failureInBanner()) {
        auto* columns = new QWidget;
        m_form = makeForm(columns);
        auto* scrolled = new QScrollArea;
        scrolled->setFrameShape(QFrame::NoFrame);
        scrolled->setWidgetResizable(true);
        scrolled->setWidget(columns);
        columns->setAutoFillBackground(false);
        scrolled->viewport()->setAutoFillBackground(false);
        QFrame* card =
            makeCard(Tr::tr("Columns of rosters"),
                     Tr::tr("Measures are shown, and categories that the smallest group of people share. Any "
                            "other value appears as a token, also in exports."),
                     {scrolled, m_apply});
        card->layout()->setAlignment(m_apply, Qt::AlignLeft);
        makeStack({card}, 0, 0, this);
        m_apply->setObjectName("applyColumns");
        m_apply->setEnabled(false);
        m_loading.start([library = workspace.library()](
                            const Progress&) { return ShownAttributes::of(library->project())->rulings(); },
                        [this](const std::vector<ColumnRuling>& rulings) { list(rulings); });
    }

private:
    void list(const std::vector<ColumnRuling>& rulings) {
        if (rulings.empty())
            m_form->addRow(makeLabel(Tr::tr("The project has no roster."), "muted"));
        QSet<QString> listed;
        for (const ColumnRuling& first : rulings) {
            const QString key = rosterColumnKey(first.column);
            if (listed.contains(key))
                continue;
            listed << key;
            QStringList states;
            for (const ColumnRuling& ruling : rulings)
                if (rosterColumnKey(ruling.column) == key)
                    states << ruling.roster + " · " + ruling.describe();
            m_form->addRow(makeLabel(first.column), makeChoice(first));
            m_form->addRow(QString(), makeLabel(states.join('\n'), "muted"));
        }
    }

    QComboBox* makeChoice(const ColumnRuling& ruling) {
        const QString key = rosterColumnKey(ruling.column);
        QComboBox* box = makeComboBox(ruling.column);
        box->setObjectName("column:" + key);
        box->addItem(Tr::tr("Show harmless values"));
        box->addItem(Tr::tr("Show all values"), true);
        box->addItem(Tr::tr("Hide all values"), false);
        box->setCurrentIndex(ruling.usersWord ? box->findData(*ruling.usersWord) : 0);
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, key] {
            m_chosen[key] = box->currentData();
            m_apply->setEnabled(true);
        });
        return box;
    }

    void apply() {
        const auto change = [chosen = m_chosen](Care& care) {
            for (const auto& [key, isShown] : chosen.asKeyValueRange()) {
                if (isShown.isValid())
                    care.showsColumn.insert(key, isShown.toBool());
                else
                    care.showsColumn.remove(key);
            }
        };
        m_workspace.perform({Tr::tr("Applying the rules"), [change](Project& project, const Progress& progress) {
                                 changeCare(project, change, progress);
                                 return Tr::tr("The rules now hold.");
                             }});
        m_dialog.accept();
    }

    Workspace& m_workspace;
    QDialog& m_dialog;
    QFormLayout* m_form = nullptr;
    QPushButton* m_apply;
    /// Only what the user has changed, since another program may have changed the rest.
    QMap<QString, QVariant> m_chosen;
    Query m_loading;
};

} // namespace

QWidget* makeRostersTab(Workspace& workspace, QDialog& dialog) {
    return new RostersTab(workspace, dialog);
}

} // namespace wayglass
