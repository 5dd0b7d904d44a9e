#include "core/tasks/import_task.h"

#include "core/base/tr.h"
#include "core/io/data_set.h"
#include "core/io/values/coordinates.h"
#include "core/model/data_facts.h"
#include "core/model/data_schema.h"
#include "core/people/overlap.h"
#include "core/privacy/erasure.h"
#include "core/privacy/mentions.h"
#include "core/tasks/care_task.h"
#include "core/tasks/entry_edits.h"

#include <QDateTime>
#include <QJsonArray>
#include <QLocale>

namespace wayglass {

namespace {

/// Gives the people their keys, and leaves the erased ones out.
qint64 admitPeople(const IncomingTables& incoming, Census census, const KnownPeople& known, QJsonObject& facts) {
    if (incoming.kind == Kind::Places || incoming.kind == Kind::Map)
        return 0;
    std::vector<Table*> tables = incoming.records;
    std::ranges::copy(incoming.rejected, std::back_inserter(tables));
    const Identification found = identifyPeople(census, incoming.kind, tables, known);
    found.describe(facts);
    found.teach(census);
    const Spelling spelling(found.homeRealms);
    for (const QString& key : found.erasedKeys)
        census.erased.add(key, spelling);
    qint64 erased = 0;
    for (Table* records : incoming.records) {
        if (incoming.kind == Kind::Roster && !census.erased.isEmpty()) {
            const RosterNames names(*records, found.erasedKeys);
            QStringList ids;
            std::ranges::transform(found.erasedKeys, std::back_inserter(ids), idInKey);
            const Mentions mentions(census.erased, found.affiliation.population, spelling, names.theirs + ids,
                                    names.others + found.keyOfLabel.keys());
            mentions.strikeFrom(*records);
        }
        erased += dropErasedRows(census, *records);
    }
    const Mentions mentions(census.erased, found.affiliation.population, spelling, {}, {});
    for (Table* rejected : incoming.rejected) {
        dropErasedRows(census, *rejected);
        if (!census.erased.isEmpty())
            mentions.strikeFromFileNames(*rejected);
    }
    return erased;
}

Entry readFiles(const ImportRequest& request, const ImportOptions& options, std::optional<Entry> earlier,
                const Census& census, const KnownPeople& known, const Progress& progress) {
    const auto admit = [&](const IncomingTables& incoming, QJsonObject& facts) {
        return admitPeople(incoming, census, known, facts);
    };
    Entry data = readDataSet(request.sources, options, progress, std::move(earlier), admit);
    data.info.name = request.name;
    return data;
}

void stageDataSet(Draft& draft, Entry data, const Progress& progress) {
    Care care = Care::load(draft.project());
    setAsideSensitiveRows(data, care, progress);
    const EntryInfo info = data.info;
    draft.save(std::move(data));
    draft.onCommit([info](Project& project) {
        project.addHomeRealms(populationOf(info), info.facts["home_realms"].toVariant().toStringList());
    });
    // A list of places may say which access points are in a sensitive building.
    if (info.type == kindId(Kind::Places))
        stageCare(draft, care, progress);
}

/// Whether what was taken for a list of places has the project's people for its ids.
bool listsKnownPeople(const Entry& data, Draft& draft) {
    if (data.info.type != kindId(Kind::Places))
        return false;
    QSet<QString> people;
    for (const EntryInfo& other : draft.dataSets())
        for (const QString& key : draft.labels(other, ColumnType::Person))
            people << foldedId(idInKey(key));
    // Access points may have running numbers too.
    const auto isPerson = [&](const QString& id) { return !isSmallNumber(id) && people.contains(foldedId(id)); };
    const QStringList& ids = data.records()[placeRecords.id].labels;
    return 2 * std::ranges::count_if(ids, isPerson) > ids.size();
}

/// What an addition must keep to.
void adoptFrom(const EntryInfo& existing, const ImportRequest& request, ImportOptions& options, KnownPeople& known) {
    if (!request.append || existing.isResult)
        throw UsageError(Tr::tr("The project already has something called \"%1\". Choose another name, or add to the "
                                "data set (--append).")
                             .arg(request.name));
    if (options.kind && kindId(*options.kind) != existing.type)
        throw UsageError(Tr::tr("\"%1\" holds another kind of data: %2.").arg(request.name, existing.type));
    options.kind = kindFromId(existing.type);
    options.zone = options.zone.isEmpty() ? existing.zone : options.zone;
    if (const QString question = askCoordinates(existing, options); !question.isEmpty())
        throw UsageError(question);
    if (populationOf(existing) == 0)
        return;
    if (!request.people.sameAs.isEmpty() && known.affiliation->population != populationOf(existing))
        throw UsageError(Tr::tr("\"%1\" is about other people than \"%2\".").arg(request.name, request.people.sameAs));
    known.affiliation = affiliationOf(existing);
}

} // namespace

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

EntryInfo importFiles(Project& project, const ImportRequest& request, const Progress& progress) {
    checkEntryName(request.name);
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        const Census census = Census::take(draft);
        ImportOptions options = withPlanResolved(request.options, draft.dataSets());
        KnownPeople known = knownPeople(request.people, draft, census);
        std::optional<Entry> earlier;
        if (const std::optional<EntryInfo> existing = draft.find(request.name)) {
            adoptFrom(*existing, request, options, known);
            earlier = draft.loadWhole(request.name, part.part(0, 0));
            rejoinSensitiveRows(*earlier);
        }
        Entry data = readFiles(request, options, std::move(earlier), census, known, part);
        if (!options.kind && options.columns.isEmpty() && listsKnownPeople(data, draft)) {
            options.kind = Kind::Roster;
            data = readFiles(request, options, {}, census, known, part.part(1, 1));
        }
        stageDataSet(draft, std::move(data), part.part(1, 1));
    });
    return project.info(request.name);
}

EntryInfo importIntoNewProject(const std::function<std::shared_ptr<Project>()>& create, const ImportRequest& request,
                               const Progress& progress) {
    checkEntryName(request.name);
    if (!request.people.sameAs.isEmpty())
        requireEntry(request.people.sameAs, {});
    KnownPeople known;
    std::ranges::transform(request.people.realms, std::back_inserter(known.realms), Spelling::realmFromText);
    Entry data = readFiles(request, request.options, {}, Census(), known, progress.part(0, 0.85));
    const std::shared_ptr<Project> project = create();
    project->atomically([&] {
        project->addHomeRealms(firstPopulation, data.info.facts["home_realms"].toVariant().toStringList());
        project->save(data, progress.part(0.85, 1, Tr::tr("Saving")));
    });
    return project->info(request.name);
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

QStringList notesOnDataSet(const EntryInfo& data, Readership readers) {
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
    if (data.count("sensitive") > 0 && readers == Readership::ProjectUsers)
        sentences << Tr::tr("Rows at sensitive places, which enter no view or analysis: %1.").arg(count("sensitive"));
    if (data.count("withheld_rows") > 0)
        sentences << Tr::tr("Rows withheld as older than the retention period: %1.").arg(count("withheld_rows"));
    if (data.count("replaced") > 0)
        sentences << Tr::tr("Rows that a newer one for the same id has replaced: %1.").arg(count("replaced"));
    if (data.count("expired") > 0)
        sentences << Tr::tr("Rows dropped as older than the retention period: %1.").arg(count("expired"));
    if (data.count("sheets_left_out") > 0)
        sentences
            << Tr::tr("Short sheets that hold no such data, and were left out: %1.").arg(count("sheets_left_out"));
    return sentences;
}

} // namespace wayglass
