#include "widgets/map/picture_layers.h"
#include "core/model/data_schema.h"

#include <QPainter>

namespace wayglass {

namespace {

/// Pictures are made for white paper, and would glare on the dark theme.
void paintSubdued(QPainter& painter, const Canvas& canvas, const QImage& image, const QRectF& whole,
                  const QRectF& part) {
    painter.save();
    painter.setOpacity(canvas.theme->isDark ? 0.35 : 0.85);
    paintImage(painter, canvas, image, whole, part);
    painter.restore();
}

} // namespace

PictureLayer::PictureLayer(const Table& frame) : m_credit(frame[mapRecords.credit].labels.value(0)) {
    std::vector<Point> corners;
    for (Row row = 0; row < frame.rowCount(); ++row)
        corners.push_back(toMercator(Positions(frame)[row]));
    m_bounds = boundsOf(corners, 0, 0);
}

PlanLayer::PlanLayer(const Table& frame, const QByteArray& image)
    : PictureLayer(frame), m_sizes{QImage::fromData(image).convertToFormat(QImage::Format_ARGB32_Premultiplied)} {
    while (std::min(m_sizes.back().width(), m_sizes.back().height()) > 128)
        m_sizes.push_back(
            m_sizes.back().scaled(m_sizes.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void PlanLayer::paint(QPainter& painter, const Canvas& canvas) const {
    const double halvings =
        std::log2(m_sizes.front().width() / (canvas.boxOnScreen(bounds()).width() * canvas.density));
    paintSubdued(painter, canvas, m_sizes[std::size_t(std::clamp(halvings, 0.0, double(m_sizes.size() - 1)))], bounds(),
                 bounds());
}

QImage TileLayer::tileAt(const TileKey& key) const {
    const std::scoped_lock lock(m_mutex);
    const quint64 packed = quint64(key.level) << 56 | quint64(key.x) << 28 | quint64(key.y);
    if (!m_decoded.contains(packed))
        m_decoded.insert(
            packed, new QImage(QImage::fromData(m_fetch(key)).convertToFormat(QImage::Format_ARGB32_Premultiplied)));
    return *m_decoded[packed];
}

void TileLayer::paint(QPainter& painter, const Canvas& canvas) const {
    const double wanted =
        std::round(std::log2(canvas.area.width() * std::min(canvas.density, 2.0) / canvas.world.width() / 256));
    if (wanted < m_coarsest - 2)
        return;
    const int level = std::clamp(int(wanted), m_coarsest, m_finest);
    const int across = 1 << level;
    const double size = 1.0 / across;
    for (int y = std::max(int(canvas.world.top() * across), 0); y < across && y * size < canvas.world.bottom(); ++y) {
        for (int x = int(std::floor(canvas.world.left() * across)); x * size < canvas.world.right(); ++x) {
            canvas.progress.check();
            for (int up = 0; level - up >= m_coarsest; ++up) {
                const QImage tile = tileAt({level - up, (x & (across - 1)) >> up, y >> up});
                if (tile.isNull())
                    continue;
                const double span = size * (1 << up);
                paintSubdued(painter, canvas, tile, {(x >> up) * span, (y >> up) * span, span, span},
                             {x * size, y * size, size, size});
                break;
            }
        }
    }
}

} // namespace wayglass
