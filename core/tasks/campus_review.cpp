#include "core/tasks/campus_review.h"

#include "core/analysis/movement/sites.h"
#include "core/base/tr.h"
#include "core/io/listings.h"
#include "core/model/data_facts.h"
#include "core/model/kind.h"
#include "core/model/rows.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/entry_edits.h"

namespace wayglass {

namespace {

void checkKinds(const Project& project, const CampusFiles& files) {
    for (const auto& [input, name] : {std::pair<Input, QString>{{.id = "data", .kinds = {Kind::Sessions}}, files.log},
                                      {{.id = "places", .kinds = {Kind::Places}}, files.places},
                                      {{.id = "roster", .kinds = {Kind::Roster}}, files.roster}})
        if (!name.isEmpty())
            checkInput(input, project.info(name));
}

bool hasPlacedAccessPoints(Draft& draft, const CampusFiles& files) {
    if (files.places.isEmpty())
        return false;
    const Entry places = draft.load(files.places);
    std::vector<Code> codes;
    const QStringList names = draft.labels(draft.info(files.log), ColumnType::Text, "place");
    return std::ranges::any_of(sitesOfPlaces(names, &places, codes), &LatLon::isKnown, &Site::position);
}

/// What the list said of an access point stays, unless the user has said otherwise.
Table withPlacings(const Table& known, const QMap<QString, Placing>& placings) {
    const Column* knownBuildings = known.find("building");
    QHash<QString, Row> rowOfId;
    for (Row row = 0; row < known.rowCount(); ++row)
        rowOfId.insert(known["id"].label(row).toCaseFolded(), row);
    QStringList buildings;
    for (const auto& [id, placing] : placings.asKeyValueRange()) {
        const Row row = rowOfId.value(id.toCaseFolded(), noCode);
        const bool keepsBuilding = placing.building.isEmpty() && knownBuildings && row != noCode;
        buildings << (keepsBuilding ? knownBuildings->label(row) : placing.building);
    }
    const QList<Placing> all = placings.values();
    Table placed{"records"};
    placed.add(textColumn("id", placings.keys()),
               makeColumn<ColumnType::Real>("lat", all, [](const Placing& each) { return each.position.lat; }),
               makeColumn<ColumnType::Real>("lon", all, [](const Placing& each) { return each.position.lon; }));
    if (!buildings.join(QString()).isEmpty())
        placed.add(textColumn("building", buildings));
    addEarlierRows(placed, known);
    sortListing(placed);
    return placed;
}

} // namespace

CampusResults CampusResults::among(const std::vector<EntryInfo>& entries) {
    CampusResults found;
    const auto isOfWholeLog = [](const EntryInfo& entry, const char* analysis) {
        return entry.isResult && entry.type == analysis && entry.facts["source_kind"] == kindId(Kind::Sessions) &&
               !entry.facts.contains("selection") && !entry.isWithheld();
    };
    for (const EntryInfo& entry : entries)
        if (isOfWholeLog(entry, "ties"))
            found.ties = entry;
    const Dependencies dependencies(entries);
    const QString log = dependencies.logOf(found.ties.name);
    for (const EntryInfo& entry : entries) {
        if (isOfWholeLog(entry, "routes") && dependencies.logOf(entry.name) == log)
            found.routes = entry;
        if (!entry.isResult && entry.name == log && entry.type == kindId(Kind::Sessions) && entry.count("people") > 0)
            found.log = entry;
    }
    return found;
}

std::vector<Pin> CampusResults::pins() const {
    std::vector<Pin> pins;
    const auto add = [&](const EntryInfo& entry, const char* view, const char* topic, bool hasTable) {
        if (entry.id != 0)
            pins.push_back({.entry = entry.name,
                            .view = view,
                            .hasTable = hasTable,
                            .headingTopic = topic,
                            .captionTopic = topic});
    };
    add(log, "busiest", "campus_use", false);
    add(log, "occupancy", "occupancy", false);
    add(routes, "map", "main_routes", true);
    add(ties, "statuses", "social_connection", false);
    if (ties.inputs.contains("roster"))
        add(ties, "cohorts", "cohorts", true);
    add(ties, "weeks", "change_by_week", true);
    return pins;
}

std::vector<Remark> checkCampusFiles(const Project& project, const CampusFiles& files, const Care& care,
                                     const Progress& progress) {
    checkKinds(project, files);
    const auto load = [&](const QString& name) {
        return name.isEmpty() ? nullptr : std::make_unique<Entry>(project.load(name));
    };
    return checkCampusData(project.load(files.log, progress), load(files.places).get(), load(files.roster).get(), care);
}

CareOutcome runCampusReview(Project& project, const CampusFiles& files, const CareChange& changeRules,
                            const Progress& progress) {
    CareOutcome outcome;
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        checkKinds(project, files);
        Care care = Care::load(project);
        changeRules(care);
        outcome = stageCare(draft, care, part.part(0, 0.1), {reviewRoutes, reviewTies});
        const QMap<QString, QString> inputs{{"data", files.log}, {"places", files.places}, {"roster", files.roster}};
        SharedCleaning shared;
        stageAnalysis(draft, {"ties", reviewTies, inputs}, care, part.part(0.1, 0.75), &shared);
        if (hasPlacedAccessPoints(draft, files))
            stageAnalysis(draft, {"routes", reviewRoutes, inputs}, care, part.part(0.75, 1), &shared);
        else if (draft.find(reviewRoutes).value_or(EntryInfo()).isResult)
            draft.remove(reviewRoutes);
        draft.onCommit([](Project& committing) {
            changeReportPlan(committing, [&](ReportPlan& plan) {
                if (plan.pins.empty())
                    plan.pins = CampusResults::among(committing.entries()).pins();
            });
        });
    });
    return outcome;
}

CareOutcome placeAccessPoints(Project& project, const QString& name, const QMap<QString, Placing>& placings,
                              const Progress& progress) {
    checkEntryName(name);
    CareOutcome outcome;
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        Entry places = draft.find(name) ? draft.loadWhole(name) : Entry{{.name = name, .type = kindId(Kind::Places)}};
        if (places.info.isResult || places.info.type != kindId(Kind::Places))
            throw UsageError(Tr::tr("Something else in the project has this name."));
        if (places.tables.empty())
            places.tables = {{"records", {textColumn("id", {})}},
                             {"rejected",
                              {textColumn("file", {}, ColumnType::Identifier),
                               {"line", ColumnType::Integer},
                               textColumn("reason", {})}}};
        places.tables.front() = withPlacings(places.records(), placings);
        describeDataSet(places);
        draft.save(std::move(places));
        Care care = Care::load(project);
        outcome = stageCare(draft, care, part);
    });
    return outcome;
}

} // namespace wayglass
