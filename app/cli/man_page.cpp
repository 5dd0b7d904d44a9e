#include "app/cli/man_page.h"

#include "app/cli/declarations.h"
#include "core/analysis/analysis.h"

#include <QCoreApplication>

namespace wayglass {

namespace {

constexpr auto manPageOpening = R"(.TH WAYGLASS 1 "" "Wayglass %1" "User Commands"
.nh
.SH NAME
wayglass \- see how people move and keep company
.SH SYNOPSIS
.B wayglass
.RI [ PROJECT ]
.br
.B wayglass
.IR "VERB OPERAND" "... [" OPTION ]...
.SH DESCRIPTION
Without a verb, Wayglass opens its window.
With one, it needs no display.
A project is one file, whose name ends in
.BR .wayglass .
)";

constexpr auto manPageClosing = R"(.SH SEE ALSO
The manual is in
.I share/doc/wayglass
under the installation's prefix.
Its page
.I command\-line.md
has the exit codes and the environment variables.)";

/// A line that roff prints as it stands, even if it starts with a full stop.
QString roffLine(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('"', "\\(dq").replace('\n', ' ') + '\n';
}

QString roffSubsection(const QString& heading, const QStringList& paragraphs) {
    QStringList lines;
    std::ranges::transform(paragraphs, std::back_inserter(lines), roffLine);
    return ".SS " + roffLine(heading) + lines.join(".PP\n");
}

QString roffOptions(const QList<QCommandLineOption>& options) {
    QString text;
    for (const QCommandLineOption& option : options)
        text += ".TP\n.B " + roffLine(("--" + option.names().constFirst() + ' ' + option.valueName()).trimmed()) +
                roffLine(option.description());
    return text;
}

/// The options that all analyses share come first, and once.
QString roffAnalyses() {
    std::vector<QList<QCommandLineOption>> options;
    for (const Analysis& analysis : allAnalyses())
        options.push_back(declarationOf("analyze", {analysis.id}).options);
    const auto isShared = [&](const QCommandLineOption& option) {
        return std::ranges::all_of(options, [&](const QList<QCommandLineOption>& others) {
            return std::ranges::contains(others, option.description(), &QCommandLineOption::description);
        });
    };
    QList<QCommandLineOption> shared = options.front();
    shared.removeIf(std::not_fn(isShared));
    QString text = ".SH ANALYSES\nEvery analysis takes:\n" + roffOptions(shared);
    for (std::size_t index = 0; index < options.size(); ++index) {
        QList<QCommandLineOption> own = options[index];
        own.removeIf(isShared);
        const Analysis& analysis = allAnalyses()[index];
        text += roffSubsection("wayglass analyze PROJECT " + analysis.id, {analysis.purpose}) + roffOptions(own);
    }
    return text;
}

} // namespace

QString manPage() {
    QString text = QString(manPageOpening).arg(QCoreApplication::applicationVersion()) + ".SH VERBS\n";
    for (const QString& verb : verbNames()) {
        const Declaration declared = declarationOf(verb);
        text += roffSubsection(declared.usage, declared.summary.split("\n\n")) + roffOptions(declared.options);
    }
    return text + roffAnalyses() + manPageClosing;
}

} // namespace wayglass
