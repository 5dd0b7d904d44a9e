#include "core/tasks/import_task.h"

#include "core/base/tr.h"
#include "core/io/data_facts.h"
#include "core/io/data_set.h"
#include "core/io/values/coordinates.h"
#include "core/privacy/erasure.h"
#include "core/tasks/care_task.h"

#include <QDateTime>
#include <QJsonArray>
#include <QLocale>

namespace wayglass {

ImportOptions withPlanResolved(ImportOptions options, const std::vector<EntryInfo>& entries) {
    for (const EntryInfo& entry : entries)
        if (entry.name == options.coordinates && entry.facts.contains("plan_pixels"))
            options.coordinates =
                CoordinateSystem::ofPlan(entry.facts["extent"].toArray(), entry.facts["plan_pixels"].toArray());
    return options;
}

QString askCoordinates(const EntryInfo& data, const ImportOptions& options) {
    const QString system = data.facts["coordinates_converted_from"].toString();
    if (system.isEmpty() || !options.coordinates.isEmpty())
        return {};
    return Tr::tr("The last positions added to \"%1\" were in %2. Say what these are in (--coordinates).")
        .arg(data.name, system);
}

EntryInfo importFiles(std::shared_ptr<Project> project, const ImportRequest& request, const Progress& progress,
                      const std::function<std::shared_ptr<Project>()>& create) {
    checkEntryName(request.name);
    const std::optional<EntryInfo> existing = project ? project->find(request.name) : std::nullopt;
    if (existing && (!request.append || existing->isResult))
        throw UsageError(Tr::tr("The project already has something called \"%1\". Choose another name, or add to the "
                                "data set (--append).")
                             .arg(request.name));
    ImportOptions options = project ? withPlanResolved(request.options, project->entries()) : request.options;
    std::optional<Entry> earlier;
    if (existing) {
        if (options.kind && kindId(*options.kind) != existing->type)
            throw UsageError(Tr::tr("\"%1\" holds another kind of data: %2.").arg(request.name, existing->type));
        options.kind = kindFromId(existing->type);
        options.zone = options.zone.isEmpty() ? existing->zone : options.zone;
        if (const QString question = askCoordinates(*existing, options); !question.isEmpty())
            throw UsageError(question);
        earlier = project->load(request.name, progress.part(0, 0));
        rejoinSensitiveRows(*earlier);
    }
    Entry data = readDataSet(request.sources, options, progress.part(0, 0.85), std::move(earlier),
                             [&](Table& records) { return project ? dropErasedRows(*project, records) : 0; });
    data.info.name = request.name;
    if (!project)
        project = create();
    EntryInfo saved;
    project->atomically([&] {
        // Another import may have taken the name while the files were read.
        if (project->find(request.name).value_or(EntryInfo()).id != existing.value_or(EntryInfo()).id)
            throw Error(Tr::tr("The data changed while this was running. Run it again."));
        const Care care = Care::load(*project);
        if (applyCare(data, care, progress.part(0.85, 0.85)))
            describeDataSet(data);
        if (request.isUndoable)
            project->shelve(request.name);
        saved = project->save(data, progress.part(0.85, 1, Tr::tr("Saving")));
        // A list of places may say which access points are in a sensitive building.
        if (saved.type == kindId(Kind::Places) && !care.sensitivePlaces.empty())
            changeCare(*project, care, progress.part(1, 1));
    });
    return saved;
}

QString summarizeDataSet(const EntryInfo& data) {
    const auto count = [&](const char* fact) { return countText(data.count(fact)); };
    const auto date = [&](const char* fact) { return QLocale().toString(data.date(fact), Tr::tr("d MMM yyyy")); };
    if (isPicture(data))
        return Tr::tr("A picture, drawn beneath every map of this area.");
    if (data.type == kindId(Kind::Map))
        return Tr::tr("A base map of %1 points, drawn beneath every map of this area.").arg(count("rows"));
    QStringList sentences{
        data.count("people") > 0
            ? Tr::tr("Rows: %1. People: %2.").arg(count("rows"), count("people"))
            : Tr::tr("Rows: %1, of which %2 with a position.").arg(count("rows"), count("rows_with_position"))};
    if (data.facts.contains("first"))
        sentences
            << Tr::tr("From %1 to %2, shown in %3.").arg(date("first"), date("last"), QString::fromUtf8(data.zone));
    sentences << Tr::tr("Rows in the last import: %1 read, %2 kept, %3 duplicate, %4 rejected.")
                     .arg(count("read"), count("kept"), count("duplicate"), count("rejected"));
    return (sentences + notesOnDataSet(data)).join(' ');
}

QStringList notesOnDataSet(const EntryInfo& data) {
    const auto count = [&](const char* fact) { return countText(data.count(fact)); };
    QStringList sentences;
    if (data.count("rows_of_unknown_people") > 0)
        sentences << Tr::tr("Rows without a user, which enter no analysis: %1.").arg(count("rows_of_unknown_people"));
    if (data.facts.contains("times_without_zone_read_in"))
        sentences
            << Tr::tr("Times without a zone were read in %1.").arg(data.facts["times_without_zone_read_in"].toString());
    if (const qint64 unplaced = data.count("rows") - data.count("rows_with_position");
        data.type == kindId(Kind::Places) && unplaced > 0)
        sentences << Tr::tr("Places without a latitude and longitude, which count for ties but are on no map: %1.")
                         .arg(countText(unplaced));
    if (data.facts["coordinates_converted_from"] == "plan")
        sentences << Tr::tr("Positions were given as pixels of a plan.");
    else if (data.facts.contains("coordinates_converted_from"))
        sentences
            << Tr::tr("Positions were converted from %1.").arg(data.facts["coordinates_converted_from"].toString());
    if (data.count("undated_recordings") > 0)
        sentences << Tr::tr("Recordings without a date, which are placed on 1 January 2000: %1.")
                         .arg(count("undated_recordings"));
    if (data.count("sensitive") > 0)
        sentences << Tr::tr("Rows at sensitive places, which enter no view or analysis: %1.").arg(count("sensitive"));
    if (data.count("expired") > 0)
        sentences << Tr::tr("Rows dropped as older than the retention period: %1.").arg(count("expired"));
    if (data.count("sheets_left_out") > 0)
        sentences
            << Tr::tr("Short sheets that hold no such data, and were left out: %1.").arg(count("sheets_left_out"));
    return sentences;
}

} // namespace wayglass
