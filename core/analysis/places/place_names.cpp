#include "core/analysis/places/place_names.h"

#include "core/model/data_schema.h"

#include <QSet>

namespace wayglass {

namespace {

QStringList placesInTables(const Entry& result) {
    QStringList places;
    for (const Table& table : result.tables)
        for (const Column& column : table.columns)
            if (roleOf(table, column) == FieldRole::Place)
                places += column.labels;
    return places;
}

} // namespace

void applyPlaceEdits(std::vector<Site>& sites, bool isOfTracks, const PlaceEdits& edits) {
    if (edits.all().isEmpty())
        return;
    std::vector<Site> edited;
    QSet<QString> taken;
    for (const Site& site : sites) {
        edited.push_back(edits.edited(site, isOfTracks));
        if (edited.back().name == site.name)
            taken << site.name;
    }
    for (std::size_t index = 0; index < sites.size(); ++index) {
        QString& name = edited[index].name;
        if (name == sites[index].name)
            continue;
        while (taken.contains(name))
            name += " (" + sites[index].name + ')';
        taken << name;
    }
    sites = std::move(edited);
}

QHash<QString, QString> renamedPlaces(const Entry& result, const PlaceEdits& edits) {
    if (!result.info.isResult || edits.all().isEmpty())
        return {};
    const bool isOfTracks = result[anyResult.sourceKind] == kindId(Kind::Tracks);
    const Table* places = result.find("places");
    std::vector<Site> sites = places ? sitesIn(*places) : std::vector<Site>();
    QStringList stored = namesOf(sites);
    // Other tables can have places that this one lacks, such as a building that people only pass through.
    QStringList others = places ? QStringList() : placesInTables(result);
    for (const QJsonValue edit : edits.all())
        others << edit["place"].toString();
    QSet<QString> known(stored.begin(), stored.end());
    for (const QString& place : isOfTracks ? QStringList() : others) {
        if (place.isEmpty() || known.contains(place))
            continue;
        sites.emplace_back(place);
        stored << place;
        known << place;
    }
    applyPlaceEdits(sites, isOfTracks, edits);
    QHash<QString, QString> names;
    for (qsizetype site = 0; site < stored.size(); ++site)
        if (sites[site].name != stored[site])
            names.insert(stored[site], sites[site].name);
    return names;
}

std::vector<Site> sitesIn(const Table& places) {
    const Column& names = places["place"];
    const Column* categories = places.find("category");
    const Positions positions(places);
    std::vector<Site> sites;
    for (Row row = 0; row < places.rowCount(); ++row)
        sites.emplace_back(names.label(row), positions[row], categories ? categories->label(row) : QString());
    return sites;
}

} // namespace wayglass
