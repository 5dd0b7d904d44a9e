#include "app/window/closing_guard.h"

#include "core/base/tr.h"
#include "widgets/common/workspace.h"

#include <QMessageBox>
#include <QPushButton>

namespace wayglass {

ClosingGuard::ClosingGuard(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window) {
    connect(&workspace, &Workspace::failed, this, [this] { m_isWaiting = false; });
    const auto closeIfIdle = [this] {
        if (m_isWaiting && m_workspace.commands().empty())
            m_window.close();
    };
    connect(&workspace, &Workspace::commandsChanged, this, closeIfIdle, Qt::QueuedConnection);
}

bool ClosingGuard::mayCloseNow() {
    Q_EMIT m_workspace.leaving();
    QStringList titles;
    for (const CommandQueue::Ticket& ticket : m_workspace.commands())
        if (!ticket.isBrief && !ticket.progress.isCancelled())
            titles << ticket.title;
    m_isWaiting = !m_workspace.commands().empty() && titles.isEmpty();
    if (!titles.isEmpty() && !m_isAsking)
        ask(titles);
    return m_workspace.commands().empty();
}

void ClosingGuard::ask(const QStringList& titles) {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, Tr::tr("Quit"),
        Tr::tr("Not finished yet: %1. What is stopped leaves the project as it was.").arg(titles.join(", ")),
        QMessageBox::Cancel, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* finish = box->addButton(Tr::tr("Finish, then quit"), QMessageBox::AcceptRole);
    QPushButton* stop = box->addButton(Tr::tr("Stop and quit"), QMessageBox::DestructiveRole);
    box->setDefaultButton(finish);
    connect(finish, &QPushButton::clicked, this, &ClosingGuard::closeWhenIdle);
    connect(stop, &QPushButton::clicked, this, [this] {
        for (const CommandQueue::Ticket& ticket : m_workspace.commands())
            if (!ticket.isBrief)
                ticket.progress.cancel();
        closeWhenIdle();
    });
    connect(box, &QDialog::finished, this, [this] { m_isAsking = false; });
    // The user should see what went wrong before answering.
    connect(&m_workspace, &Workspace::failed, box, &QDialog::reject);
    m_isAsking = true;
    box->open();
}

void ClosingGuard::closeWhenIdle() {
    m_isWaiting = true;
    Q_EMIT m_workspace.commandsChanged();
}

} // namespace wayglass
