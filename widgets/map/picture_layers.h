#pragma once

#include "core/model/entry.h"
#include "widgets/map/map_view.h"

#include <QCache>
#include <QImage>

#include <mutex>

namespace wayglass {

/// A base map that is a picture within a frame.
class PictureLayer : public MapLayer {
public:
    explicit PictureLayer(const Table& frame);

    QString credit(const Canvas& canvas) const override {
        return m_bounds.intersects(canvas.world) ? m_credit : QString();
    }

protected:
    const QRectF& bounds() const { return m_bounds; }

private:
    QRectF m_bounds;
    QString m_credit;
};

class PlanLayer : public PictureLayer {
public:
    PlanLayer(const Table& frame, const QByteArray& image);
    void paint(QPainter& painter, const Canvas& canvas) const override;

private:
    /// Each half the size of the one before, since QPainter would drop thin lines in shrinking it further.
    std::vector<QImage> m_sizes;
};

/// Where a tile is missing, a coarser one stands in.
class TileLayer : public PictureLayer {
public:
    using Fetch = std::function<QByteArray(const TileKey&)>;

    TileLayer(const Table& frame, int coarsestLevel, int finestLevel, Fetch fetch)
        : PictureLayer(frame), m_coarsest(coarsestLevel), m_finest(finestLevel), m_fetch(std::move(fetch)) {}

    void paint(QPainter& painter, const Canvas& canvas) const override;

private:
    QImage tileAt(const TileKey& key) const;

    int m_coarsest;
    int m_finest;
    Fetch m_fetch;
    mutable std::mutex m_mutex;
    mutable QCache<quint64, QImage> m_decoded{400};
};

} // namespace wayglass
