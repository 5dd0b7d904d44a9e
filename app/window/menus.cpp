#include "app/window/menus.h"

#include "app/window/manual_window.h"
#include "app/window/online_dialog.h"
#include "app/window/preferences.h"
#include "app/window/privacy/privacy_dialog.h"
#include "app/window/project_actions.h"
#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/map/online_map.h"
#include "widgets/panels/view_panel.h"

#include <QActionGroup>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace wayglass {

namespace {

/// The view with the keyboard's focus, or else the largest in sight.
void exportMainFigure(const QMainWindow& window) {
    std::vector<ViewPanel*> panels;
    for (QWidget* child : window.findChildren<QWidget*>())
        if (auto* panel = dynamic_cast<ViewPanel*>(child); panel && panel->isVisible())
            panels.push_back(panel);
    if (!panels.empty())
        std::ranges::max(panels, {}, [&](const ViewPanel* panel) {
            return std::pair(panel->isAncestorOf(window.focusWidget()), panel->width() * panel->height());
        })->exportFigure();
}

void addRecentProjects(QMenu& menu, ProjectActions& actions) {
    QMenu* recent = menu.addMenu(Tr::tr("Recent projects"));
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &actions] {
        recent->clear();
        for (const QString& path : recentProjects())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &actions,
                              [&actions, path] { actions.openProject(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void addUndoAndRedo(QMenu& menu, Workspace& workspace) {
    QAction* undo = menu.addAction(QString(), &workspace, &Workspace::undo);
    QAction* redo = menu.addAction(QString(), &workspace, &Workspace::redo);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    const auto update = [&workspace](QAction* action, const QString& verb, QString step) {
        action->setText(step.isEmpty() ? verb : verb + ": " + step.replace('&', "&&"));
        // A brief command that is still under way will be the step; after a long one, Undo would come as a surprise.
        const bool mayFollow = std::ranges::all_of(workspace.commands(), &CommandQueue::Ticket::isBrief);
        action->setEnabled(mayFollow && (!step.isEmpty() || workspace.currentTask()));
    };
    const auto updateBoth = [=, &workspace] {
        update(undo, Tr::tr("Undo"), workspace.undoTitle());
        update(redo, Tr::tr("Redo"), workspace.redoTitle());
    };
    QObject::connect(&workspace, &Workspace::commandsChanged, &menu, updateBoth);
    updateBoth();
}

void addIdentitySwitch(QMainWindow& window, QMenu& menu, Workspace& workspace) {
    QAction* identities = menu.addAction(Tr::tr("Show real identities"));
    identities->setObjectName("identities");
    identities->setCheckable(true);
    QObject::connect(identities, &QAction::triggered, &window, [&window, &workspace, identities](bool isOn) {
        identities->setChecked(!isOn);
        if (!isOn)
            return workspace.showIdentities(false);
        confirm(
            &window, identities->text(),
            workspace.library()->project().isReadOnly()
                ? Tr::tr("Real ids will appear in every view and export until you switch them off. The project is "
                         "read-only, so this is not logged.")
                : Tr::tr("Real ids will appear in every view and export until you switch them off. This is written to "
                         "the project's access log."),
            [&workspace] { workspace.showIdentities(true); });
    });
    QToolButton* sign = makeIconButton("lock", identities->text(), [identities] { identities->trigger(); });
    sign->setFocusPolicy(Qt::NoFocus);
    sign->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto showState = [&window, &workspace, identities, sign] {
        const bool areShown = workspace.disclosure().revealsIdentities();
        identities->setChecked(areShown);
        identities->setEnabled(workspace.library() != nullptr);
        sign->setIcon(iconCalled(areShown ? "eye" : "lock"));
        const OnlineMap online = OnlineMap::load();
        sign->setText((areShown ? Tr::tr("Real identities") : Tr::tr("Pseudonyms")) + " · " +
                      (online.tileAddress.isEmpty() && online.geocoderAddress.isEmpty() ? Tr::tr("offline")
                                                                                        : Tr::tr("online map")));
        window.menuBar()->setCornerWidget(sign);
    };
    QObject::connect(&workspace, &Workspace::appearanceChanged, sign, showState);
    QObject::connect(&workspace, &Workspace::projectChanged, sign, showState);
    showState();
}

void addAppearance(QMenu& menu, Workspace& workspace) {
    QAction* dark = menu.addAction(Tr::tr("Dark theme"));
    dark->setCheckable(true);
    dark->setChecked(currentTheme().isDark);
    QObject::connect(dark, &QAction::triggered, &menu, [&workspace](bool isDark) {
        setPrefersDarkTheme(isDark);
        applyTheme(isDark ? Theme::dark() : Theme::light());
        Q_EMIT workspace.appearanceChanged();
    });
    QMenu* languages = menu.addMenu(Tr::tr("Language"));
    auto* group = new QActionGroup(languages);
    for (const auto& [code, name] : {std::pair<QString, QString>{"en", "English"}, {"zh_CN", "简体中文"}}) {
        QAction* action = group->addAction(languages->addAction(name, languages, [&workspace, code] {
            setLanguage(code);
            Q_EMIT workspace.noticed(Tr::tr("The language changes when Wayglass is next started."));
        }));
        action->setCheckable(true);
        action->setChecked(code == language());
    }
}

} // namespace

void addMenus(QMainWindow& window, Workspace& workspace, ProjectActions& actions,
              const std::function<QString()>& pageOfManual) {
    QMenu* file = window.menuBar()->addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("New project…"), QKeySequence::New, &window, [&actions] { actions.createProject(); });
    file->addAction(Tr::tr("Open project…"), QKeySequence::Open, &window, [&actions] { actions.chooseProject(); });
    addRecentProjects(*file, actions);
    file->addAction(Tr::tr("Open the sample campus"), &window, [&actions] { actions.openSample(); });
    file->addSeparator();
    file->addAction(Tr::tr("Import files…"), QKeySequence("Ctrl+I"), &window, [&actions] { actions.chooseFiles(); });
    file->addAction(Tr::tr("Import a folder…"), &window, [&actions] { actions.chooseFolder(); });
    file->addAction(Tr::tr("Export figure…"), QKeySequence("Ctrl+E"), &window, [&window] { exportMainFigure(window); });
    file->addSeparator();
    QAction* privacy = file->addAction(Tr::tr("Privacy…"), QKeySequence("Ctrl+,"), &window,
                                       [&window, &workspace] { makePrivacyDialog(workspace, &window)->open(); });
    privacy->setEnabled(false);
    QObject::connect(&workspace, &Workspace::projectChanged, privacy, [privacy] { privacy->setEnabled(true); });
    file->addSeparator();
    file->addAction(Tr::tr("Quit"), QKeySequence("Ctrl+Q"), &window, &QWidget::close);

    addUndoAndRedo(*window.menuBar()->addMenu(Tr::tr("&Edit")), workspace);

    QMenu* view = window.menuBar()->addMenu(Tr::tr("&View"));
    addIdentitySwitch(window, *view, workspace);
    view->addAction(Tr::tr("Online map…"), &window, [&window, &workspace] {
        QDialog* dialog = makeOnlineMapDialog(&window);
        QObject::connect(dialog, &QDialog::accepted, &workspace, &Workspace::appearanceChanged);
        dialog->open();
    });
    view->addSeparator();
    addAppearance(*view, workspace);

    view->addAction(Tr::tr("Full screen"), QKeySequence::FullScreen, &window,
                    [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });

    QMenu* help = window.menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("Help on this page"), QKeySequence(Qt::Key_F1), &window,
                    [&window, pageOfManual] { showManual(&window, pageOfManual()); });
    help->addAction(Tr::tr("Manual"), &window, [&window] { showManual(&window, "README.md"); });
    help->addAction(Tr::tr("About Wayglass"), &window, [&window] {
        QMessageBox::about(
            &window, Tr::tr("About Wayglass"),
            "Wayglass " + QCoreApplication::applicationVersion() + "\n\n" +
                Tr::tr("Free software under the GNU General Public License, version 3, without any warranty."));
    });
}

} // namespace wayglass
