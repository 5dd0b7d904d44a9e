#include "core/tasks/analysis_task.h"

#include "core/analysis/movement/selected_records.h"
#include "core/analysis/stays/place_edits.h"
#include "core/base/tr.h"
#include "core/io/data_facts.h"
#include "core/privacy/care.h"
#include "core/tasks/activity_labels.h"
#include "core/tasks/check_in_review.h"
#include "core/tasks/import_task.h"

#include <QJsonArray>

namespace wayglass {

namespace {

std::set<QDate> holidaysWithin(const EntryInfo& data, const Project& project) {
    const std::set<QDate> holidays = Care::load(project).holidays;
    return {holidays.lower_bound(data.date("first")), holidays.upper_bound(data.date("last"))};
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

EntryInfo runAnalysis(Project& project, const AnalysisRequest& request, const Progress& progress) {
    const Analysis& analysis = analysisCalled(request.analysis);
    checkEntryName(request.name);
    if (const auto existing = project.find(request.name); existing && !existing->isResult)
        throw UsageError(Tr::tr("\"%1\" is a data set. Give the result another name.").arg(request.name));
    if (request.inputs.value("data").isEmpty())
        throw UsageError(Tr::tr("Say which data set to analyse (--data)."));
    Entry result{{.name = request.name,
                  .isResult = true,
                  .type = analysis.id,
                  .parameters = analysis.completeParameters(request.parameters)}};

    Inputs inputs;
    std::vector<qint64> sources;
    QJsonValue firstRecord = QJsonValue::Undefined;
    Instant earliest = INT64_MAX;
    for (const Input& input : analysis.inputs) {
        const QString name = request.inputs.value(input.id);
        if (name.isEmpty())
            continue;
        const EntryInfo info = project.info(name);
        checkInput(input, info);
        Entry data = project.load(name, progress.part(0, 0.05, Tr::tr("Loading")), info.isResult ? "" : "records");
        if (info.type == kindId(Kind::Motion))
            ActivityLabels(project).applyTo(data.tables.front());
        inputs[input.id] = std::make_shared<Entry>(std::move(data));
        result.info.inputs[input.id] = name;
        const EntryInfo& source = inputs[input.id]->info;
        sources.push_back(source.id);
        const char* firstFact = source.isResult ? "first_record" : "first";
        if (const Instant first = source.instant(firstFact).value_or(INT64_MAX); first < earliest)
            std::tie(earliest, firstRecord) = std::pair(first, source.facts[firstFact]);
    }
    inputs[PlaceEdits::setting] =
        std::make_shared<Entry>(EntryInfo{.facts = {{"text", project.setting(PlaceEdits::setting)}}});
    const EntryInfo whole = inputs["data"]->info;
    const std::set<QDate> holidays = analysis.skipsHolidays ? holidaysWithin(whole, project) : std::set<QDate>();
    if (!request.selection.isEverything() || !holidays.empty()) {
        Entry part{inputs["data"]->info};
        part.tables.push_back(selectRecords(*inputs["data"], inputs.value("places").get(), request.selection, holidays,
                                            progress.part(0.05, 0.05)));
        if (!part.info.isResult)
            describeDataSet(part);
        inputs["data"] = std::make_shared<Entry>(std::move(part));
    }
    Findings findings = analysis.run(inputs, result.info.parameters, progress.part(0.05, 0.88));
    result.info.zone = inputs["data"]->info.zone;
    result.info.facts = findings.facts;
    result.info.facts["source_kind"] = findings.facts.value("source_kind").toString(inputs["data"]->info.type);
    if (!request.selection.isEverything())
        result.info.facts["selection"] = request.selection.toJson();
    result.info.facts["first_record"] = firstRecord;
    result.info.facts["last_record"] = whole.facts[whole.isResult ? "last_record" : "last"];
    QJsonArray skipped;
    for (const QDate day : holidays)
        skipped.append(day.toString(Qt::ISODate));
    if (!skipped.isEmpty())
        result.info.facts["holidays"] = skipped;
    result.tables = std::move(findings.tables);
    inputs.clear();
    EntryInfo saved;
    project.atomically([&] {
        saved = project.save(result, progress.part(0.88, 1, Tr::tr("Saving")), sources);
        CheckInReview::rememberList(project, result);
    });
    return saved;
}

QString summarize(const EntryInfo& entry) {
    if (!entry.isResult)
        return summarizeDataSet(entry);
    QString found = analysisCalled(entry.type).summarize(entry);
    if (entry.facts.contains("selection"))
        found += ' ' + Tr::tr("Only a selection was analysed: %1.")
                           .arg(Selection::fromJson(entry.facts["selection"].toObject()).describe(Clock(entry.zone)));
    return entry.isOutdated ? Tr::tr("Its data has been changed or deleted since this was run.") + ' ' + found : found;
}

} // namespace wayglass
