#include "app/window/analysis_page.h"

#include "app/window/project_actions.h"
#include "core/base/tr.h"
#include "core/tasks/entry_edits.h"
#include "widgets/catalogue/registry.h"
#include "widgets/common/controls.h"
#include "widgets/common/deck.h"
#include "widgets/common/workspace.h"
#include "widgets/forms/analysis_form.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPushButton>
#include <QScopeGuard>
#include <QScrollArea>
#include <QShortcut>

namespace wayglass {

namespace {

/// What sets a run apart: its data, and the parameters that are not at their defaults.
QString describeRun(const Analysis& analysis, const EntryInfo& result) {
    QStringList parts{result.name, result.inputs.value("data")};
    if (result.isWithheld())
        parts.insert(1, Tr::tr("withheld"));
    else if (result.isOutdated)
        parts.insert(1, Tr::tr("outdated"));
    if (anyResult.selection.isIn(result))
        parts << Tr::tr("Selection");
    for (const Parameter& parameter : analysis.parameters)
        if (const QJsonValue value = result.parameters[parameter.id];
            !value.isUndefined() && value != parameter.defaultValue)
            parts << (parameter.choices.empty() ? parameter.title + ' ' : QString()) + parameter.describe(value);
    return parts.join(" · ");
}

} // namespace

AnalysisPage::AnalysisPage(Workspace& workspace, const Analysis& analysis, ProjectActions& actions)
    : m_workspace(workspace), m_analysis(analysis), m_pane(presentationOf(analysis.id).makePane(workspace)),
      m_form(new AnalysisForm(analysis)), m_summary(makeLabel()),
      m_import(makeButton(
          Tr::tr("Import files…"), [&actions] { actions.chooseFiles(); }, true)),
      m_run(makeButton(
          Tr::tr("Run"), [this] { run(); }, true)),
      m_onlySelection(new QCheckBox(Tr::tr("Analyse only the selection"))), m_runs(new QListWidget),
      m_summarizing(failureIn(m_summary)) {
    setObjectName(analysis.id);
    m_summary->setObjectName("summary");
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* content = new QWidget;
    QBoxLayout* stack = makeStack({m_summary, m_import, m_pane.main}, gap, wideGap, content);
    stack->setAlignment(m_import, Qt::AlignLeft);
    stack->setStretchFactor(m_pane.main, 1);
    stack->addStretch(0);
    makeRow({content, makeSide(actions)}, 0, 0, this);
    new QShortcut(QKeySequence("Ctrl+R"), this, m_run, &QPushButton::click);
    connect(m_runs, &QListWidget::currentRowChanged, this, &AnalysisPage::showChosen);
    connect(&workspace, &Workspace::entriesChanged, this, &AnalysisPage::relist);
    connect(&workspace, &Workspace::focusChanged, this, &AnalysisPage::followPageInSummary);
    connect(&workspace, &Workspace::rerunRequested, this, [this] { isVisible() ? m_run->click() : void(); });
    relist();
}

QWidget* AnalysisPage::makeSide(ProjectActions& actions) {
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(Tr::tr("Runs"));
    m_runs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_aboutResult = new QWidget;
    QToolButton* clear =
        makeIconButton("close", Tr::tr("Clear the selection (Esc)"), [this] { m_workspace.clearSelection(); });
    auto* heading = new QWidget;
    makeRow({makeLabel(Tr::tr("Selection"), "heading"), clear}, 0, 0, heading);
    QToolButton* remove = makeIconButton("delete", Tr::tr("Delete this run"), [this, &actions] {
        const auto shown = std::ranges::find(m_workspace.entries(), m_shown, &EntryInfo::id);
        if (shown != m_workspace.entries().end())
            actions.remove(*shown);
    });
    auto* runsHeading = new QWidget;
    makeRow({makeLabel(Tr::tr("Runs"), "heading"), remove}, 0, 0, runsHeading);
    QBoxLayout* about = makeStack({heading, m_pane.details, runsHeading, m_runs}, smallGap, 0, m_aboutResult);
    about->insertSpacing(2, gap);
    about->insertSpacing(0, smallGap);
    auto* inner = new QWidget;
    m_onlySelection->setObjectName("onlySelection");
    const auto offerSelection = [this] {
        const Selection& selection = m_workspace.focus();
        m_onlySelection->setVisible(!selection.isEverything());
        m_onlySelection->setChecked(m_onlySelection->isChecked() && !selection.isEverything());
    };
    connect(&m_workspace, &Workspace::focusChanged, this, offerSelection);
    makeStack({m_form, m_onlySelection, m_run, m_aboutResult, nullptr}, gap, wideGap, inner);
    offerSelection();
    auto* scroll = new QScrollArea;
    scroll->setWidget(inner);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QFrame* side = makeSidePanel();
    makeStack({scroll}, 0, 0, side);
    return side;
}

void AnalysisPage::relist() {
    m_form->offer(m_workspace.library());
    {
        const QSignalBlocker blocker(m_runs);
        m_runs->clear();
        for (const EntryInfo& entry : m_workspace.entries()) {
            if (!entry.isResult || entry.type != m_analysis.id)
                continue;
            auto* item = new QListWidgetItem(describeRun(m_analysis, entry));
            item->setData(Qt::UserRole, entry.id);
            item->setToolTip(plainToolTip(item->text()));
            m_runs->insertItem(0, item);
            if (m_shown == 0 || entry.id <= m_shown || !m_runs->currentItem())
                m_runs->setCurrentItem(item);
        }
        m_runs->setFixedHeight(std::min(m_runs->count(), 5) * 27);
    }
    showChosen();
}

void AnalysisPage::showChosen() {
    m_summarizing.abandon();
    const QListWidgetItem* item = m_runs->currentItem();
    const bool canRun = !m_form->request().inputs.value("data").isEmpty();
    m_run->setEnabled(canRun);
    m_import->setVisible(!canRun && !item);
    m_aboutResult->setVisible(item != nullptr);
    if (!item) {
        m_pane.main->hide();
        QStringList kinds;
        std::ranges::transform(m_analysis.inputs.front().kinds, std::back_inserter(kinds), kindTitle);
        m_summary->setText(m_analysis.purpose + ' ' +
                           (canRun ? Tr::tr("Press Run; the defaults suit most data.")
                                   : Tr::tr("It needs one of these: %1.").arg(kinds.join(", "))));
        return;
    }
    const EntryInfo& result =
        *std::ranges::find(m_workspace.entries(), item->data(Qt::UserRole).toLongLong(), &EntryInfo::id);
    m_summary->setText(summarize(result));

    const qint64 before = std::exchange(m_shown, result.id);
    followPageInSummary();
    // A pane that comes into sight refreshes, so it must have its entry by then.
    const auto showPane = qScopeGuard([this, isShown = !result.isWithheld()] {
        m_pane.main->setVisible(isShown);
        m_pane.details->setVisible(isShown);
    });
    if (before == result.id)
        return;
    m_form->adopt(result);
    showInPanels(*this, result.isWithheld() ? EntryInfo() : result);
}

void AnalysisPage::followPageInSummary() {
    const auto factsOnPage = presentationOf(m_analysis.id).factsOnPage;
    const auto shown = std::ranges::find(m_workspace.entries(), m_shown, &EntryInfo::id);
    if (!factsOnPage || shown == m_workspace.entries().end() || shown->isWithheld())
        return;
    const auto word = [factsOnPage, library = m_workspace.library(), result = Entry{*shown},
                       focus = m_workspace.focusOn(*shown)](const Progress& progress) {
        return summarize(factsOnPage({*library, result, focus, progress}));
    };
    m_summarizing.start(word, [this](const QString& summary) { m_summary->setText(summary); });
}

void AnalysisPage::run() {
    AnalysisRequest request = m_form->request();
    if (m_onlySelection->isChecked())
        request.selection = m_workspace.focus();
    const auto analyse = [request](Project& project, const Progress& progress) {
        AnalysisRequest named = request;
        named.name = unusedEntryName(request.analysis, project.entries());
        runAnalysis(project, named, progress);
        return QString();
    };
    m_workspace.perform({m_analysis.title, analyse}, this, [this](Ending ending) {
        if (ending == Ending::Done)
            m_runs->setCurrentRow(0);
    });
}

} // namespace wayglass
