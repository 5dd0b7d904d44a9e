#include "core/tasks/analysis_task.h"

#include "core/base/tr.h"
#include "core/model/data_facts.h"
#include "core/tasks/check_in_review.h"
#include "core/tasks/entry_edits.h"
#include "core/tasks/import_task.h"
#include "core/tasks/input_reader.h"

namespace wayglass {

namespace {

QString whyNotTaken(const Input& input, const EntryInfo& data) {
    QStringList kinds;
    std::ranges::transform(input.kinds, std::back_inserter(kinds), kindId);
    QStringList providers;
    for (const Analysis& analysis : allAnalyses())
        if (input.product && std::ranges::contains(analysis.products, *input.product))
            providers << analysis.id;
    if (kinds.isEmpty())
        return Tr::tr("--%1 takes a result of %2.").arg(input.id, providers.join(", "));
    QString why = Tr::tr("--%1 takes a data set of kind %2, and \"%3\" is %4.")
                      .arg(input.id, kinds.join(", "), data.name, data.type);
    if (providers.isEmpty() || !data.isResult)
        return why;
    return why + ' ' + Tr::tr("It also takes a result of %1.").arg(providers.join(", "));
}

} // namespace

void checkInput(const Input& input, const EntryInfo& data) {
    if (!input.takes(data))
        throw UsageError(whyNotTaken(input, data));
    if (std::ranges::any_of(data.tables,
                            [](const TableSummary& table) { return table.name == "records" && table.rows == 0; }))
        throw Error(Tr::tr("\"%1\" has no rows.").arg(data.name));
}

std::set<QDate> holidaysFor(const EntryInfo& result, const Care& care) {
    if (!analysisCalled(result.type).skipsHolidays)
        return {};
    const Selection selection = Selection::fromJson(result.facts["selection"].toObject());
    const Clock clock(result.zone);
    std::set<QDate> days;
    for (const QDate day : care.holidays) {
        const Instant start = clock.fromWallTime(dateOfDay(0).daysTo(day) * microsPerDay);
        const bool isSelected = start < selection.to && selection.coversWeekday(day.dayOfWeek() - 1);
        if (isSelected && day >= result.date("first_record") && day <= result.date("last_record"))
            days.insert(day);
    }
    return days;
}

void stageAnalysis(Draft& draft, const AnalysisRequest& request, const Care& care, const Progress& progress,
                   SharedCleaning* shared) {
    const Analysis& analysis = analysisCalled(request.analysis);
    checkEntryName(request.name);
    if (const auto existing = draft.find(request.name); existing && !existing->isResult)
        throw UsageError(Tr::tr("\"%1\" is a data set. Give the result another name.").arg(request.name));
    if (request.inputs.value("data").isEmpty())
        throw UsageError(Tr::tr("Say which data set to analyse (--data)."));
    Entry result{{.name = request.name,
                  .isResult = true,
                  .type = analysis.id,
                  .parameters = analysis.completeParameters(request.parameters)}};
    SharedCleaning unshared;
    InputReader reader(draft, request, shared ? *shared : unshared, progress.part(0, 0.05, Tr::tr("Loading")));
    reader.settle(result.info.parameters);
    result.info.inputs = reader.names();
    const EntryInfo whole = reader.data();
    const Selection& selection = reader.selection();
    QJsonObject& facts = result.info.facts;
    result.info.zone = whole.zone;
    facts["source_kind"] = whole.type;
    facts["first_record"] = reader.firstRecord();
    facts["last_record"] = whole.facts[whole.isResult ? "last_record" : "last"];
    if (!selection.isEverything())
        facts["selection"] = selection.toJson();
    const std::set<QDate> holidays = holidaysFor(result.info, care);
    if (!holidays.empty())
        facts["holidays"] = daysToJson(holidays);
    Inputs inputs = reader.take(holidays, progress.part(0.05, 0.05));
    inputs.sharedVisits = shared ? &shared->visits() : nullptr;
    Findings findings = analysis.run(inputs, result.info.parameters, progress.part(0.05, 1));
    for (const QString& fact : findings.facts.keys())
        facts[fact] = findings.facts.value(fact);
    result.tables = std::move(findings.tables);
    if (!selection.people.isEmpty())
        result.tables.push_back({selectedPeopleTable, {textColumn("person", selection.people, ColumnType::Person)}});
    conformToSchema(result);
    rememberCheckInList(draft, result);
    draft.save(std::move(result));
}

EntryInfo runAnalysis(Project& project, const AnalysisRequest& request, const Progress& progress,
                      SharedCleaning* shared) {
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        stageAnalysis(draft, request, Care::load(project), part, shared);
    });
    return project.info(request.name);
}

QString summarize(const EntryInfo& entry, int smallestGroup) {
    if (!entry.isResult)
        return summarizeDataSet(entry);
    if (entry.isWithheld())
        return whyWithheld(entry);
    QString found = analysisCalled(entry.type).summarize(entry, smallestGroup);
    if (entry.facts.contains("selection"))
        found += ' ' + Tr::tr("Only a selection was analysed: %1.")
                           .arg(Selection::fromJson(entry.facts["selection"].toObject()).describe(Clock(entry.zone)));
    return entry.isOutdated ? Tr::tr("Its data has been changed or deleted since this was run.") + ' ' + found : found;
}

} // namespace wayglass
