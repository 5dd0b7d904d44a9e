#include "core/analysis/places/place_categories.h"

#include "core/analysis/movement/visit_filter.h"
#include "core/analysis/places/place_edits.h"
#include "core/base/area.h"
#include "core/base/tr.h"
#include "core/learn/grid_index.h"

#include <QSet>

#include <map>

namespace wayglass {

namespace {

/// How far GPS puts a stay from the door.
constexpr double featureReachMetres = 60;
/// A larger feature, such as a park or a campus, says less than any shop or building nearby.
constexpr double smallFeatureMetres = 150;

struct MapFeature {
    QString name;
    QString category;
    std::vector<LatLon> outline;
    LatLon centre;
    double radiusMetres = 0;

    double distanceFrom(LatLon position) const {
        if (distanceMetres(position, centre) > radiusMetres + featureReachMetres)
            return INFINITY;
        if (outline.size() > 2 && Area(outline).contains(toMercator(position)))
            return 0;
        const LocalPlane plane(position);
        double nearest = INFINITY;
        for (std::size_t corner = 0; corner < outline.size(); ++corner)
            nearest = std::min(nearest, distanceToSegment({}, plane.toMetres(outline[corner]),
                                                          plane.toMetres(outline[(corner + 1) % outline.size()])));
        return nearest;
    }
};

/// The outer ring of each shape that has a category, or is a named building.
std::vector<MapFeature> featuresOf(const Table& map) {
    const Column* categories = map.find("category");
    const Column& names = map["name"];
    const Column& classes = map["class"];
    const Code building = classes.codeOf(mapClassIds()[int(MapClass::Building)]);
    const std::vector<std::int64_t>& shapes = map["shape"].integers;
    const std::vector<std::int64_t>& rings = map["ring"].integers;
    const Positions positions(map);
    std::vector<MapFeature> features;
    for (Row first = 0; first < shapes.size(); ++first) {
        const bool fits = (categories && !categories->isMissing(first)) ||
                          (classes.codes[first] == building && !names.isMissing(first));
        if (!fits || (first > 0 && shapes[first] == shapes[first - 1]))
            continue;
        MapFeature feature{names.label(first), categories ? categories->label(first) : QString()};
        MeanPosition mean;
        for (Row row = first; row < rings.size() && rings[row] == rings[first]; ++row)
            mean.add(feature.outline.emplace_back(positions[row]));
        feature.centre = mean.value();
        for (const LatLon corner : feature.outline)
            feature.radiusMetres = std::max(feature.radiusMetres, distanceMetres(corner, feature.centre));
        features.push_back(std::move(feature));
    }
    return features;
}

GridIndex::Entry gridEntryAt(LatLon position, std::size_t object) {
    const auto [x, y, z] = toEarthCentred(position);
    return {x, y, z, std::uint32_t(object)};
}

/// The site with most of a person's time within a filter, if they were there on two days or more.
Code usualSite(const VisitFilter& filter, Code person, Code except) {
    struct Use {
        std::int64_t seconds = 0;
        int firstDay = -1;
        bool isRepeated = false;
    };

    const Movement& movement = filter.movement();
    std::map<Code, Use> uses;
    for (const Visit& visit : movement.visits[person]) {
        if (visit.site == except || !filter.covers(visit))
            continue;
        Use& use = uses[visit.site];
        use.seconds += filter.secondsWithin(visit.start, visit.end) + 1;
        use.firstDay = use.firstDay < 0 ? movement.period.dayAt(visit.start) : use.firstDay;
        use.isRepeated = use.isRepeated || movement.period.dayAt(visit.start) != use.firstDay;
    }
    const auto most = std::ranges::max_element(uses, {}, [](const auto& each) { return each.second.seconds; });
    return most != uses.end() && most->second.isRepeated ? most->first : noCode;
}

void categorizeByMap(std::vector<Site>& sites, const Table& map, bool renames, const Progress& progress) {
    const std::vector<MapFeature> features = featuresOf(map);
    std::vector<GridIndex::Entry> small;
    std::vector<std::uint32_t> large;
    for (std::size_t index = 0; index < features.size(); ++index)
        features[index].radiusMetres <= smallFeatureMetres ? small.push_back(gridEntryAt(features[index].centre, index))
                                                           : large.push_back(std::uint32_t(index));
    const GridIndex index(small, smallFeatureMetres + featureReachMetres);
    QStringList names(qsizetype(sites.size()));
    QString* const nameOfSite = names.data();
    forEachIndex(sites.size(), 64, progress, [&](std::size_t number) {
        Site& site = sites[number];
        if (!site.position.isKnown())
            return;
        std::vector<std::uint32_t> near = large;
        index.appendNear(gridEntryAt(site.position, 0), near);
        std::vector<std::tuple<bool, double, double, std::uint32_t>> ranked;
        for (const std::uint32_t each : near) {
            const bool isLarge = features[each].radiusMetres > smallFeatureMetres;
            if (const double metres = features[each].distanceFrom(site.position);
                metres <= (isLarge ? 0 : featureReachMetres))
                ranked.emplace_back(isLarge, metres, features[each].radiusMetres, each);
        }
        std::ranges::sort(ranked);
        for (const auto& [isLarge, metres, radius, each] : ranked) {
            site.category = site.category.isEmpty() ? features[each].category : site.category;
            if (nameOfSite[number].isEmpty() && !isLarge)
                nameOfSite[number] = features[each].name;
        }
    });
    QSet<QString> taken;
    for (const Site& site : sites)
        taken << site.name;
    for (qsizetype site = 0; renames && site < names.size(); ++site)
        if (!names[site].isEmpty())
            taken << (sites[site].name = taken.contains(names[site]) ? QString("%1 (%2)").arg(names[site]).arg(site + 1)
                                                                     : names[site]);
}

} // namespace

std::vector<Input> categorizedMovementInputs() {
    std::vector<Input> inputs = movementInputs();
    inputs.push_back({"map",
                      Tr::tr("Base map"),
                      Tr::tr("A map whose buildings and amenities name and sort the places."),
                      {Kind::Map}});
    return inputs;
}

void categorizePlaces(const Inputs& inputs, bool isOfTracks, std::vector<Site>& sites, const Progress& progress) {
    if (inputs["map"])
        categorizeByMap(sites, inputs["map"]->records(), isOfTracks, progress);
    const EntryPtr given = inputs[PlaceEdits::input];
    const PlaceEdits edits(given ? given->info.facts["edits"].toArray() : QJsonArray());
    for (Site& site : sites)
        site.category = edits.edited(site, isOfTracks).category;
}

CategoryCodes::CategoryCodes(const Movement& movement, const std::vector<Anchors>& anchors) : m_anchors(anchors) {
    QHash<QString, Code> codes{{"home", 0}, {"work", 1}, {"other", 2}, {{}, noCode}};
    for (const Site& site : movement.sites) {
        if (!codes.contains(site.category)) {
            codes.insert(site.category, Code(labels.size()));
            labels << site.category;
        }
        m_ofSite.push_back(codes[site.category]);
    }
}

std::vector<Anchors> findAnchors(const Movement& movement, const Progress& progress) {
    const VisitFilter nights(movement, {.fromHour = 22, .toHour = 6});
    const VisitFilter workdays(movement, {.fromHour = 9, .toHour = 17, .weekdays = 0x1F});
    std::vector<Anchors> anchors(movement.visits.size());
    forEachIndex(anchors.size(), 64, progress, [&](std::size_t person) {
        anchors[person].home = usualSite(nights, Code(person), noCode);
        anchors[person].work = usualSite(workdays, Code(person), anchors[person].home);
    });
    return anchors;
}

namespace {

const QMap<QString, QString>& categoryTitles() {
    static const QMap<QString, QString> titles{
        {"home", Tr::tr("Home")},           {"work", Tr::tr("Work")},           {"other", Tr::tr("Other")},
        {"residence", Tr::tr("Residence")}, {"education", Tr::tr("Education")}, {"food", Tr::tr("Food")},
        {"shop", Tr::tr("Shop")},           {"office", Tr::tr("Office")},       {"health", Tr::tr("Health")},
        {"sport", Tr::tr("Sport")},         {"leisure", Tr::tr("Leisure")},     {"transport", Tr::tr("Transport")},
        {"worship", Tr::tr("Worship")},     {"lodging", Tr::tr("Lodging")}};
    return titles;
}

} // namespace

QStringList usualCategories() {
    return categoryTitles().keys();
}

QString categoryTitle(const QString& category) {
    return categoryTitles().value(category, category);
}

} // namespace wayglass
