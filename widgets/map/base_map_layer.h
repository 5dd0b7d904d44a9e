#pragma once

#include "core/model/entry.h"
#include "core/model/kind.h"
#include "widgets/map/map_view.h"

#include <QImage>

#include <mutex>

namespace wayglass {

/// An imported map, in quiet colours that leave the stage to the data.
class BaseMapLayer : public MapLayer {
public:
    explicit BaseMapLayer(const Table& vertices);

    void paint(QPainter& painter, const Canvas& canvas) const override;
    void paintLabels(QPainter& painter, LabelPlacer& labels, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;
    QString credit(const Canvas& canvas) const override;
    std::optional<QRectF> find(const QString& name) const override;

    const QRectF& bounds() const { return m_bounds; }

    /// The corners of its buildings, or of all its shapes if it has none.
    std::vector<Point> landmarks() const;

private:
    struct Shape {
        MapClass mapClass;
        QString name;
        std::vector<std::vector<Point>> rings;
        QRectF bounds;
    };

    void paintShapes(QPainter& painter, const Canvas& canvas) const;

    std::vector<Shape> m_shapes;
    QRectF m_bounds;
    QString m_credit;
    /// The last picture on the screen, which serves again while only the selection changes.
    mutable std::mutex m_mutex;
    mutable std::pair<std::tuple<QRectF, QSize, const Theme*>, QImage> m_painted;
};

} // namespace wayglass
