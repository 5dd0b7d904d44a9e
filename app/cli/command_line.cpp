#include "app/cli/command_line.h"

#include "app/cli/completion.h"
#include "app/cli/man_page.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace wayglass {

namespace {

struct Verb {
    const char* name;
    const char* usage;
    QString (*summary)();
    void (*run)(Call&);
    Mode mode = Mode::Text;
};

constexpr std::array<Verb, 21> verbs{{
    {"demo", "PROJECT", [] { return Tr::tr("Make the sample project, with results."); }, runDemo},
    {"simulate", "DIR", [] { return Tr::tr("Write the synthetic campus as ordinary files, with its truth."); },
     runSimulate},
    {"import", "PROJECT PATH...", [] { return Tr::tr("Read files into a data set."); }, runImport},
    {"info", "PROJECT", [] { return Tr::tr("List data sets and results, with their tables and views."); }, runInfo},
    {"analyze", "PROJECT ANALYSIS", [] { return Tr::tr("Run an analysis and keep its result."); }, runAnalyze},
    {"campus", "PROJECT", [] { return Tr::tr("Check a WiFi log, and review the campus: routes, ties and a report."); },
     runCampus},
    {"table", "PROJECT NAME[/TABLE]", [] { return Tr::tr("Print a table as CSV, or write it to a file."); }, runTable},
    {"figure", "PROJECT NAME/VIEW", [] { return Tr::tr("Write a view as PDF, SVG or PNG."); }, runFigure,
     Mode::Drawing},
    {"pin", "PROJECT [NAME/VIEW]", [] { return Tr::tr("Add a view to the report, take one out, or list them."); },
     runPin, Mode::Drawing},
    {"report", "PROJECT", [] { return Tr::tr("Write the report, or a one-student sheet, as a PDF."); }, runReport,
     Mode::Drawing},
    {"review", "PROJECT NAME",
     [] { return Tr::tr("Record decisions on matches or the check-in list, and list them."); }, runReview},
    {"label", "PROJECT NAME", [] { return Tr::tr("Label a stretch of a recording, and list your labels."); }, runLabel},
    {"name", "PROJECT NAME", [] { return Tr::tr("Name a result's cluster or place, and list the names."); }, runName},
    {"seed", "PROJECT NAME", [] { return Tr::tr("Label people of a data set or result as seeds for KNN."); }, runSeed},
    {"place", "PROJECT NAME", [] { return Tr::tr("Give access points a position in a list of places."); }, runPlace},
    {"people", "PROJECT [NAME]", [] { return Tr::tr("Show or set which data sets are about the same people."); },
     runPeople},
    {"rename", "PROJECT NAME NEW", [] { return Tr::tr("Rename a data set or a result."); }, runRename},
    {"delete", "PROJECT NAME", [] { return Tr::tr("Delete a data set or a result."); }, runDelete},
    {"rules", "PROJECT",
     [] { return Tr::tr("Show or set holidays, sensitive places, the smallest group and retention."); }, runRules},
    {"passphrase", "PROJECT", [] { return Tr::tr("Set, change or remove the passphrase."); }, runPassphrase},
    {"erase", "PROJECT", [] { return Tr::tr("Remove a person from the project for good."); }, runErase},
}};

const Verb* verbCalled(const QString& name) {
    const auto found = std::ranges::find_if(verbs, [&](const Verb& verb) { return name == verb.name; });
    return found == verbs.end() ? nullptr : &*found;
}

QString overview() {
    QStringList lines{QString("wayglass [PROJECT]").leftJustified(38) + Tr::tr("Open the window.")};
    for (const Verb& verb : verbs)
        lines << QString("wayglass %1 %2").arg(verb.name, verb.usage).leftJustified(38) + verb.summary();
    return lines.join('\n') + "\n\n" + Tr::tr("Add --help to a verb for its options.");
}

void dispatch(const QStringList& arguments, const Progress& progress) {
    const QString& first = arguments.first();
    if (const Verb* verb = verbCalled(first)) {
        Call call(QString("wayglass %1 %2").arg(verb->name, verb->usage), verb->summary(), arguments, progress);
        verb->run(call);
    } else if (first == "--help" || first == "-h" || first == "help") {
        printLine(overview());
    } else if (first == "--version") {
        printLine("wayglass " + QCoreApplication::applicationVersion());
    } else if (first == "--man-page") {
        printLine(manPage());
    } else if (first == "--complete") {
        printLine(completions(arguments.mid(1)).join('\n'));
    } else {
        throw UsageError(Tr::tr("\"%1\" is neither a verb nor a project file.").arg(first) + "\n\n" + overview());
    }
}

} // namespace

QStringList verbNames() {
    QStringList names;
    std::ranges::transform(verbs, std::back_inserter(names), &Verb::name);
    return names;
}

Declaration declarationOf(const QString& verb, const QStringList& operands) {
    try {
        dispatch(QStringList{verb, "--help"} + operands, {});
    } catch (const HelpRequested& help) {
        return help.declaration;
    }
    return {};
}

Mode modeOf(const QString& firstArgument, int argumentCount) {
    if (const Verb* verb = verbCalled(firstArgument))
        return verb->mode;
    return argumentCount == 0 || (argumentCount == 1 && QFileInfo(firstArgument).isFile()) ? Mode::Window : Mode::Text;
}

int runCommandLine(const QStringList& arguments) {
    try {
        const TerminalProgress terminal;
        dispatch(arguments, terminal.progress());
        return 0;
    } catch (const HelpRequested& help) {
        printLine(help.text);
        return 0;
    } catch (const Cancelled&) {
        printWarning(Tr::tr("Cancelled. The project is unchanged."));
        return 130;
    } catch (const std::exception& error) {
        printWarning(messageOf(error));
        return dynamic_cast<const UsageError*>(&error) ? 2 : 1;
    }
}

} // namespace wayglass
