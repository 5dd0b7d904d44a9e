#include "core/tasks/analysis_task.h"

#include "core/analysis/movement/selected_records.h"
#include "core/base/tr.h"
#include "core/model/data_facts.h"
#include "core/model/expiry.h"
#include "core/tasks/activity_labels.h"
#include "core/tasks/check_in_review.h"
#include "core/tasks/entry_edits.h"
#include "core/tasks/import_task.h"
#include "core/tasks/place_editing.h"

namespace wayglass {

namespace {

Inputs loadInputs(Draft& draft, const Analysis& analysis, const AnalysisRequest& request, const Progress& progress) {
    Inputs inputs;
    for (const Input& input : analysis.inputs) {
        const QString name = request.inputs.value(input.id);
        if (name.isEmpty())
            continue;
        const EntryInfo info = draft.info(name);
        checkInput(input, info);
        Entry data = draft.load(name, progress, info.isResult ? "" : "records");
        if (info.type == kindId(Kind::Motion))
            ActivityLabels(draft.project()).applyTo(data.tables.front());
        // Pairs that link two logs are read by the analysis, which knows whose each column is.
        const bool linksLogs = inputs.contains("other");
        if (info.type == kindId(Kind::Roster) || (info.type == kindId(Kind::Pairs) && !linksLogs))
            for (Column& column : data.tables.front().columns)
                if (column.type == ColumnType::Person)
                    readAsAbout(column, peopleInTable(inputs["data"]->records()));
        inputs[input.id] = std::make_shared<Entry>(std::move(data));
    }
    return inputs;
}

void selectData(Inputs& inputs, const Selection& selection, const std::set<QDate>& holidays, const Progress& progress) {
    const Entry& whole = *inputs["data"];
    Entry part{whole.info};
    part.tables.push_back(selectRecords(whole, inputs.value("places").get(), selection, holidays, progress));
    if (!part.info.isResult)
        describeDataSet(part);
    inputs["data"] = std::make_shared<Entry>(std::move(part));
}

/// When the oldest record that can expire was made, of those that enter the result.
QJsonValue firstRecordAmong(const Inputs& inputs, const Selection& selection) {
    Instant first = INT64_MAX;
    for (const auto& [id, input] : inputs.asKeyValueRange()) {
        const Instant oldest = oldestRecord(input->info).value_or(INT64_MAX);
        // A log's rows at sensitive places may be older than any that is analysed.
        const Instant analysed = std::max(oldest, input->info.instant("first").value_or(oldest));
        first = std::min(first, id == "data" ? std::max(analysed, selection.from) : analysed);
    }
    return first == INT64_MAX ? QJsonValue::Undefined : QJsonValue(Clock(inputs["data"]->info.zone).iso(first));
}

} // namespace

void checkInput(const Input& input, const EntryInfo& data) {
    QStringList kinds;
    std::ranges::transform(input.kinds, std::back_inserter(kinds), kindId);
    if (!input.takes(data) && kinds.isEmpty())
        throw UsageError(Tr::tr("--%1 takes a result of %2.").arg(input.id, input.resultOf));
    if (!input.takes(data))
        throw UsageError(Tr::tr("--%1 takes a data set of kind %2, and \"%3\" is %4.")
                             .arg(input.id, kinds.join(", "), data.name, data.type));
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

void stageAnalysis(Draft& draft, const AnalysisRequest& request, const Care& care, const Progress& progress) {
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
    Inputs inputs = loadInputs(draft, analysis, request, progress.part(0, 0.05, Tr::tr("Loading")));
    for (const auto& [id, input] : inputs.asKeyValueRange())
        result.info.inputs[id] = request.inputs[id];

    const EntryInfo whole = inputs["data"]->info;
    QJsonObject& facts = result.info.facts;
    result.info.zone = whole.zone;
    facts["source_kind"] = whole.type;
    facts["first_record"] = firstRecordAmong(inputs, request.selection);
    facts["last_record"] = whole.facts[whole.isResult ? "last_record" : "last"];
    if (!request.selection.isEverything())
        facts["selection"] = request.selection.toJson();
    const std::set<QDate> holidays = holidaysFor(result.info, care);
    if (!holidays.empty())
        facts["holidays"] = daysToJson(holidays);
    if (!request.selection.isEverything() || !holidays.empty())
        selectData(inputs, request.selection, holidays, progress.part(0.05, 0.05));
    inputs[PlaceEdits::input] =
        std::make_shared<Entry>(EntryInfo{.facts = {{"edits", loadPlaceEdits(draft.project()).all()}}});
    Findings findings = analysis.run(inputs, result.info.parameters, progress.part(0.05, 1));
    for (const QString& fact : findings.facts.keys())
        facts[fact] = findings.facts.value(fact);
    result.tables = std::move(findings.tables);
    if (!request.selection.people.isEmpty())
        result.tables.push_back(
            {selectedPeopleTable, {textColumn("person", request.selection.people, ColumnType::Person)}});
    rememberCheckInList(draft, result);
    draft.save(std::move(result));
}

EntryInfo runAnalysis(Project& project, const AnalysisRequest& request, const Progress& progress) {
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        stageAnalysis(draft, request, Care::load(project), part);
    });
    return project.info(request.name);
}

QString summarize(const EntryInfo& entry) {
    if (!entry.isResult)
        return summarizeDataSet(entry);
    if (entry.isWithheld())
        return whyWithheld(entry);
    QString found = analysisCalled(entry.type).summarize(entry);
    if (entry.facts.contains("selection"))
        found += ' ' + Tr::tr("Only a selection was analysed: %1.")
                           .arg(Selection::fromJson(entry.facts["selection"].toObject()).describe(Clock(entry.zone)));
    return entry.isOutdated ? Tr::tr("Its data has been changed or deleted since this was run.") + ' ' + found : found;
}

} // namespace wayglass
