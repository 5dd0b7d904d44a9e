#include "core/io/export/gdal_writer.h"

#include "core/base/tr.h"
#include "core/io/export/memory_file.h"
#include "core/io/gdal_scope.h"
#include "core/io/values/coordinates.h"
#include "core/model/kind.h"

#include <ogrsf_frmts.h>

namespace wayglass {

namespace {

void fillFields(OGRFeature& feature, const Table& table, std::span<const std::size_t> columns, const CellSpeller& cells,
                std::size_t row) {
    std::string text;
    for (int field = 0; field < std::ssize(columns); ++field) {
        const Column& column = table.columns[columns[field]];
        if (column.isMissing(row)) {
            feature.SetFieldNull(field);
        } else if (column.type == ColumnType::Integer) {
            feature.SetField(field, GIntBig(column.integers[row]));
        } else if (column.type == ColumnType::Real) {
            feature.SetField(field, column.reals[row]);
        } else {
            text.clear();
            cells.append(text, columns[field], row);
            feature.SetField(field, text.c_str());
        }
    }
}

/// The shape whose vertices start at `row`, which moves past them.
std::unique_ptr<OGRGeometry> takeShape(const Table& map, std::size_t& row) {
    const std::vector<std::int64_t>& shapes = map["shape"].integers;
    const std::vector<std::int64_t>& rings = map["ring"].integers;
    const Positions positions(map);
    const bool isArea = isAreaClass(MapClass(mapClassIds().indexOf(map["class"].label(row))));
    if (map["class"].label(row) == mapClassIds()[int(MapClass::Spot)]) {
        const LatLon position = positions[row++];
        return std::make_unique<OGRPoint>(position.lon, position.lat);
    }
    auto lines = std::make_unique<OGRMultiLineString>();
    auto areas = std::make_unique<OGRMultiPolygon>();
    for (const std::int64_t shape = shapes[row]; row < shapes.size() && shapes[row] == shape;) {
        OGRLinearRing ring;
        for (const std::int64_t number = rings[row];
             row < shapes.size() && shapes[row] == shape && rings[row] == number; ++row)
            ring.addPoint(positions[row].lon, positions[row].lat);
        if (!isArea) {
            OGRLineString line;
            line.addSubLineString(&ring);
            lines->addGeometry(&line);
            continue;
        }
        // A hole follows the outline that it lies within.
        const OGRPoint corner(ring.getX(0), ring.getY(0));
        if (areas->IsEmpty() ||
            !areas->getGeometryRef(areas->getNumGeometries() - 1)->getExteriorRing()->isPointInRing(&corner))
            areas->addGeometryDirectly(new OGRPolygon);
        areas->getGeometryRef(areas->getNumGeometries() - 1)->addRing(&ring);
    }
    return isArea ? std::unique_ptr<OGRGeometry>(std::move(areas)) : std::move(lines);
}

} // namespace

bool isBaseMap(const Table& table) {
    return table.find("shape") && table.find("ring") && table.find("class");
}

void writeWithGdal(const Table& table, const Clock& clock, const QString& ending, QIODevice& out,
                   const Progress& progress) {
    const GdalScope gdal;
    GdalScope::registerDrivers();
    const QString failure = Tr::tr("Cannot write the table: %1").arg(QString());
    const MemoryFile memory(ending);
    GDALDriver* driver = GetGDALDriverManager()->GetDriverByName(ending == "gpkg" ? "GPKG" : "GeoJSON");
    const GDALDatasetUniquePtr file(driver->Create(memory.location().constData(), 0, 0, 0, GDT_Unknown, nullptr));
    GdalScope::require(file != nullptr, failure);
    const bool isMap = isBaseMap(table);
    const OGRSpatialReference degrees = wgs84Reference();
    OGRLayer* layer = file->CreateLayer(table.name.toUtf8().constData(), &degrees, isMap ? wkbUnknown : wkbPoint);
    GdalScope::require(layer != nullptr, failure);
    std::vector<std::size_t> columns;
    for (const Column& column : table.columns) {
        if (isMap && !column.isCoded())
            continue;
        // Times are text, which keeps their offset and their microseconds.
        const OGRFieldDefn field(column.name.toUtf8().constData(), column.type == ColumnType::Integer ? OFTInteger64
                                                                   : column.type == ColumnType::Real  ? OFTReal
                                                                                                      : OFTString);
        GdalScope::require(layer->CreateField(&field) == OGRERR_NONE, failure);
        columns.push_back(&column - table.columns.data());
    }
    const bool inTransaction = ending == "gpkg" && file->StartTransaction() == OGRERR_NONE;
    const Positions positions(table);
    const CellSpeller cells(table, clock, &QString::toStdString);
    OGRFeature feature(layer->GetLayerDefn());
    for (std::size_t row = 0; row < table.rowCount(); row += isMap ? 0 : 1) {
        progress.advance(double(row) / double(table.rowCount()));
        feature.SetFID(OGRNullFID);
        fillFields(feature, table, columns, cells, row);
        feature.SetGeometryDirectly(isMap                      ? takeShape(table, row).release()
                                    : positions[row].isKnown() ? new OGRPoint(positions[row].lon, positions[row].lat)
                                                               : nullptr);
        GdalScope::require(layer->CreateFeature(&feature) == OGRERR_NONE, failure);
    }
    GdalScope::require((!inTransaction || file->CommitTransaction() == OGRERR_NONE) && file->Close() == CE_None,
                       failure);
    memory.copyTo(out);
}

} // namespace wayglass
