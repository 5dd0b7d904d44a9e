#include "core/io/formats/map_reader.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/formats/vector_layer.h"
#include "core/io/gdal_scope.h"
#include "core/io/values/coordinates.h"
#include "core/model/kind.h"
#include "core/model/label_index.h"

#include <ogrsf_frmts.h>

namespace wayglass {

namespace {

constexpr std::size_t mostMapVertices = 20'000'000;

QString tagOf(const OGRFeature& feature, const char* key) {
    const int field = feature.GetFieldIndex(key);
    return field < 0 ? QString() : QString::fromUtf8(feature.GetFieldAsString(field));
}

std::optional<MapClass> classOfArea(const OGRFeature& feature, bool isOsm) {
    static const QStringList green{
        "park",          "garden", "grass", "forest", "wood", "meadow", "scrub", "grassland", "recreation_ground",
        "village_green", "orchard"};
    static const QStringList water{"water", "reservoir", "basin", "swimming_pool"};
    static const QStringList pitch{"pitch", "track", "stadium", "playground", "sports_centre"};
    if (const QString building = tagOf(feature, "building"); !building.isEmpty() && building != "no")
        return MapClass::Building;
    const QStringList uses{tagOf(feature, "natural"), tagOf(feature, "leisure"), tagOf(feature, "landuse"),
                           tagOf(feature, "amenity")};
    for (const auto& [values, mapClass] :
         {std::pair{&water, MapClass::Water}, {&pitch, MapClass::Pitch}, {&green, MapClass::Green}})
        if (std::ranges::any_of(uses, [&](const QString& use) { return values->contains(use); }))
            return mapClass;
    if (!uses.join(QString()).isEmpty())
        return MapClass::Grounds;
    return isOsm ? std::nullopt : std::optional(MapClass::Building);
}

std::optional<MapClass> classOfLine(const OGRFeature& feature, bool isOsm) {
    static const QStringList paths{"footway", "path", "steps", "cycleway", "pedestrian", "track", "corridor"};
    static const QStringList roads{"motorway", "trunk", "primary", "secondary", "tertiary"};
    if (const QString highway = tagOf(feature, "highway"); !highway.isEmpty())
        return paths.contains(highway) ? MapClass::Path : roads.contains(highway) ? MapClass::Road : MapClass::Street;
    if (!tagOf(feature, "waterway").isEmpty())
        return MapClass::Stream;
    if (tagOf(feature, "railway") == "rail")
        return MapClass::Rail;
    return isOsm ? std::nullopt : std::optional(MapClass::Street);
}

/// Adds every line and ring within a geometry to the table.
class VertexCollector : public OGRDefaultConstGeometryVisitor {
public:
    struct Shape {
        MapClass mapClass = MapClass::Building;
        std::string name;
        std::string credit;
        const CoordinateSystem* coordinates = nullptr;
    };

    VertexCollector() {
        m_table.add(Column{"shape", ColumnType::Integer}, Column{"ring", ColumnType::Integer},
                    Column{.name = "class", .labels = mapClassIds()}, Column{"name"}, Column{"credit"},
                    Column{"lat", ColumnType::Real}, Column{"lon", ColumnType::Real});
    }

    void add(const OGRGeometry& geometry, Shape shape) {
        ++m_shapeNumber;
        m_shape = std::move(shape);
        geometry.accept(this);
    }

    Table takeTable() {
        for (Column& column : m_table.columns)
            column.tidyLabels();
        return std::move(m_table);
    }

    using OGRDefaultConstGeometryVisitor::visit;

    void visit(const OGRLinearRing* ring) override { visit(static_cast<const OGRLineString*>(ring)); }

    void visit(const OGRLineString* line) override {
        ++m_ring;
        std::vector<Column>& columns = m_table.columns;
        for (const OGRPoint& point : *line) {
            const auto position = m_shape.coordinates->toWgs84(point.getY(), point.getX());
            if (!position)
                throw Error(Tr::tr("The map's coordinates are not degrees, and it does not say what they are.") + ' ' +
                            Tr::tr("Name their coordinate system (--coordinates EPSG:CODE)."));
            columns[0].integers.push_back(m_shapeNumber);
            columns[1].integers.push_back(m_ring);
            columns[2].codes.push_back(Code(m_shape.mapClass));
            m_shape.name.empty() ? columns[3].appendMissing() : m_names.append(columns[3], m_shape.name);
            m_shape.credit.empty() ? columns[4].appendMissing() : m_credits.append(columns[4], m_shape.credit);
            columns[5].reals.push_back(position->lat);
            columns[6].reals.push_back(position->lon);
        }
        if (m_table.rowCount() > mostMapVertices)
            throw Error(Tr::tr("The map has more than %1 points. Use an extract of a smaller area.")
                            .arg(countText(mostMapVertices)));
    }

private:
    Table m_table{.name = "records", .bulk = true};
    LabelIndex m_names;
    LabelIndex m_credits;
    std::int64_t m_shapeNumber = 0;
    std::int64_t m_ring = 0;
    Shape m_shape;
};

} // namespace

Table readMap(const InputFile& file, const QString& coordinates, const Progress& progress) {
    const CoordinateSystem declared(coordinates);
    const GdalScope gdal;
    const auto source = openVectorFile(file);
    const bool isOsm = source->GetDriverName() == std::string_view("OSM");
    const CoordinateSystem degrees({});
    VertexCollector collector;
    std::map<const OGRSpatialReference*, std::unique_ptr<OGRCoordinateTransformation>> transformations;
    while (const OGRFeatureUniquePtr feature{source->GetNextFeature(nullptr, nullptr, nullptr, nullptr)}) {
        progress.check();
        OGRGeometry* geometry = feature->GetGeometryRef();
        if (!geometry || geometry->getDimension() == 0)
            continue;
        // Wayglass's own exports name the class.
        const qsizetype named = isOsm ? -1 : mapClassIds().indexOf(tagOf(*feature, "class"));
        const auto mapClass =
            named >= 0 ? MapClass(named) : (geometry->getDimension() == 2 ? classOfArea : classOfLine)(*feature, isOsm);
        const auto [toDegrees, isNew] = transformations.try_emplace(geometry->getSpatialReference());
        if (isNew)
            toDegrees->second = transformationFrom(toDegrees->first);
        if (mapClass && (!toDegrees->second || geometry->transform(toDegrees->second.get()) == OGRERR_NONE))
            collector.add(*geometry, {*mapClass, tagOf(*feature, "name").toStdString(),
                                      isOsm ? "© OpenStreetMap contributors" : tagOf(*feature, "credit").toStdString(),
                                      toDegrees->second ? &degrees : &declared});
    }
    GdalScope::require(true, Tr::tr("This is not a map that can be read."));
    Table table = collector.takeTable();
    if (table.rowCount() == 0)
        throw Error(Tr::tr("The map has no lines or areas."));
    return table;
}

} // namespace wayglass
