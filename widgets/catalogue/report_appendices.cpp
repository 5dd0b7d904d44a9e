#include "widgets/catalogue/report_appendices.h"

#include "core/analysis/analysis.h"
#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "core/model/dependencies.h"
#include "core/model/selection.h"
#include "core/tasks/data_check.h"
#include "core/tasks/import_task.h"
#include "widgets/panels/report_sources.h"

#include <QCoreApplication>

namespace wayglass {

namespace {

using Part = Report::Block::Kind;

void addDataSets(Report& report, const std::vector<EntryInfo>& used) {
    report.add(Part::Heading, Tr::tr("Data"));
    TextTable table{{Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Period"), Tr::tr("Rows"), Tr::tr("People")}};
    QStringList notes;
    for (const EntryInfo& data : used) {
        if (data.isResult)
            continue;
        table.rows.push_back({data.name, kindTitle(kindFromId(data.type)), periodOf({data}),
                              countText(data[dataSchema.rows]),
                              data[dataSchema.people] > 0 ? countText(data[dataSchema.people]) : QString()});
        if (const QStringList said = notesOnDataSet(data, Readership::ReportReaders); !said.isEmpty())
            notes << data.name + ": " + said.join(' ');
    }
    report.addTable(table);
    report.add(Part::Aside, notes.join('\n'));
}

void addMethod(Report& report, const EntryInfo& result) {
    const Analysis& analysis = analysisCalled(result.type);
    report.add(Part::Subheading, analysis.title + " (" + result.name + ')');
    report.add(Part::Text, (analysis.purpose + ' ' + analysis.method).trimmed());
    QStringList circumstances;
    for (const Input& input : analysis.inputs)
        if (result.inputs.contains(input.id))
            circumstances << input.title + ": " + result.inputs[input.id];
    if (anyResult.selection.isIn(result))
        circumstances << Tr::tr("Selection") + ": " +
                             Selection::fromJson(result[anyResult.selection]).describe(Clock(result.zone));
    const std::set<QDate> holidays = daysFromJson(QJsonArray::fromStringList(result[anyResult.holidays]));
    if (!holidays.empty())
        circumstances << Tr::tr("Holidays left out: %1").arg(describeDays(holidays));
    report.add(Part::Aside, circumstances.join(" · "));

    TextTable table{{Tr::tr("Parameter"), Tr::tr("Value"), Tr::tr("Parameter"), Tr::tr("Value")}};
    for (const Parameter& parameter : analysis.parameters) {
        if (!result.parameters.contains(parameter.id))
            continue;
        if (table.rows.isEmpty() || table.rows.constLast().size() == table.header.size())
            table.rows.emplace_back();
        table.rows.last() << parameter.title << parameter.describe(result.parameters[parameter.id]);
    }
    report.addTable(table);
}

std::vector<Remark> checkDataOf(const EntryInfo& result, const Library& library) {
    const Project& project = library.project();
    const EntryInfo* places = entryCalled(result.inputs.value("places"), library.entries());
    const EntryInfo* roster = entryCalled(result.inputs.value("roster"), library.entries());
    return checkCampusData(project.load(Dependencies(library.entries()).logOf(result.name)),
                           places ? library.load(*places).get() : nullptr,
                           roster ? library.loadPeople(*roster).get() : nullptr, Care::load(project),
                           Disclosure(project).smallestExportedGroup(result));
}

/// What the data check has against the WiFi logs that results rest on.
QStringList doubtsAbout(const Library& library, const std::vector<EntryInfo>& used) {
    QStringList doubts;
    for (const EntryInfo& result : used) {
        if (!result.isResult || result.type != "ties" || result.isOutdated || result.isWithheld() ||
            sourceKindOf(result) != kindId(Kind::Sessions))
            continue;
        const auto check = [&] { return std::make_shared<std::vector<Remark>>(checkDataOf(result, library)); };
        for (const auto remarks = library.derived<std::vector<Remark>>(result, "data check", check);
             const Remark& remark : *remarks)
            if (!remark.isFine)
                doubts << remark.text;
    }
    return doubts;
}

void addLimits(Report& report, const Library& library, const std::vector<EntryInfo>& used) {
    QStringList limits;
    const auto isOfWifi = [](const EntryInfo& entry) { return sourceKindOf(entry) == kindId(Kind::Sessions); };
    if (std::ranges::any_of(used, isOfWifi))
        limits << Tr::tr("A WiFi log shows devices, not people. Whoever leaves their phone behind or uses mobile data "
                         "is not seen. Routes, places and cohorts of fewer than %1 people are withheld.")
                      .arg(library.project().smallestGroup());
    for (const EntryInfo& entry : used) {
        if (entry.isResult)
            limits << analysisCalled(entry.type).limits;
        if (entry.isOutdated)
            limits << entry.name + ": " + Tr::tr("Its data has been changed or deleted since this was run.");
    }
    limits += doubtsAbout(library, used);
    limits << Tr::tr("The figures describe the people and the period in the data. They show no cause, and need not "
                     "hold for others.");
    limits.removeDuplicates();
    report.add(Part::Heading, Tr::tr("Limits of the evidence"));
    report.add(Part::Text, limits.join('\n'));
}

} // namespace

void addAppendices(Report& report, const Library& library, const std::vector<EntryInfo>& used) {
    addLimits(report, library, used);
    addDataSets(report, used);
    if (std::ranges::none_of(used, &EntryInfo::isResult))
        return;
    report.add(Part::Heading, Tr::tr("Methods and parameters"));
    for (const EntryInfo& entry : used)
        if (entry.isResult)
            addMethod(report, entry);
    report.add(Part::Aside, Tr::tr("Computed with Wayglass %1.").arg(QCoreApplication::applicationVersion()));
}

} // namespace wayglass
