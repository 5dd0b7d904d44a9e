#include "core/io/formats/map_reader.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/export/memory_file.h"
#include "core/io/formats/map_tags.h"
#include "core/io/formats/vector_layer.h"
#include "core/io/gdal_scope.h"
#include "core/io/values/coordinates.h"
#include "core/model/kind.h"
#include "core/model/label_index.h"

#include <ogrsf_frmts.h>

namespace wayglass {

namespace {

constexpr std::size_t mostMapVertices = 20'000'000;

/// Adds every point, line and ring within a geometry to the table.
class VertexCollector : public OGRDefaultConstGeometryVisitor {
public:
    struct Shape {
        MapClass mapClass = MapClass::Building;
        std::string name;
        std::string credit;
        std::string category;
        const CoordinateSystem* coordinates = nullptr;
    };

    VertexCollector() {
        m_table.add(Column{"shape", ColumnType::Integer}, Column{"ring", ColumnType::Integer},
                    Column{.name = "class", .labels = mapClassIds()}, Column{"name"}, Column{"credit"},
                    Column{"lat", ColumnType::Real}, Column{"lon", ColumnType::Real}, Column{"category"});
    }

    void add(const OGRGeometry& geometry, Shape shape) {
        ++m_shapeNumber;
        m_shape = std::move(shape);
        geometry.accept(this);
    }

    Table takeTable() {
        if (std::ranges::count(m_table["class"].codes, Code(MapClass::Spot)) == std::ssize(m_table["class"].codes))
            throw Error(Tr::tr("The map has no lines or areas."));
        for (Column& column : m_table.columns)
            column.tidyLabels();
        return std::move(m_table);
    }

    using OGRDefaultConstGeometryVisitor::visit;

    void visit(const OGRLinearRing* ring) override { visit(static_cast<const OGRLineString*>(ring)); }

    void visit(const OGRPoint* point) override {
        OGRLineString line;
        line.addPoint(point);
        visit(&line);
    }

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
            m_shape.category.empty() ? columns[7].appendMissing() : m_categories.append(columns[7], m_shape.category);
        }
        if (m_table.rowCount() > mostMapVertices)
            throw Error(Tr::tr("The map has more than %1 points. Use an extract of a smaller area.")
                            .arg(countText(mostMapVertices)));
    }

private:
    Table m_table{.name = "records", .bulk = true};
    LabelIndex m_names;
    LabelIndex m_credits;
    LabelIndex m_categories;
    std::int64_t m_shapeNumber = 0;
    std::int64_t m_ring = 0;
    Shape m_shape;
};

/// Turns the features of some files into one table.
class MapBuilder {
public:
    explicit MapBuilder(const QString& coordinates) : m_declared(coordinates) {}

    void add(GDALDataset& source, MapTags::Style style, const QString& credit, const Progress& progress) {
        std::map<const OGRSpatialReference*, OGRCoordinateTransformation*> known;
        while (const OGRFeatureUniquePtr feature{source.GetNextFeature(nullptr, nullptr, nullptr, nullptr)}) {
            progress.check();
            OGRGeometry* geometry = feature->GetGeometryRef();
            const MapTags tags(*feature, style);
            const auto mapClass = geometry ? tags.mapClass(geometry->getDimension()) : std::nullopt;
            if (!mapClass)
                continue;
            const auto [toDegrees, isNew] = known.try_emplace(geometry->getSpatialReference());
            if (isNew)
                toDegrees->second = transformationOf(toDegrees->first);
            if (!toDegrees->second || geometry->transform(toDegrees->second) == OGRERR_NONE)
                collector.add(*geometry, {*mapClass, tags["name"].toStdString(),
                                          (credit.isEmpty() ? tags["credit"] : credit).toStdString(),
                                          tags.category().toStdString(), toDegrees->second ? &m_degrees : &m_declared});
        }
        GdalScope::require(true, Tr::tr("This is not a map that can be read."));
    }

    VertexCollector collector;

private:
    /// Setting one up takes far longer than reading a tile.
    OGRCoordinateTransformation* transformationOf(const OGRSpatialReference* system) {
        const auto [found, isNew] = m_transformations.try_emplace(system ? system->exportToWkt() : std::string());
        if (isNew)
            found->second = transformationFrom(system);
        return found->second.get();
    }

    CoordinateSystem m_declared;
    CoordinateSystem m_degrees{{}};
    std::map<std::string, std::unique_ptr<OGRCoordinateTransformation>> m_transformations;
};

} // namespace

Table readMap(const InputFile& file, const QString& coordinates, const Progress& progress) {
    MapBuilder builder(coordinates);
    const GdalScope gdal;
    const auto source = openVectorFile(file);
    const bool isOsm = source->GetDriverName() == std::string_view("OSM");
    builder.add(*source, isOsm ? MapTags::Style::Osm : MapTags::Style::Fields,
                isOsm ? "© OpenStreetMap contributors" : "", progress);
    return builder.collector.takeTable();
}

Table readVectorTiles(const std::vector<MapImage>& tiles, const QString& credit, const Progress& progress) {
    MapBuilder builder({});
    const GdalScope gdal;
    GdalScope::registerDrivers();
    for (const MapImage& tile : tiles) {
        progress.advance(double(&tile - tiles.data()) / double(tiles.size()));
        if (tile.data.isEmpty())
            continue;
        const MemoryFile file("pbf");
        file.write(tile.data);
        CPLStringList options;
        for (const auto& [name, value] : {std::pair{"Z", tile.key.level}, {"X", tile.key.x}, {"Y", tile.key.y}})
            options.SetNameValue(name, std::to_string(value).c_str());
        options.SetNameValue("METADATA_FILE", "");
        constexpr std::array<const char*, 2> driver{"MVT", nullptr};
        const GDALDatasetUniquePtr source(
            GDALDataset::Open(("MVT:" + file.location()).constData(), GDAL_OF_VECTOR, driver.data(), options.List()));
        GdalScope::require(source != nullptr, Tr::tr("The file is damaged or cut off."));
        builder.add(*source, MapTags::Style::VectorTile, credit, progress);
    }
    return builder.collector.takeTable();
}

Table frameTable(LatLon southWest, LatLon northEast, const QString& credit) {
    const CoordinateSystem degrees({});
    VertexCollector collector;
    OGRLinearRing frame;
    for (const LatLon corner :
         {southWest, {southWest.lat, northEast.lon}, northEast, {northEast.lat, southWest.lon}, southWest})
        frame.addPoint(corner.lon, corner.lat);
    collector.add(frame, {.mapClass = MapClass::Grounds, .credit = credit.toStdString(), .coordinates = &degrees});
    return collector.takeTable();
}

} // namespace wayglass
