#include "app/cli/verbs.h"
#include "core/analysis/analysis.h"
#include "core/analysis/places/place_names.h"
#include "core/analysis/places/places_schema.h"
#include "core/analysis/visits/stays_schema.h"
#include "core/base/tr.h"
#include "core/model/kind.h"
#include "core/model/rows.h"
#include "core/tasks/cluster_names.h"
#include "core/tasks/place_editing.h"
#include "core/views/behaviour/cluster_table.h"

namespace wayglass {

namespace {

Table nameClusters(const Call& call, Project& project, const Entry& result) {
    if (call.has("place") || call.has("category"))
        throw UsageError(Tr::tr("\"%1\" has clusters to name, and no places.").arg(result.info.name));
    if (call.has("cluster") != call.has("as"))
        throw UsageError(Tr::tr("--%1 is required.").arg(call.has("as") ? "cluster" : "as"));
    if (call.has("cluster"))
        nameCluster(project, result, call.integer("cluster", 1, INT_MAX, 0) - 1,
                    call.text("as", ClusterNames::longestName).trimmed());
    return describedClusters(result, ClusterNames(project, result));
}

Table namePlaces(const Call& call, Project& project, const Entry& result) {
    if (call.has("cluster"))
        throw UsageError(Tr::tr("\"%1\" has places to name, and no clusters.").arg(result.info.name));
    Table places = result[resultPlaces];
    std::vector<Site> sites = sitesIn(places);
    const bool isOfTracks = result[anyResult.sourceKind] == kindId(Kind::Tracks);
    if (call.has("place") || call.has("as") || call.has("category")) {
        const QString wanted = call.required("place");
        auto site = std::ranges::find(sites, wanted, &Site::name);
        if (site == sites.end()) {
            const auto shownName = [&, edits = loadPlaceEdits(project)](const Site& each) {
                return edits.edited(each, isOfTracks).name;
            };
            site = std::ranges::find(sites, wanted, shownName);
        }
        if (site == sites.end())
            throw UsageError(Tr::tr("\"%1\" has no place \"%2\".").arg(result.info.name, call.value("place")));
        if (!call.has("as") && !call.has("category"))
            throw UsageError(Tr::tr("Give --as or --category."));
        editPlace(project, *site, isOfTracks, call.given("as"), call.given("category"));
    }
    applyPlaceEdits(sites, isOfTracks, loadPlaceEdits(project));
    QStringList categories;
    std::ranges::transform(sites, std::back_inserter(categories), &Site::category);
    replaceColumn(places, staysSchema.places.category.fromText(categories));
    places.columns.insert(places.columns.begin() + 1, textColumn("name", namesOf(sites)));
    return places;
}

} // namespace

void runName(Call& call) {
    call.declare("cluster", "N", Tr::tr("A cluster of a result of behaviour."));
    call.declare("place", "PLACE", Tr::tr("A place of a result of stays or next-place, as its table places has it."));
    call.declare("as", "TEXT", Tr::tr("The name. An empty one takes yours away."));
    call.declare("category", "TEXT", Tr::tr("The place's category, which the next run learns with."));
    declareTableOutput(call);
    call.parse(2);
    const auto project = call.openProject();
    const EntryInfo info = project->info(call.operands().at(1));
    if (!info.isResult || !QStringList{"behaviour", "stays", "next-place"}.contains(info.type))
        throw UsageError(Tr::tr("\"%1\" is not a result of behaviour, stays or next place.").arg(info.name));
    const bool hasClusters = info.type == "behaviour";
    Entry result = project->load(info, call.progress().part(0, 0.1), hasClusters ? QString() : resultPlaces.name());
    conformToSchema(result);
    putOutTable(call, *project, allRowsOf(info, (hasClusters ? nameClusters : namePlaces)(call, *project, result)));
}

} // namespace wayglass
