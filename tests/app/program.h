#pragma once

#include "tests/support/scratch.h"

#include <QJsonDocument>
#include <QProcess>

#include <gmock/gmock.h>

namespace wayglass {

struct Outcome {
    int status = 0;
    std::string out;
    std::string error;

    QJsonDocument json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)); }
};

/// Starts the real program in a folder, with no display.
inline void startWayglass(QProcess& program, const Scratch& scratch, const QString& arguments,
                          const QStringList& variables = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANG", "LC_ALL", "LC_CTYPE"})
        environment.remove(name);
    for (const QString& variable : variables)
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    program.setProcessEnvironment(environment);
    program.setWorkingDirectory(scratch.path(""));
    program.start(WAYGLASS_PROGRAM, QProcess::splitCommand(arguments));
}

inline Outcome outcomeOf(QProcess& program) {
    EXPECT_TRUE(program.waitForFinished(600'000));
    EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
    return {program.exitCode(), program.readAllStandardOutput().toStdString(),
            program.readAllStandardError().toStdString()};
}

inline Outcome wayglass(const Scratch& scratch, const QString& arguments, const QStringList& variables = {}) {
    QProcess program;
    startWayglass(program, scratch, arguments, variables);
    return outcomeOf(program);
}

} // namespace wayglass
