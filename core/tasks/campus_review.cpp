#include "core/tasks/campus_review.h"

#include "core/analysis/movement/sites.h"
#include "core/base/tr.h"
#include "core/io/data_facts.h"
#include "core/model/kind.h"
#include "core/model/rows.h"
#include "core/model/sorting.h"
#include "core/store/project.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/care_task.h"

namespace wayglass {

namespace {

void checkKinds(const Project& project, const CampusFiles& files) {
    for (const auto& [input, name] : {std::pair<Input, QString>{{.id = "data", .kinds = {Kind::Sessions}}, files.log},
                                      {{.id = "places", .kinds = {Kind::Places}}, files.places},
                                      {{.id = "roster", .kinds = {Kind::Roster}}, files.roster}})
        if (!name.isEmpty())
            checkInput(input, project.info(name));
}

bool hasPlacedAccessPoints(const Project& project, const CampusFiles& files) {
    if (files.places.isEmpty())
        return false;
    const Entry places = project.load(files.places);
    std::vector<Code> codes;
    return std::ranges::any_of(
        sitesOfPlaces(project.load(files.log, {}, "records").records()["place"].labels, &places, codes),
        &LatLon::isKnown, &Site::position);
}

} // namespace

CampusResults CampusResults::among(const std::vector<EntryInfo>& entries) {
    CampusResults found;
    const auto isOfWholeLog = [](const EntryInfo& entry, const char* analysis) {
        return entry.isResult && entry.type == analysis && entry.facts["source_kind"] == kindId(Kind::Sessions) &&
               !entry.facts.contains("selection");
    };
    for (const EntryInfo& entry : entries)
        if (isOfWholeLog(entry, "ties"))
            found.ties = entry;
    const QString log = found.ties.inputs.value("data");
    for (const EntryInfo& entry : entries) {
        if (isOfWholeLog(entry, "routes") && entry.inputs.value("data") == log)
            found.routes = entry;
        if (!entry.isResult && entry.name == log && entry.type == kindId(Kind::Sessions) && entry.count("people") > 0)
            found.log = entry;
    }
    return found;
}

std::vector<Pin> CampusResults::pins() const {
    std::vector<Pin> pins;
    if (log.id != 0) {
        pins.emplace_back(log.name, "busiest", Tr::tr("Campus use"),
                          Tr::tr("When the busiest buildings are in use, on an average day."));
        pins.emplace_back(log.name, "week", QString(), Tr::tr("How the use of the whole campus varies over the week."));
    }
    if (routes.id != 0)
        pins.emplace_back(routes.name, "map", Tr::tr("Main routes"), Tr::tr("The routes that most people share."),
                          true);
    if (ties.id == 0)
        return pins;
    pins.emplace_back(ties.name, "statuses", Tr::tr("Social connection"),
                      Tr::tr("How many people were seen with regular companions."));
    if (ties.inputs.contains("roster"))
        pins.emplace_back(ties.name, "cohorts", QString(),
                          Tr::tr("In a small group, one or two people make a large difference."), true);
    pins.emplace_back(ties.name, "weeks", Tr::tr("Change by week"),
                      Tr::tr("A dip for the whole campus usually means a holiday or examinations."), true);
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

CampusResults runCampusReview(Project& project, const CampusFiles& files, const Care& care, const Progress& progress) {
    CampusResults results;
    project.atomically([&] {
        checkKinds(project, files);
        // Removed first, so that a change of the rules does not run them too.
        for (const QString name : {reviewRoutes, reviewTies})
            if (project.find(name).value_or(EntryInfo()).isResult)
                project.remove(name);
        changeCare(project, care, progress.part(0, 0.1));
        const QMap<QString, QString> inputs{{"data", files.log}, {"places", files.places}, {"roster", files.roster}};
        runAnalysis(project, {"ties", reviewTies, inputs}, progress.part(0.1, 0.75));
        if (hasPlacedAccessPoints(project, files))
            runAnalysis(project, {"routes", reviewRoutes, inputs}, progress.part(0.75, 1));
        results = CampusResults::among(project.entries());
        changeReportPlan(project, [&](ReportPlan& plan) {
            if (plan.pins.empty())
                plan.pins = results.pins();
        });
    });
    return results;
}

EntryInfo placeAccessPoints(Project& project, const QString& name, const QMap<QString, Placing>& placings) {
    EntryInfo saved;
    project.atomically([&] {
        Entry places = project.find(name) ? project.load(name) : Entry{{.name = name, .type = kindId(Kind::Places)}};
        if (places.info.isResult || places.info.type != kindId(Kind::Places))
            throw UsageError(Tr::tr("Something else in the project has this name."));
        if (places.tables.empty())
            places.tables = {
                {"records", {textColumn("id", {})}},
                {"rejected", {textColumn("file", {}), {"line", ColumnType::Integer}, textColumn("reason", {})}}};
        const Table& known = places.records();
        QHash<QString, Row> rowOfId;
        for (Row row = 0; row < known.rowCount(); ++row)
            rowOfId.insert(known["id"].label(row).toCaseFolded(), row);

        // What the list said of an access point stays, unless the user has said otherwise.
        Table placed{"records"};
        for (const QString column : {"id", "building", "floor", "category"}) {
            QStringList values;
            for (const auto& [id, placing] : placings.asKeyValueRange()) {
                const Row row = rowOfId.value(id.toCaseFolded(), noCode);
                const QString given = column == "id" ? id : column == "building" ? placing.building : QString();
                values << (given.isEmpty() && row != noCode && known.find(column) ? known[column].label(row) : given);
            }
            if (column == "id" || !values.join(QString()).isEmpty())
                placed.add(textColumn(column, values));
        }
        const QList<Placing> all = placings.values();
        placed.add(makeColumn<ColumnType::Real>("lat", all, [](const Placing& each) { return each.position.lat; }),
                   makeColumn<ColumnType::Real>("lon", all, [](const Placing& each) { return each.position.lon; }));
        const QStringList ids = placings.keys();
        const Table others = takeRows(known, rowsWhere(known, [&](Row row) {
                                          return !ids.contains(known["id"].label(row), Qt::CaseInsensitive);
                                      }));
        places.tables.front() = concatenate({others, placed});
        sortAndDeduplicate(places.tables.front());
        describeDataSet(places);
        project.shelve(name);
        saved = project.save(places);
        changeCare(project, Care::load(project), {});
    });
    return saved;
}

} // namespace wayglass
