#pragma once

#include <QCommandLineOption>

namespace wayglass {

/// What a verb says of itself when asked for its help. The man page and the shell completion are made from this.
struct Declaration {
    QString usage;
    /// Paragraphs, with a blank line between them.
    QString summary;
    QList<QCommandLineOption> options;
};

// Both are defined beside the list of verbs, in command_line.cpp.

QStringList verbNames();
/// An operand can add options, as the name of an analysis does.
Declaration declarationOf(const QString& verb, const QStringList& operands = {});

} // namespace wayglass
