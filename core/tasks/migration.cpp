#include "core/tasks/migration.h"

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/analysis/behaviour/known_labels.h"
#include "core/analysis/ties/ties_schema.h"
#include "core/analysis/traits/trait_classes.h"
#include "core/analysis/traits/traits_schema.h"
#include "core/base/tr.h"
#include "core/io/rejected_rows.h"
#include "core/io/sheet/flaw.h"
#include "core/model/attribute.h"
#include "core/model/data_facts.h"
#include "core/tasks/activity_labels.h"
#include "core/tasks/annotating.h"
#include "core/tasks/cluster_names.h"
#include "core/tasks/people_task.h"
#include "core/tasks/pin_topics.h"
#include "core/tasks/place_editing.h"
#include "core/tasks/report_plan.h"
#include "core/tasks/seed_labels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <ranges>

namespace wayglass {

// All that knows how formats 1 and 2 differ from today's, but for the schema.

namespace {

QJsonDocument parsed(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8());
}

void migrateDecisions(Project& project, const QMap<QString, QString>& settings) {
    for (const QJsonValue each : parsed(settings["people/check-in-decisions"]).array()) {
        QJsonObject value = each.toObject();
        const QString person = value.take("person").toString();
        project.putAnnotation(
            {annotations::followUp, {}, {person}, value, {}, value["decided"].toInteger() * microsPerSecond});
    }
    const QJsonObject lists = parsed(settings["people/check-in-lists"]).object();
    for (const QString& day : lists.keys())
        project.putAnnotation({annotations::checkInList, day, {}, {{"listed", lists[day]}}});
    for (const QJsonValue each : parsed(settings["people/link-decisions"]).array())
        project.putAnnotation(
            {annotations::match, {}, {each[0].toString(), each[1].toString()}, {{"decision", each[2]}}});
    for (const QJsonValue each : parsed(settings["people/activity-labels"]).array())
        project.putAnnotation(
            annotationOfLabel(each[0].toString(), {each[1].toInteger(), each[2].toInteger(), each[3].toString()}));
}

/// The template's words were stored as if the user had typed them.
Pin withTopics(Pin pin) {
    for (const PinTopic& topic : pinTopics()) {
        if (!pin.heading.isEmpty() && pin.heading == topic.heading) {
            pin.heading.clear();
            pin.headingTopic = topic.id;
        }
        if (pin.caption == topic.caption) {
            pin.caption.clear();
            pin.captionTopic = topic.id;
        }
    }
    return pin;
}

void migrateReport(Project& project, const QJsonDocument& saved) {
    changeReportPlan(project, [&](ReportPlan& plan) {
        plan = {saved["title"].toString(), saved["paper"] == "letter"};
        for (const QJsonValue pin : saved["pins"].toArray())
            plan.pins.push_back(withTopics(pinFromJson(pin.toObject())));
    });
}

void migrateClusterNames(Project& project) {
    const QString prefix = "state/cluster-names/";
    const QMap<QString, QString> settings = project.takeSettings(prefix);
    for (const EntryInfo& entry : project.entries(INT64_MIN)) {
        const QJsonObject names = parsed(settings[prefix + QString::number(entry.id)]).object();
        for (const QString& number : names.keys())
            if (const QString name = names[number].toString(); !name.isEmpty())
                nameCluster(project, project.loadWhole(entry, {}, behaviourSchema.people.name()), number.toInt() - 1,
                            name);
    }
}

void migrateAnnotations(Project& project) {
    const QMap<QString, QString> settings = project.takeSettings("people/");
    migrateDecisions(project, settings);
    migrateReport(project, parsed(settings["people/report"]));
    migrateClusterNames(project);
    for (const QJsonValue edit : parsed(project.takeSettings("state/places").value("state/places")).array())
        project.putAnnotation(annotationOfPlaceEdit(edit.toObject()));
}

/// Format 1 did not say when a result's records were made, which retention and holidays go by.
void dateResult(Draft& draft, EntryInfo result) {
    // Format 2 took recordings without a date for old ones.
    if (result.date("first_record").year() == 2000 && QStringList{"activity", "traits"}.contains(result.type)) {
        result.facts.remove("first_record");
        return draft.rewrite({result});
    }
    if (result.facts.contains("first_record"))
        return;
    const std::optional<EntryInfo> data = result.isOutdated ? std::nullopt : draft.find(result.inputs["data"]);
    const Clock clock(result.zone);
    result.facts["first_record"] = data ? data->facts["first"] : QJsonValue(clock.iso(result.saved));
    result.facts["last_record"] = data ? data->facts["last"] : QJsonValue(clock.iso(result.saved));
    draft.rewrite({result});
}

/// People keep their pseudonyms unless their ids clash with those of unrelated people, since reports have named them
/// so.
KnownPeople keepingPseudonyms(const Census& census, const Entry& data) {
    RowsBySpelling ids;
    for (const QString& id : peopleInTable(data.records()))
        ids[id] = 1;
    const Column* devices = data.records().find("device");
    const QStringList labels = devices ? devices->labels : QStringList();
    Affiliation found = affiliate(census, kindFromId(data.info.type), ids, {labels.begin(), labels.end()});
    if (found.basis == Affiliation::Basis::NoMatch)
        found.population = firstPopulation;
    return {found, {}, true};
}

/// Reasons were stored in words. Those of another language than the reader's stay as they are.
void migrateRejections(Table& rejected) {
    QHash<QString, QString> idOfReason;
    for (int flaw = 0; flaw < flawIds().size(); ++flaw)
        idOfReason[describeFlaw(Flaw(flaw))] = flawIds()[flaw];
    for (Column& column : rejected.columns) {
        if (column.name == "file" && column.type == ColumnType::Text)
            column.type = ColumnType::Identifier;
        if (column.name != "reason")
            continue;
        for (QString& reason : column.labels)
            reason = idOfReason.value(reason, reason);
        column.tidyLabels();
    }
}

void migrateCopiesOfRoster(Entry& result) {
    if (result.info.type == "traits")
        markClassesAsAttributes(result.tables, result[traitsSchema.trait]);
    for (Table& table : result.tables) {
        if (result.info.type == "behaviour" && table.name == behaviourSchema.confusion.name())
            markLabelsAsAttributes(table);
        if (result.info.type == "ties" && table.name == tiesSchema.people.name())
            for (Column& column : table.columns | std::views::drop(tiesSchema.people.fields().size()))
                column.type = ColumnType::Attribute;
    }
}

/// The values of rosters and the names of files were plain text, which anything may show.
void migrateColumnTypes(Draft& draft, const Progress& progress) {
    draft.assumeEarliestKept(INT64_MIN);
    const auto hasRejections = [](const TableSummary& table) {
        return table.name == rejectedTableName && table.rows > 0;
    };
    const std::vector<EntryInfo> entries = draft.entries();
    for (const EntryInfo& listed : entries) {
        const bool isRoster = !listed.isResult && listed.type == kindId(Kind::Roster) && listed.name != seedRoster;
        const bool copiesRoster = listed.inputs.value("roster", seedRoster) != seedRoster;
        if (!isRoster && !copiesRoster && std::ranges::none_of(listed.tables, hasRejections))
            continue;
        Entry entry = draft.loadWhole(listed.name, progress.part(0, 0, Tr::tr("Upgrading the project")));
        if (isRoster)
            markAttributes(entry.tables.front());
        if (copiesRoster)
            migrateCopiesOfRoster(entry);
        for (Table& table : entry.tables)
            if (table.name == rejectedTableName)
                migrateRejections(table);
        draft.rewrite(std::move(entry));
    }
}

void migrateEntries(Draft& draft, const Progress& progress) {
    draft.assumeEarliestKept(INT64_MIN);
    const std::vector<EntryInfo> entries = draft.entries();
    for (const EntryInfo& entry : entries)
        if (entry.isResult)
            dateResult(draft, entry);
    Census census = Census::blank(draft.project());
    for (std::size_t index = 0; const EntryInfo& entry : entries) {
        const Progress part = shareOf(progress, index++, entries.size());
        if (entry.isResult)
            continue;
        Entry data = draft.loadWhole(entry.name, part.part(0, 0, Tr::tr("Upgrading the project")));
        if (entry.type == kindId(Kind::Places) || entry.type == kindId(Kind::Map)) {
            describeDataSet(data);
            draft.rewrite(std::move(data));
            continue;
        }
        const KnownPeople known = keepingPseudonyms(census, data);
        reidentifyPeople(draft, census, std::move(data), known, part);
    }
}

} // namespace

std::shared_ptr<Project> openProject(const QString& path, const QString& passphrase, const Progress& progress) {
    return Project::open(path, passphrase, [&](Project& project) {
        migrateAnnotations(project);
        Draft::change(project, progress.part(0, 0.1), migrateColumnTypes);
        Draft::change(project, progress.part(0.1, 1), migrateEntries);
    });
}

} // namespace wayglass
