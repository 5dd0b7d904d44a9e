// Run by the build: packs Natural Earth's land and cities into the resource that WorldLayer reads.
// Usage: pack_world LAND.shp CITIES.shp OUTPUT

#include "core/base/geo.h"

#include <QDataStream>
#include <QList>
#include <QPointF>
#include <QSaveFile>

#include <ogrsf_frmts.h>

#include <map>

namespace {

QPointF projected(const OGRPoint& point) {
    const wayglass::Point mercator = wayglass::toMercator({point.getY(), point.getX()});
    return {mercator.x, mercator.y};
}

class RingCollector : public OGRDefaultConstGeometryVisitor {
public:
    using OGRDefaultConstGeometryVisitor::visit;

    void visit(const OGRLinearRing* ring) override {
        QList<QPointF>& points = rings.emplace_back();
        for (const OGRPoint& point : *ring)
            points << projected(point);
    }

    QList<QList<QPointF>> rings;
};

} // namespace

int main(int argc, char** argv) {
    if (argc != 4)
        return 2;
    RegisterOGRShape();
    const GDALDatasetUniquePtr land(GDALDataset::Open(argv[1], GDAL_OF_VECTOR));
    const GDALDatasetUniquePtr places(GDALDataset::Open(argv[2], GDAL_OF_VECTOR));
    QSaveFile file(QString::fromLocal8Bit(argv[3]));
    if (!land || !places || !file.open(QIODevice::WriteOnly))
        return 1;
    RingCollector collector;
    for (const OGRFeatureUniquePtr& feature : land->GetLayer(0))
        if (const OGRGeometry* geometry = feature->GetGeometryRef())
            geometry->accept(&collector);
    std::multimap<double, std::pair<QString, QPointF>, std::greater<>> byPopulation;
    for (const OGRFeatureUniquePtr& feature : places->GetLayer(0))
        byPopulation.emplace(feature->GetFieldAsDouble("pop_max"),
                             std::pair(QString::fromUtf8(feature->GetFieldAsString("name")),
                                       projected(*feature->GetGeometryRef()->toPoint())));
    QList<std::pair<QString, QPointF>> cities;
    for (const auto& [population, city] : byPopulation)
        cities << city;
    QDataStream stream(&file);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream << collector.rings << cities;
    return file.commit() ? 0 : 1;
}
