#pragma once

#include "widgets/map/map_view.h"

namespace wayglass {

/// Labelled circles or pies. One that an earlier mark would hide is left out, so there may be any number.
class MarkLayer : public MapLayer {
public:
    struct Mark {
        Point point;
        double radius = 3;
        Ink ink = Ink::Accent;
        QString label;
        Hit hit;
        /// With these the mark is a pie. The shares add up to 1.
        std::vector<std::pair<Ink, double>> slices;
    };

    void paint(QPainter& painter, const Canvas& canvas) const override;
    void paintLabels(QPainter& painter, LabelPlacer& labels, const Canvas& canvas) const override;
    Hit hit(QPointF position, const Canvas& canvas) const override;
    std::optional<QRectF> find(const QString& name) const override;

    std::vector<Point> points() const;

    /// The first are painted first and labelled first, so the largest belong there.
    std::vector<Mark> marks;
    /// In place of the marks' own hits, where they are too many to word beforehand.
    std::function<Hit(std::size_t mark)> describe;
    std::size_t mostLabels = 150;
    /// Of many marks, one is shown in each square of this size.
    double cellPixels = 5;

private:
    std::vector<const Mark*> visibleMarks(const Canvas& canvas) const;
};

} // namespace wayglass
