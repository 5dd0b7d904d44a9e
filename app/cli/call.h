#pragma once

#include "app/cli/declarations.h"
#include "core/privacy/disclosure.h"
#include "core/store/project.h"
#include "core/tasks/reruns.h"

#include <QCommandLineParser>

namespace wayglass {

/// Unwinds a verb that was asked for its help.
struct HelpRequested : std::exception {
    HelpRequested(QString help, Declaration verb) : text(std::move(help)), declaration(std::move(verb)) {}

    QString text;
    Declaration declaration;
};

/// One use of a verb: its options are declared, then parsed, then read. A wrong call throws UsageError.
class Call {
public:
    Call(QString usage, QString summary, QStringList arguments, Progress progress);

    /// Without a `value` name it is a flag.
    void declare(const QString& option, const QString& value, const QString& help);

    /// Adds a paragraph to the help.
    void explain(const QString& text) { m_summary += "\n\n" + text; }

    /// The operands so far as they can be told before all options are declared.
    QStringList peekOperands();
    /// Takes exactly `operands`, or with `orMore` at least that many.
    void parse(int operands, bool orMore = false);

    QStringList operands() const { return m_parser.positionalArguments(); }

    bool has(const QString& option) const { return m_parser.isSet(option); }

    QString value(const QString& option) const { return m_parser.value(option); }

    QStringList values(const QString& option) const { return m_parser.values(option); }

    /// Without a value if the option is not there; it may be empty if it is.
    std::optional<QString> given(const QString& option) const {
        return has(option) ? std::optional(value(option)) : std::nullopt;
    }

    QString required(const QString& option) const;
    /// Refused if it is longer.
    QString text(const QString& option, int longest) const;
    int integer(const QString& option, int least, int most, int otherwise) const;
    [[noreturn]] void refuse(const QString& option) const;

    const Progress& progress() const { return m_progress; }

    /// The project that the first operand names. It warns if records have expired.
    std::shared_ptr<Project> openProject() const;
    /// Without that warning.
    std::shared_ptr<Project> unlockProject() const;
    /// Real ids if --reveal is given.
    Disclosure disclosure(Project& project, const QString& purpose, bool showsRosters = true) const;
    void declareReveal();

private:
    QString helpText() const;

    QString m_usage;
    QString m_summary;
    QStringList m_arguments;
    Progress m_progress;
    QCommandLineParser m_parser;
    QList<QCommandLineOption> m_options;
};

void warnOfExpired(const Project& project);

/// As the project's, with a warning where it cannot be logged.
void logExport(Project& project, const QString& what, const QString& file);

void addAffectedResults(QJsonObject& json, const AffectedResults& affected);

/// From WAYGLASS_PASSPHRASE.
QString passphraseFromEnvironment();

/// What `import`, `analyze` and `info` print of an entry.
QJsonObject entryJson(const EntryInfo& entry);

} // namespace wayglass
