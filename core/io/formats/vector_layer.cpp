#include "core/io/formats/vector_layer.h"

#include "core/base/tr.h"
#include "core/io/gdal_scope.h"
#include "core/io/sheet/listed_sheet.h"
#include "core/io/values/coordinates.h"

#include <ogrsf_frmts.h>

namespace wayglass {

namespace {

bool holdsShapes(OGRLayer& layer) {
    constexpr int sampledFeatures = 1000;
    int seen = 0;
    for (const OGRFeatureUniquePtr& feature : layer) {
        if (const OGRGeometry* geometry = feature->GetGeometryRef(); geometry && geometry->getDimension() > 0)
            return true;
        if (++seen == sampledFeatures)
            break;
    }
    return false;
}

void setFields(ListedSheet& sheet, const OGRFeature& feature) {
    for (int index = 0; index < feature.GetFieldCount(); ++index) {
        const OGRFieldDefn* field = feature.GetFieldDefnRef(index);
        if (!feature.IsFieldSetAndNotNull(index))
            sheet.set(field->GetNameRef(), std::string_view());
        else if (field->GetType() == OFTReal)
            sheet.set(field->GetNameRef(), feature.GetFieldAsDouble(index));
        else if (field->GetType() == OFTDateTime)
            sheet.set(field->GetNameRef(), feature.GetFieldAsISO8601DateTime(index, nullptr));
        else if (field->GetType() != OFTBinary)
            sheet.set(field->GetNameRef(), feature.GetFieldAsString(index));
    }
}

} // namespace

std::shared_ptr<GDALDataset> openVectorFile(const InputFile& file) {
    GdalScope::registerDrivers();
    constexpr std::array<const char*, 7> drivers{"OSM", "GeoJSON", "GPKG", "ESRI Shapefile", "GPX", "KML", nullptr};
    GDALDatasetUniquePtr source(
        GDALDataset::Open(file.location().constData(), GDAL_OF_VECTOR | GDAL_OF_READONLY, drivers.data()));
    GdalScope::require(source != nullptr, Tr::tr("This is not a map that can be read."));
    return source;
}

QStringList recordLayersOf(const InputFile& file, std::optional<Kind> kind) {
    const GdalScope gdal;
    QStringList names;
    const auto source = openVectorFile(file);
    for (OGRLayer* layer : source->GetLayers()) {
        if ((!kind || kind == Kind::Map) && holdsShapes(*layer))
            return {};
        names << QString::fromUtf8(layer->GetName());
    }
    return names;
}

OpenSource openLayer(const InputFile& file, const QString& name, const ImportOptions& options,
                     const Progress& progress) {
    if (name.isEmpty() && options.kind.value_or(Kind::Map) == Kind::Map)
        return {nullptr, options};
    const GdalScope gdal;
    const QString failure = Tr::tr("The file is damaged or cut off.");
    const auto source = openVectorFile(file);
    OGRLayer* layer = name.isEmpty() ? source->GetLayer(0) : source->GetLayerByName(name.toUtf8().constData());
    GdalScope::require(layer != nullptr, failure);
    const std::unique_ptr<OGRCoordinateTransformation> toDegrees = transformationFrom(layer->GetSpatialRef());
    const auto count = double(layer->GetFeatureCount());
    auto sheet = std::make_unique<ListedSheet>();
    std::int64_t number = 0;
    for (const OGRFeatureUniquePtr& feature : *layer) {
        progress.advance(double(number) / count);
        if (const OGRGeometry* geometry = feature->GetGeometryRef(); geometry && !geometry->IsEmpty()) {
            OGREnvelope box;
            geometry->getEnvelope(&box);
            LatLon centre{std::midpoint(box.MinY, box.MaxY), std::midpoint(box.MinX, box.MaxX)};
            if (toDegrees && toDegrees->Transform(1, &centre.lon, &centre.lat))
                centre = {roundedDegrees(centre.lat), roundedDegrees(centre.lon)};
            sheet->set("lat", centre.lat);
            sheet->set("lon", centre.lon);
        }
        setFields(*sheet, *feature);
        sheet->endRow(++number);
    }
    GdalScope::require(true, failure);
    OpenSource open{std::move(sheet), options};
    if (toDegrees)
        open.options.coordinates.clear();
    return open;
}

} // namespace wayglass
