#include "core/io/formats/map_tags.h"

#include <QHash>

#include <ogr_feature.h>

namespace wayglass {

MapTags::MapTags(const OGRFeature& feature, Style style)
    : m_feature(feature), m_style(style), m_packed(field("other_tags")) {}

QString MapTags::field(const char* name) const {
    const int index = m_feature.GetFieldIndex(name);
    return index < 0 ? QString() : QString::fromUtf8(m_feature.GetFieldAsString(index));
}

QString MapTags::operator[](const char* key) const {
    // The layers of the OpenMapTiles, Shortbread and Protomaps schemas, by the tag that they stand for.
    static const QHash<QString, QString> keyOfLayer{{"building", "building"},
                                                    {"buildings", "building"},
                                                    {"transportation", "highway"},
                                                    {"streets", "highway"},
                                                    {"roads", "highway"},
                                                    {"water", "natural"},
                                                    {"water_polygons", "natural"},
                                                    {"ocean", "natural"},
                                                    {"waterway", "waterway"},
                                                    {"water_lines", "waterway"},
                                                    {"landcover", "landuse"},
                                                    {"landuse", "landuse"},
                                                    {"land", "landuse"},
                                                    {"sites", "amenity"},
                                                    {"poi", "amenity"},
                                                    {"pois", "amenity"}};
    if (QString own = field(key); !own.isEmpty())
        return own;
    if (m_style == Style::VectorTile && keyOfLayer.value(QString::fromUtf8(m_feature.GetDefnRef()->GetName())) == key)
        return qstrcmp(key, "natural") == 0
                   ? "water"
                   : (field("class") + ' ' + field("kind") + " yes").simplified().section(' ', 0, 0);
    return m_packed.isEmpty() ? QString()
                              : m_packed.section('"' + QString::fromUtf8(key) + "\"=>\"", 1, 1).section('"', 0, 0);
}

std::optional<MapClass> MapTags::mapClass(int dimension) const {
    // Wayglass's own exports name the class.
    if (const qsizetype named = mapClassIds().indexOf(field("class")); named >= 0 && m_style == Style::Fields)
        return MapClass(named);
    if (dimension == 0)
        return category().isEmpty() ? std::nullopt : std::optional(MapClass::Spot);
    return dimension == 2 ? classOfArea() : classOfLine();
}

std::optional<MapClass> MapTags::classOfArea() const {
    static const QStringList green{
        "park",          "garden", "grass", "forest", "wood", "meadow", "scrub", "grassland", "recreation_ground",
        "village_green", "orchard"};
    static const QStringList water{"water", "reservoir", "basin", "swimming_pool"};
    static const QStringList pitch{"pitch", "track", "stadium", "playground", "sports_centre"};
    const MapTags& tags = *this;
    if (const QString building = tags["building"]; !building.isEmpty() && building != "no")
        return MapClass::Building;
    const QStringList uses{tags["natural"], tags["leisure"], tags["landuse"], tags["amenity"]};
    for (const auto& [values, mapClass] :
         {std::pair{&water, MapClass::Water}, {&pitch, MapClass::Pitch}, {&green, MapClass::Green}})
        if (std::ranges::any_of(uses, [&](const QString& use) { return values->contains(use); }))
            return mapClass;
    if (!uses.join(QString()).isEmpty())
        return MapClass::Grounds;
    return m_style == Style::Fields ? std::optional(MapClass::Building) : std::nullopt;
}

std::optional<MapClass> MapTags::classOfLine() const {
    static const QStringList paths{"footway", "path", "steps", "cycleway", "pedestrian", "track", "corridor"};
    static const QStringList roads{"motorway", "trunk", "primary", "secondary", "tertiary", "highway", "major_road"};
    const QString highway = (*this)["highway"];
    if (highway == "rail" || (*this)["railway"] == "rail")
        return MapClass::Rail;
    if (!highway.isEmpty())
        return paths.contains(highway) ? MapClass::Path : roads.contains(highway) ? MapClass::Road : MapClass::Street;
    if (!(*this)["waterway"].isEmpty())
        return MapClass::Stream;
    return m_style == Style::Fields ? std::optional(MapClass::Street) : std::nullopt;
}

QString categoryOfTag(const QString& key, const QString& value) {
    static const QHash<QString, QString> categoryOfUse = [] {
        QHash<QString, QString> categories;
        for (const auto& [category, uses] : std::initializer_list<std::pair<const char*, QString>>{
                 {"residence", "residential apartments dormitory house detached terrace"},
                 {"education", "university college school kindergarten library research_institute"},
                 {"food", "restaurant cafe fast_food food_court canteen bar pub ice_cream"},
                 {"shop", "shop retail supermarket marketplace mall grocery bank post_office"},
                 {"office", "office commercial industrial townhall government"},
                 {"health", "hospital clinic doctors dentist pharmacy"},
                 {"sport", "pitch stadium sports_centre sports_hall fitness_centre swimming_pool"},
                 {"leisure", "park garden cinema theatre museum attraction arts_centre playground zoo"},
                 {"transport", "station train_station bus_station transportation fuel terminal"},
                 {"worship", "place_of_worship church mosque temple synagogue"},
                 {"lodging", "hotel hostel guest_house lodging"}})
            for (const QString& use : uses.split(' '))
                categories.insert(use, category);
        return categories;
    }();
    return categoryOfUse.value(key, categoryOfUse.value(value));
}

QString MapTags::category() const {
    if (QString own = field("category"); !own.isEmpty())
        return own;
    for (const char* key : {"amenity", "shop", "office", "leisure", "tourism", "railway", "building", "landuse"})
        if (const QString use = (*this)[key]; !use.isEmpty())
            if (QString found = categoryOfTag(key, use); !found.isEmpty())
                return found;
    return {};
}

} // namespace wayglass
