#include "app/window/report/report_page.h"

#include "app/window/report/plan_editor.h"
#include "core/base/tr.h"
#include "core/tasks/campus_review.h"
#include "widgets/catalogue/report_content.h"
#include "widgets/common/controls.h"
#include "widgets/common/view_surface.h"
#include "widgets/common/workspace.h"

#include <QFileInfo>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>

namespace wayglass {

namespace {

constexpr double spreadGap = 24;

/// Two pages side by side.
class Spread : public View {
public:
    Spread(std::shared_ptr<const ReportPages> pages, int first) : m_pages(std::move(pages)), m_first(first) {
        title = Tr::tr("Preview");
        zoom = Zoom::Both;
        extent = QRectF(0, 0, 2 * m_pages->size().width() + spreadGap, m_pages->size().height())
                     .adjusted(-spreadGap, -spreadGap, spreadGap, spreadGap);
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const double scale = canvas.area.width() / canvas.world.width();
        for (int page = m_first; page < std::min(m_first + 2, m_pages->count()); ++page) {
            painter.save();
            painter.translate(canvas.toScreen({(page - m_first) * (m_pages->size().width() + spreadGap), 0}));
            painter.scale(scale, scale);
            painter.setPen(QPen(canvas.theme->faint, 0));
            painter.setBrush(Theme::light().panel);
            painter.drawRect(QRectF({}, m_pages->size()));
            painter.setBrush(Qt::NoBrush);
            m_pages->paint(painter, page, std::min(scale * canvas.density, 4.0), canvas.progress);
            painter.restore();
        }
    }

private:
    std::shared_ptr<const ReportPages> m_pages;
    int m_first;
};

} // namespace

ReportPage::ReportPage(Workspace& workspace)
    : m_workspace(workspace), m_editor(new PlanEditor(workspace)), m_surface(new ViewSurface), m_message(makeLabel()),
      m_position(makeLabel({}, "muted")), m_export(makeButton(
                                              Tr::tr("Export PDF…"), [this] { exportPdf(); }, true)),
      m_loading(workspace.failureInBanner()), m_composing(workspace), m_exporting(workspace) {
    auto* content = new QWidget;
    QWidget* preview = makePreview();
    makeStack({m_message, preview}, gap, wideGap, content)->setStretchFactor(preview, 1);
    makeRow({content, makeSide()}, 0, 0, this);

    m_editor->onChanged = [this](const ReportPlan& plan, const QString& step) { change(plan, step); };
    m_editor->onPinChosen = [this](int pin) { turnTo(m_pages ? m_pages->pageOfPin(pin) : 0); };
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, &ReportPage::saveTyping);
    connect(&workspace, &Workspace::leaving, this, &ReportPage::saveTyping);
    connect(&workspace, &Workspace::entriesChanged, this, &ReportPage::load);
    connect(&workspace, &Workspace::appearanceChanged, this, [this] { turnTo(m_page); });
    new QShortcut(QKeySequence::MoveToPreviousPage, this, [this] { turnTo(m_page - 2); });
    new QShortcut(QKeySequence::MoveToNextPage, this, [this] { turnTo(m_page + 2); });
    new QShortcut(QKeySequence::Print, this, m_export, &QPushButton::click);
}

QWidget* ReportPage::makePreview() {
    m_surface->setObjectName("preview");
    m_position->setWordWrap(false);
    m_previous = makeIconButton("back", Tr::tr("Earlier pages"), [this] { turnTo(m_page - 2); });
    m_next = makeIconButton("forward", Tr::tr("Later pages"), [this] { turnTo(m_page + 2); });
    auto* card = new QFrame;
    card->setObjectName("card");
    QBoxLayout* layout = makeStack({m_surface}, 0, smallGap, card);
    layout->setStretchFactor(m_surface, 1);
    layout->insertLayout(0, makeRow({nullptr, m_previous, m_position, m_next, nullptr,
                                     makeIconButton("fit", Tr::tr("Fit to view"), [this] { m_surface->fit(); })},
                                    gap));
    return card;
}

QWidget* ReportPage::makeSide() {
    auto* templates = new QMenu(this);
    const auto offer = [&](const QString& title, const std::function<std::vector<Pin>()>& pins) {
        QAction* action = templates->addAction(title, this, [this, pins] {
            ReportPlan plan = m_editor->plan();
            plan.pins = pins();
            change(plan, Tr::tr("Use a template"));
        });
        connect(templates, &QMenu::aboutToShow, action, [action, pins] { action->setEnabled(!pins().empty()); });
    };
    offer(Tr::tr("Campus overview"), [this] { return CampusResults::among(m_workspace.entries()).pins(); });
    offer(Tr::tr("All results"), [this] { return pinsOfAllResults(m_workspace.entries()); });
    QPushButton* choose = makeButton(Tr::tr("Template"), [] {});
    choose->setMenu(templates);
    QFrame* side = makeSidePanel();
    QBoxLayout* layout = makeStack({m_editor}, gap, wideGap, side);
    layout->addLayout(makeRow({choose, m_export}, gap));
    return side;
}

void ReportPage::showEvent(QShowEvent*) {
    load();
}

void ReportPage::hideEvent(QHideEvent*) {
    saveTyping();
}

void ReportPage::load() {
    if (!isVisible())
        return;
    m_export->setEnabled(false);
    m_loading.start([library = m_workspace.library()](const Progress&) { return ReportPlan::load(library->project()); },
                    [this](const ReportPlan& plan) {
                        // The project lacks what the user has just changed, and is loaded again once it has that.
                        if (m_isTyping || m_savesUnderWay > 0)
                            return;
                        m_saved = plan;
                        m_editor->setPlan(plan);
                        compose();
                    });
}

void ReportPage::change(const ReportPlan& plan, const QString& step) {
    if (step.isEmpty()) {
        m_editor->setPlan(plan);
        m_isTyping = true;
        return m_saving.start(400);
    }
    saveTyping();
    m_editor->setPlan(plan);
    save(step, false);
}

void ReportPage::saveTyping() {
    if (std::exchange(m_isTyping, false))
        save(Tr::tr("Write in the report"), true);
}

void ReportPage::save(const QString& step, bool isTyping) {
    const auto run = [earlier = m_saved, later = m_editor->plan()](Project& project, const Progress&) {
        reviseReportPlan(project, earlier, later);
        return QString();
    };
    m_saved = m_editor->plan();
    ++m_savesUnderWay;
    m_workspace.perform({.title = step, .run = run, .isBrief = true, .continuesLastStep = isTyping}, this,
                        [this](Ending) {
                            --m_savesUnderWay;
                            load();
                        });
}

void ReportPage::compose() {
    const auto problems = std::make_shared<QStringList>();
    m_export->setEnabled(false);
    m_composing.start(
        [library = m_workspace.library(), plan = m_editor->plan(), problems](const Progress& progress) {
            return composeReport(library, plan, progress, problems.get());
        },
        [this, problems](const std::shared_ptr<const ReportPages>& pages) {
            m_pages = pages;
            const bool isEmpty = m_editor->plan().pins.empty();
            m_message->setText(
                !problems->isEmpty() ? problems->mid(0, 3).join('\n')
                : isEmpty ? Tr::tr("The report is empty. Choose a template, or press the pin above any map or chart.")
                          : Tr::tr("Press the pin above any map or chart to add it. The contents, methods and limits "
                                   "are written for you."));
            m_export->setEnabled(!isEmpty);
            turnTo(m_page);
        });
}

void ReportPage::turnTo(int page) {
    if (!m_pages)
        return;
    m_page = std::clamp(page, 0, m_pages->count() - 1) / 2 * 2;
    const int last = std::min(m_page + 2, m_pages->count());
    m_position->setText(Tr::tr("Page %1 of %2")
                            .arg(last > m_page + 1 ? QString("%1–%2").arg(m_page + 1).arg(last) : QString::number(last))
                            .arg(m_pages->count()));
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(last < m_pages->count());
    m_surface->setView(std::make_shared<Spread>(m_pages, m_page));
}

void ReportPage::exportPdf() {
    const QString path =
        askSavePath(this, Tr::tr("Export PDF…"),
                    QFileInfo(m_workspace.library()->project().path()).completeBaseName() + "-report", {"pdf"});
    if (path.isEmpty())
        return;
    // Composed anew, since the last words typed may not be in the preview yet.
    m_exporting.start([library = m_workspace.library(), plan = m_editor->plan()](
                          const Progress& progress) { return composeReport(library, plan, progress); },
                      [this, path](const auto& pages) { exportPages(m_workspace, pages, path, "report"); });
}

} // namespace wayglass
