#include "app/window/task_bar.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/workspace.h"

#include <QProgressBar>
#include <QPushButton>

namespace wayglass {

TaskBar::TaskBar(Workspace& workspace)
    : m_workspace(workspace), m_task(new QWidget), m_text(makeLabel()), m_progress(new QProgressBar) {
    setSizeGripEnabled(false);
    setFixedHeight(30);
    m_text->setWordWrap(false);
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(200);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    QPushButton* cancel = makeButton(Tr::tr("Cancel"), [&workspace] {
        if (const CommandQueue::Ticket* task = workspace.currentTask())
            task->progress.cancel();
    });
    makeRow({nullptr, m_text, m_progress, cancel}, wideGap, 0, m_task)->setContentsMargins(0, 0, gap, 0);
    addPermanentWidget(m_task);
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &TaskBar::showTask);
    connect(&workspace, &Workspace::commandsChanged, this, &TaskBar::showTask);
    connect(&workspace, &Workspace::noticed, this, [this](const QString& message) { showMessage(message, 8000); });
    showTask();
}

void TaskBar::showTask() {
    const CommandQueue::Ticket* task = m_workspace.currentTask();
    m_task->setVisible(task != nullptr);
    if (!task)
        return m_ticker.stop();
    const Progress& progress = task->progress;
    const double seconds = double(task->timer.elapsed()) / 1000;
    QStringList parts{task->title};
    if (!progress.stage().isEmpty())
        parts << progress.stage();
    // Any sooner, the estimate would only jump about.
    if (seconds > 1.5 && progress.fraction() > 0.05)
        parts << Tr::tr("about %1 s left").arg(std::ceil(seconds * (1 / progress.fraction() - 1)));
    const auto hasTitle = [](const CommandQueue::Ticket& ticket) { return !ticket.title.isEmpty(); };
    if (const auto waiting = std::ranges::count_if(m_workspace.commands(), hasTitle) - 1; waiting > 0)
        parts << Tr::tr("waiting: %1").arg(waiting);
    m_text->setText(parts.join(" · "));
    m_progress->setValue(int(progress.fraction() * 1000));
    m_ticker.start();
}

} // namespace wayglass
