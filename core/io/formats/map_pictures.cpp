#include "core/io/formats/map_pictures.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/formats/map_reader.h"
#include "core/io/values/values.h"
#include "core/store/image_store.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QJsonArray>
#include <QTextDocumentFragment>

namespace wayglass {

namespace {

constexpr qint64 mostPlanPixels = 64'000'000;
constexpr qint64 mostPlanBytes = 256 << 20;

/// South-west and north-east.
std::pair<LatLon, LatLon> cornersOfPlan(const QString& extent, QSize pixels) {
    std::vector<double> numbers;
    for (const QString& part : extent.split(',', Qt::SkipEmptyParts))
        numbers.push_back(numberOrNan(part.trimmed().toStdString()));
    if (numbers.size() == 4 && numbers[0] >= -180 && numbers[0] < numbers[2] && numbers[2] <= 180 &&
        numbers[1] >= -85 && numbers[1] < numbers[3] && numbers[3] <= 85)
        return {{numbers[1], numbers[0]}, {numbers[3], numbers[2]}};
    if (numbers.size() != 1 || !(numbers[0] >= 1 && numbers[0] <= 100'000))
        throw UsageError(Tr::tr("Say how wide the plan is in metres, or give its edges in degrees as west, south, "
                                "east, north (--extent)."));
    // At sea on the equator, clear of the position 0, 0, which imports take for a missing one.
    const LocalPlane plane({0.01, 0.01});
    return {plane.toLatLon({}),
            plane.toLatLon({numbers[0], std::min(numbers[0] * pixels.height() / pixels.width(), 1e6)})};
}

} // namespace

BaseMap readTiles(const InputFile& file, const Progress& progress) {
    if (!QFileInfo(file.name()).isFile())
        throw Error(Tr::tr("Unpack the MBTiles file first."));
    TileSet set = readMbtiles(file.name(), progress);
    const QString credit =
        QTextDocumentFragment::fromHtml(set.metadata["attribution"].left(1000)).toPlainText().simplified();
    if (set.metadata["format"] == "pbf")
        return {readVectorTiles(set.tiles, credit, progress)};
    if (QImage::fromData(set.tiles.front().data).isNull())
        throw Error(Tr::tr("The tiles are not PNG or JPEG images."));
    const auto [coarsest, finest] =
        std::ranges::minmax(set.tiles, {}, [](const MapImage& tile) { return tile.key.level; });
    Point least{1, 1};
    Point most;
    for (const auto& [key, data] : set.tiles) {
        if (const double size = std::exp2(-key.level); key.level == finest.key.level) {
            least = {std::min(least.x, key.x * size), std::min(least.y, key.y * size)};
            most = {std::max(most.x, (key.x + 1) * size), std::max(most.y, (key.y + 1) * size)};
        }
    }
    return {frameTable(fromMercator({least.x, most.y}), fromMercator({most.x, least.y}), credit),
            std::move(set.tiles),
            {{"tile_levels", QJsonArray{coarsest.key.level, finest.key.level}}}};
}

BaseMap readPlan(const InputFile& file, const QString& extent) {
    QByteArray bytes = QByteArray::fromStdString(file.firstBytes(std::min(file.size(), mostPlanBytes)));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QSize pixels = reader.size();
    if (file.size() > mostPlanBytes || qint64{pixels.width()} * pixels.height() > mostPlanPixels)
        throw Error(Tr::tr("A plan can have 64 million pixels at most."));
    const auto [southWest, northEast] = cornersOfPlan(extent, pixels.expandedTo({1, 1}));
    if (reader.read().isNull())
        throw Error(Tr::tr("The file is damaged or cut off."));
    return {frameTable(southWest, northEast, {}),
            {{{}, bytes}},
            {{"plan_pixels", QJsonArray{pixels.width(), pixels.height()}}}};
}

} // namespace wayglass
