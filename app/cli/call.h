#pragma once

#include "core/privacy/disclosure.h"
#include "core/store/project.h"

#include <QCommandLineParser>

namespace wayglass {

/// Unwinds a verb that was asked for its help.
struct HelpRequested : std::exception {
    explicit HelpRequested(QString help) : text(std::move(help)) {}

    QString text;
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

    QString required(const QString& option) const;
    /// Refused if it is longer.
    QString text(const QString& option, int longest) const;
    int integer(const QString& option, int least, int most, int otherwise) const;
    [[noreturn]] void refuse(const QString& option) const;

    const Progress& progress() const { return m_progress; }

    /// The project that the first operand names, without the records that have expired.
    std::shared_ptr<Project> openProject() const;
    /// Real ids if --reveal is given.
    Disclosure disclosure(Project& project, const QString& purpose) const;
    void declareReveal();

private:
    QString helpText() const;
    std::shared_ptr<Project> unlockProject() const;

    QString m_usage;
    QString m_summary;
    QStringList m_arguments;
    Progress m_progress;
    QCommandLineParser m_parser;
    QList<QCommandLineOption> m_options;
};

/// From WAYGLASS_PASSPHRASE.
QString passphraseFromEnvironment();

/// What `import`, `analyze` and `info` print of an entry.
QJsonObject entryJson(const EntryInfo& entry);

} // namespace wayglass
