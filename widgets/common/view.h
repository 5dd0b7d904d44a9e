#pragma once

#include "core/base/geo.h"
#include "core/base/progress.h"
#include "core/views/focus.h"
#include "widgets/common/theme.h"

#include <QPolygonF>
#include <QRectF>

#include <functional>
#include <memory>
#include <optional>

class QPainter;

namespace wayglass {

/// Where a view is painted, in pixels at 96 to the inch, and the part of its world that is shown there.
struct Canvas {
    QRectF area;
    QRectF world;
    const Theme* theme = &Theme::light();
    /// Device pixels to a pixel, for what has to be rasterised.
    double density = 1;
    Progress progress;
    /// Set where online tiles lie beneath a map, which then paints no ground of its own: whom to credit for them.
    std::optional<QString> backdropCredit;

    QPointF toScreen(Point point) const {
        return {area.left() + (point.x - world.left()) * area.width() / world.width(),
                area.top() + (point.y - world.top()) * area.height() / world.height()};
    }

    QRectF boxOnScreen(const QRectF& part) const {
        return {toScreen(Point{part.left(), part.top()}), toScreen(Point{part.right(), part.bottom()})};
    }

    Point toWorld(QPointF position) const {
        return {world.left() + (position.x() - area.left()) * world.width() / area.width(),
                world.top() + (position.y() - area.top()) * world.height() / area.height()};
    }
};

using Selector = std::function<void(Focus&)>;

/// What lies under the pointer.
struct Hit {
    /// Plain text.
    QString tooltip;
    Selector select;
};

struct LegendEntry {
    Ink ink;
    QString text;
    bool isLine = false;
    /// With this, the swatch is the ramp from `ink` up to it.
    std::optional<Ink> rampTo;
};

/// Cells as they are read.
struct TextTable {
    QStringList header;
    QList<QStringList> rows;
};

/// A picture of a result. The same code paints the screen, PNG, SVG, PDF and the report. Never changed once built, so
/// any thread may paint it, unless it needs the window's.
class View {
public:
    enum class Zoom { None, Horizontal, Both };
    /// What dragging does. A turn moves the world sideways, for the view to read as an angle.
    enum class Gesture { Pan, Brush, Turn, PanOrLasso };

    View() = default;
    virtual ~View() = default;
    Q_DISABLE_COPY_MOVE(View)

    virtual void paint(QPainter& painter, const Canvas& canvas) const = 0;

    /// What stays put while the picture is dragged, such as a scale bar.
    virtual void paintFurniture(QPainter&, const Canvas&) const {}

    virtual Hit hit(QPointF, const Canvas&) const { return {}; }

    /// Whether a drag that starts here is a brush.
    virtual bool brushesAt(QPointF, const Canvas&) const { return gesture == Gesture::Brush; }

    /// What a brush or a lasso along this path selects.
    virtual Selector brush(const QPolygonF& /*path*/, const Canvas&) const { return nullptr; }

    /// What an arrow key does to the selection of a view that is brushed; with Shift it stretches.
    virtual Selector nudge(QPoint /*direction*/, bool /*stretches*/) const { return nullptr; }

    virtual bool needsWindowThread() const { return false; }

    /// What the picture shows, for a report; without rows where a table would be no help.
    virtual TextTable numbers() const { return table; }

    /// The part of the world that holds `wanted` and has the area's shape.
    QRectF fitted(const QRectF& wanted, QSizeF area) const;

    void addNote(const QString& sentence) { note = (note + ' ' + sentence).trimmed(); }

    QString title;
    /// Which part of the data is shown.
    QString subtitle;
    /// On the screen too; most views say enough there by their axes and legends.
    bool needsSubtitle = false;
    std::vector<LegendEntry> legend;
    /// What a reader of the figure must know.
    QString note;
    /// For the screen: what of the selection has no effect on it.
    QString remark;
    TextTable table;
    Zoom zoom = Zoom::None;
    Gesture gesture = Gesture::Pan;
    /// The part of the world that is shown at first.
    QRectF extent{0, 0, 1, 1};
};

using ViewPtr = std::shared_ptr<const View>;

/// Paints entries in as many rows as they need and the box allows, and returns the height taken. Without a painter
/// it only measures.
double paintLegend(QPainter* painter, const std::vector<LegendEntry>& legend, const QRectF& box, const Theme& theme);

/// Paints the picture, without furniture, on the panel's colour unless there is a backdrop.
QImage renderView(const View& view, const Canvas& canvas);

/// Paints the part that is in sight of an image that covers `whole` of the world, within `part` of that.
void paintImage(QPainter& painter, const Canvas& canvas, const QImage& image, const QRectF& whole, const QRectF& part);

double distanceToLine(QPointF position, const QPolygonF& line);

/// The smallest rectangle around points, grown on each side by a share of its size and to at least `leastSize`.
QRectF boundsOf(const std::vector<Point>& points, double margin, double leastSize);

} // namespace wayglass
