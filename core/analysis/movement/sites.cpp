#include "core/analysis/movement/sites.h"

#include <QHash>

namespace wayglass {

std::vector<Site> sitesOfPlaces(const QStringList& names, const Entry* places, std::vector<Code>& siteOfName) {
    const Table none;
    const Table& known = places ? places->records() : none;
    const Column* buildings = known.find("building");
    const Positions positions(known);
    const auto siteNameOf = [&](Row row) {
        return buildings && !buildings->isMissing(row) ? buildings->label(row) : known["id"].label(row);
    };
    QHash<QString, QString> siteNames;
    QHash<QString, MeanPosition> means;
    QHash<QString, QString> categories;
    for (Row row = 0; row < known.rowCount(); ++row) {
        siteNames.insert(known["id"].label(row).toCaseFolded(), siteNameOf(row));
        means[siteNameOf(row)].add(positions[row]);
        if (const Column* named = known.find("category"); named && !named->isMissing(row))
            categories.insert(siteNameOf(row), named->label(row));
    }
    // A log may name buildings where the list names their access points.
    for (Row row = 0; row < known.rowCount(); ++row)
        if (!siteNames.contains(siteNameOf(row).toCaseFolded()))
            siteNames.insert(siteNameOf(row).toCaseFolded(), siteNameOf(row));

    std::vector<Site> sites;
    QHash<QString, Code> codes;
    for (const QString& name : names) {
        const QString site = siteNames.value(name.toCaseFolded(), name);
        if (!codes.contains(site)) {
            codes.insert(site, Code(sites.size()));
            sites.emplace_back(site, means.value(site).value(), categories.value(site));
        }
        siteOfName.push_back(codes[site]);
    }
    return sites;
}

std::vector<Site> sitesOfCheckins(const Table& records, const Entry* places, std::vector<Code>& siteOfRow,
                                  const Progress& progress) {
    const Column* named = records.find("place");
    const Column* categories = records.find("category");
    const Positions positions(records);
    std::vector<Code> siteOfName;
    std::vector<Site> sites = sitesOfPlaces(named ? named->labels : QStringList(), places, siteOfName);
    QHash<std::pair<int, int>, Code> spots;
    for (Row row = 0; row < records.rowCount(); ++row) {
        progress.check();
        const LatLon position = positions[row];
        if (named && !named->isMissing(row)) {
            siteOfRow.push_back(siteOfName[named->codes[row]]);
        } else {
            const std::pair spot{qRound(position.lat * 1e4), qRound(position.lon * 1e4)};
            if (!spots.contains(spot)) {
                spots.insert(spot, Code(sites.size()));
                sites.emplace_back(QString::asprintf("%.4f, %.4f", spot.first / 1e4, spot.second / 1e4));
            }
            siteOfRow.push_back(spots[spot]);
        }
        Site& site = sites[siteOfRow.back()];
        if (!site.position.isKnown())
            site.position = position;
        if (categories && site.category.isEmpty())
            site.category = categories->label(row);
    }
    return sites;
}

} // namespace wayglass
