#pragma once

#include "core/base/progress.h"

#include <QJsonObject>

#include <thread>

namespace wayglass {

/// To standard output.
void printLine(const QString& text);
void printJson(const QJsonObject& object);
/// To standard error.
void printWarning(const QString& text);

/// Asks without echo. Empty if there is no terminal to ask at.
QString askPassphrase(const QString& prompt);

/// Whether there is somebody to ask.
bool hasTerminal();
/// Asks at the terminal. Anything but yes is no.
bool askYesOrNo(const QString& question);

/// While it lives, Ctrl-C cancels its progress, which it shows on standard error if that is a terminal.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();
    Q_DISABLE_COPY_MOVE(TerminalProgress)

    const Progress& progress() const { return m_progress; }

private:
    Progress m_progress;
    std::jthread m_reporter;
};

} // namespace wayglass
