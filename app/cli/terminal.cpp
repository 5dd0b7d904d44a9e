#include "app/cli/terminal.h"

#include "core/base/tr.h"

#include <QJsonDocument>
#include <QTextStream>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <mutex>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wayglass {

namespace {

std::atomic<const Progress*> interruptible = nullptr;

/// Guards the line on standard error that progress is written on.
std::mutex lineMutex;
bool lineShowsProgress = false;

void writeText(std::FILE* stream, const QString& text, bool isProgress = false) {
    const std::scoped_lock lock(lineMutex);
    if (std::exchange(lineShowsProgress, isProgress))
        std::fputs("\r\033[K", stderr);
    std::fputs(text.toUtf8().constData(), stream);
    std::fflush(stream);
}

} // namespace

void printLine(const QString& text) {
    writeText(stdout, text + '\n');
}

void printJson(const QJsonObject& object) {
    writeText(stdout, QString::fromUtf8(QJsonDocument(object).toJson()));
}

void printWarning(const QString& text) {
    writeText(stderr, "wayglass: " + text + '\n');
}

QString askPassphrase([[maybe_unused]] const QString& prompt) {
#ifndef Q_OS_WIN
    if (isatty(fileno(stdin)) != 0)
        return QString::fromUtf8(getpass((prompt + ": ").toUtf8().constData()));
#endif
    return {};
}

bool hasTerminal() {
    return isatty(fileno(stdin)) != 0 && isatty(fileno(stderr)) != 0;
}

bool askYesOrNo(const QString& question) {
    writeText(stderr, question + " [y/N] ");
    // Held so that no progress is written over the question.
    const std::scoped_lock lock(lineMutex);
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

TerminalProgress::TerminalProgress() {
    interruptible = &m_progress;
    std::signal(SIGINT, [](int) {
        if (const Progress* progress = interruptible)
            progress->cancel();
    });
    if (isatty(fileno(stderr)) == 0)
        return;
    m_reporter = std::jthread([progress = m_progress](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (!std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(200),
                                                       [&] { return stop.stop_requested(); }))
            if (!progress.stage().isEmpty())
                writeText(stderr, progress.stage() + "… " + percentText(progress.fraction()), true);
        writeText(stderr, {});
    });
}

TerminalProgress::~TerminalProgress() {
    interruptible = nullptr;
}

} // namespace wayglass
