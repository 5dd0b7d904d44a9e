#include "app/cli/call.h"

#include "app/cli/terminal.h"
#include "core/base/tr.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/expiry_task.h"
#include "core/tasks/migration.h"
#include "widgets/catalogue/registry.h"

#include <QJsonArray>

namespace wayglass {

Call::Call(QString usage, QString summary, QStringList arguments, Progress progress)
    : m_usage(std::move(usage)), m_summary(std::move(summary)), m_arguments(std::move(arguments)),
      m_progress(std::move(progress)) {
    m_parser.addOption({{"h", "help"}, {}});
}

void Call::declare(const QString& option, const QString& value, const QString& help) {
    m_parser.addOption(m_options.emplace_back(option, help, value));
}

void Call::declareReveal() {
    declare("reveal", {}, Tr::tr("Show real ids and small groups. This is written to the access log."));
}

QStringList Call::peekOperands() {
    QStringList operands;
    for (qsizetype index = 1; index < m_arguments.size(); ++index) {
        const QString& argument = m_arguments.at(index);
        if (!argument.startsWith('-'))
            operands << argument;
        else if (argument != "--help" && argument != "-h" && !argument.contains('='))
            ++index;
    }
    return operands;
}

QString Call::helpText() const {
    QString text = m_usage + "\n\n" + m_summary + '\n';
    for (const QCommandLineOption& option : m_options)
        text += "\n  --" + (option.names().constFirst() + ' ' + option.valueName()).trimmed() + "\n      " +
                option.description();
    return text.trimmed();
}

void Call::parse(int count, bool orMore) {
    const bool isParsed = m_parser.parse(m_arguments);
    if (has("help"))
        throw HelpRequested(helpText(), {m_usage, m_summary, m_options});
    if (!isParsed || operands().size() < count || (operands().size() > count && !orMore))
        throw UsageError(
            (m_parser.errorText() + ' ' + Tr::tr("Usage: %1. Add --help for the options.").arg(m_usage)).trimmed());
}

QString Call::required(const QString& option) const {
    if (value(option).isEmpty())
        throw UsageError(Tr::tr("--%1 is required.").arg(option));
    return value(option);
}

void Call::refuse(const QString& option) const {
    const auto declared = std::ranges::find(m_options, QStringList{option}, &QCommandLineOption::names);
    throw UsageError(Tr::tr("--%1 cannot be \"%2\". %3").arg(option, value(option), declared->description()));
}

int Call::integer(const QString& option, int least, int most, int otherwise) const {
    bool isNumber = true;
    const int number = has(option) ? value(option).toInt(&isNumber) : otherwise;
    if (has(option) && (!isNumber || number < least || number > most))
        throw UsageError(Tr::tr("--%1 must be a whole number from %2 to %3.").arg(option).arg(least).arg(most));
    return number;
}

QString Call::text(const QString& option, int longest) const {
    if (value(option).size() > longest)
        throw UsageError(Tr::tr("--%1 can have at most %2 characters.").arg(option).arg(longest));
    return value(option);
}

std::shared_ptr<Project> Call::openProject() const {
    std::shared_ptr<Project> project = unlockProject();
    warnOfExpired(*project);
    return project;
}

std::shared_ptr<Project> Call::unlockProject() const {
    try {
        return wayglass::openProject(operands().constFirst(), passphraseFromEnvironment(), m_progress.part(0, 0));
    } catch (const PassphraseError&) {
        const QString typed = passphraseFromEnvironment().isEmpty() ? askPassphrase(Tr::tr("Passphrase")) : QString();
        if (typed.isEmpty())
            throw;
        return wayglass::openProject(operands().constFirst(), typed, m_progress.part(0, 0));
    }
}

Disclosure Call::disclosure(Project& project, const QString& purpose, bool showsRosters) const {
    using enum Disclosure::Rosters;
    return has("reveal") ? Disclosure::revealing(project, purpose)
                         : Disclosure(project, showsRosters ? Judged : AllHidden);
}

void warnOfExpired(const Project& project) {
    if (const Expired expired = Expired::among(project.entries()); !expired.isEmpty())
        printWarning(expired.describe() + ' ' +
                     Tr::tr("To destroy them for good and run the results again: wayglass rules PROJECT --yes"));
}

void logExport(Project& project, const QString& what, const QString& file) {
    project.logExport(what, file);
    if (project.isReadOnly())
        printWarning(Tr::tr("The project is read-only, so this export is not in its access log."));
}

void addAffectedResults(QJsonObject& json, const AffectedResults& affected) {
    json["results_rerun"] = QJsonArray::fromStringList(affected.rerun);
    json["results_removed"] = QJsonArray::fromStringList(affected.removed);
    json["results_withheld"] = QJsonArray::fromStringList(affected.withheld);
    json["results_left"] = QJsonArray::fromStringList(affected.left);
}

QString passphraseFromEnvironment() {
    return qEnvironmentVariable("WAYGLASS_PASSPHRASE");
}

QJsonObject entryJson(const EntryInfo& entry) {
    QJsonObject json = entry.facts;
    json["name"] = entry.name;
    json[entry.isResult ? "analysis" : "kind"] = entry.type;
    json["timezone"] = QString::fromUtf8(entry.zone);
    json["summary"] = summarize(entry);
    QJsonObject tables;
    for (const TableType& type : tablesOf(entry)) {
        const TableSummary* stored = type.schema->summaryIn(entry);
        if (!stored)
            continue;
        const QStringList columns = type.columnsInPlaceOf ? type.columnsInPlaceOf(stored->columns) : stored->columns;
        tables[stored->name] = QJsonObject{{"rows", stored->rows}, {"columns", QJsonArray::fromStringList(columns)}};
    }
    json["tables"] = tables;
    QJsonArray views;
    for (const ViewType& view : viewsOf(entry))
        views << view.id;
    json["views"] = views;
    if (entry.isResult) {
        QJsonObject inputs;
        for (const auto& [input, name] : entry.inputs.asKeyValueRange())
            inputs[input] = name;
        json["inputs"] = inputs;
        json["parameters"] = entry.parameters;
        json["outdated"] = entry.isOutdated;
        json["withheld"] = entry.isWithheld();
    }
    return json;
}

} // namespace wayglass
