#include "app/window/privacy/privacy_dialog.h"

#include "app/window/privacy/privacy_tabs.h"
#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "core/model/rows.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"
#include "widgets/tables/table_panel.h"

#include <QDialog>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimeZone>

namespace wayglass {

namespace {

QString actionTitle(const Column& actions, Row row) {
    return QMap<QString, QString>{{"export", Tr::tr("Export")}, {"reveal", Tr::tr("Real identities")},
                                  {"erase", Tr::tr("Erasure")}, {"expire", Tr::tr("Expired records destroyed")},
                                  {"people", Tr::tr("People")}, {"passphrase", Tr::tr("Passphrase")},
                                  {"rules", Tr::tr("Rules")}}
        .value(actions.label(row), actions.label(row));
}

Table newestAccessesFirst(const ViewInput& input) {
    const Table accesses = input.library.project().accessLog();
    std::vector<Row> rows = indicesBelow(accesses.rowCount());
    std::ranges::reverse(rows);
    return takeRows(accesses, rows);
}

QWidget* makeAccessLogTab(Workspace& workspace) {
    const TableSpec spec{.type = {.schema = &accessLogTable, .derive = newestAccessesFirst, .needsTables = false},
                         .title = Tr::tr("Newest first"),
                         .columns = {{accessLogTable.time, Tr::tr("Time")},
                                     {accessLogTable.action, Tr::tr("Action"), actionTitle},
                                     {accessLogTable.detail, Tr::tr("Detail")}},
                         .ignoresSelection = true};
    auto* log = new Deck({new TablePanel(workspace, spec)});
    showInPanels(*log, {.id = -1, .name = "project", .zone = QTimeZone::systemTimeZoneId()});
    return log;
}

} // namespace

QDialog* makePrivacyDialog(Workspace& workspace, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Privacy"));
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(dialog->windowTitle());
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    auto* panes = new QStackedWidget;
    for (const auto& [title, pane] : {std::pair{Tr::tr("Rules"), makeRulesTab(workspace, *dialog)},
                                      {Tr::tr("Passphrase"), makePassphraseTab(workspace, *dialog)},
                                      {Tr::tr("Erasure"), makeErasureTab(workspace, *dialog)},
                                      {Tr::tr("Access log"), makeAccessLogTab(workspace)},
                                      {Tr::tr("Rosters"), makeRostersTab(workspace, *dialog)}}) {
        tabs->addTab(title);
        panes->addWidget(pane);
    }
    QObject::connect(tabs, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    QObject::connect(&workspace, &Workspace::projectChanged, dialog, &QDialog::reject);
    makeStack({tabs, panes}, gap, 2 * gap, dialog)
        ->addLayout(makeRow({nullptr, makeButton(Tr::tr("Close"), [dialog] { dialog->reject(); })}, gap));
    dialog->resize(620, 580);
    return dialog;
}

} // namespace wayglass
