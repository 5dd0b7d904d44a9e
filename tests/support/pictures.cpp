#include "tests/support/pictures.h"

#include "widgets/catalogue/registry.h"

#include <QBuffer>
#include <QPainter>

namespace wayglass {

ViewPtr viewOf(const std::shared_ptr<Project>& project, const QString& name, const QString& view, const Focus& focus,
               bool isExport) {
    const EntryInfo entry = project->info(name);
    return buildView(
        {std::make_shared<Library>(project), entry, viewCalled(entry, view), Disclosure(*project), focus, isExport},
        {});
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QImage tileMarking(LatLon position, const TileKey& key) {
    QImage tile(256, 256, QImage::Format_RGB32);
    tile.fill(Qt::white);
    const Point pixel = (toMercator(position) * std::exp2(key.level) - Point{double(key.x), double(key.y)}) * 256;
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(pixel.x - 4, pixel.y - 4, 8, 8), Qt::red);
    return tile;
}

QPointF middleOfRed(const QImage& image) {
    QPointF sum;
    double count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int redness = std::max(qRed(image.pixel(x, y)) - qGreen(image.pixel(x, y)) - 10, 0);
            sum += QPointF(x + 0.5, y + 0.5) * redness;
            count += redness;
        }
    }
    return count > 0 ? sum / count : QPointF(notANumber, notANumber);
}

} // namespace wayglass
