#include "widgets/views/explore/cube.h"

#include "core/base/tr.h"
#include "core/views/explore/cube_numbers.h"
#include "widgets/panels/base_map.h"
#include "widgets/views/explore/calendar_step.h"

#include <QPainter>

#include <numbers>

namespace wayglass {

namespace {

struct CubeVertex {
    Point point;
    Instant time;
};

struct CubePath {
    std::size_t person;
    bool isStay;
    std::vector<CubeVertex> vertices;
};

/// With each person as their position among `people`.
std::vector<CubePath> pathsIn(const Table& vertices, const QStringList& people) {
    const Column& ids = vertices[cubeVertices.person];
    const std::vector<Code> personOfId = ids.codesAmong(people);
    const std::vector<std::int64_t>& numbers = vertices[cubeVertices.path];
    const std::vector<Instant>& times = vertices[cubeVertices.time];
    const Positions positions(vertices);
    std::vector<CubePath> paths;
    for (Row row = 0; row < numbers.size(); ++row) {
        if (row == 0 || numbers[row] != numbers[row - 1])
            paths.emplace_back(personOfId[ids.codes[row]], vertices[cubeVertices.isStay][row] != 0);
        paths.back().vertices.emplace_back(toMercator(positions[row]), times[row]);
    }
    return paths;
}

/// Puts every day on the same axis, cutting paths at midnight.
std::vector<CubePath> foldedByDay(const std::vector<CubePath>& paths, const Clock& clock) {
    std::vector<CubePath> folded;
    for (const CubePath& path : paths) {
        folded.emplace_back(path.person, path.isStay);
        for (std::int64_t day = dayOf(clock.toWallTime(path.vertices.front().time));
             const CubeVertex& vertex : path.vertices) {
            const Instant wall = clock.toWallTime(vertex.time);
            for (; day < dayOf(wall); ++day) {
                folded.back().vertices.emplace_back(vertex.point, microsPerDay);
                folded.emplace_back(path.person, path.isStay, std::vector<CubeVertex>{{vertex.point, 0}});
            }
            folded.back().vertices.emplace_back(vertex.point, std::max<Instant>(wall - day * microsPerDay, 0));
        }
    }
    return folded;
}

class CubeView : public View {
public:
    CubeView() {
        zoom = Zoom::Horizontal;
        gesture = Gesture::Turn;
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const Theme& theme = *canvas.theme;
        const Projection project = projectionOn(canvas);
        painter.save();
        painter.setTransform(project.floor, true);
        const Canvas ground{{0, 0, floorPixels, floorPixels}, floor->extent, &theme, canvas.density, canvas.progress};
        painter.setClipRect(ground.area, Qt::IntersectClip);
        painter.fillRect(ground.area, theme.window);
        for (const auto& layer : floor->layers)
            layer->paint(painter, ground);
        painter.restore();
        paintFrame(painter, project, theme);
        const double opacity = std::clamp(12 / std::sqrt(double(paths.size()) + 1), 0.3, 0.95);
        for (const bool isShadow : {true, false}) {
            for (const CubePath& path : paths) {
                canvas.progress.check();
                const double width = path.isStay && !isShadow ? 3.5 : 1;
                painter.setPen(
                    QPen(isShadow ? theme.color(Ink::Muted, opacity / 2) : theme.color(seriesInk(path.person), opacity),
                         width, Qt::SolidLine, Qt::RoundCap));
                for (const QPolygonF& piece : piecesOf(path, project, isShadow))
                    piece.boundingRect().isNull() ? painter.drawPoint(piece.first()) : painter.drawPolyline(piece);
            }
        }
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const Projection project = projectionOn(canvas);
        for (const CubePath& path : paths)
            for (const QPolygonF& piece : piecesOf(path, project, false))
                if (distanceToLine(position, QPolygonF(piece) << piece.last()) < 4)
                    return {legend[path.person].text + '\n' + clock.format(path.vertices.front().time, "HH:mm") + "–" +
                            clock.format(path.vertices.back().time, "HH:mm")};
        return {};
    }

    std::shared_ptr<MapView> floor;
    std::vector<CubePath> paths;
    Instant bottom = 0;
    Instant top = microsPerDay;
    bool isFolded = false;
    Clock clock{"UTC"};

private:
    static constexpr double floorPixels = 500;

    struct Projection {
        QTransform floor;
        double height;
    };

    static Projection projectionOn(const Canvas& canvas) {
        constexpr double flattening = 0.36;
        const double radius = std::max(std::min(canvas.area.width() / 2 - 64, canvas.area.height() * 0.62), 8.0);
        const double side = radius * std::numbers::sqrt2 / floorPixels;
        QTransform transform =
            QTransform::fromTranslate(canvas.area.center().x(), canvas.area.bottom() - radius * flattening - smallGap);
        transform.scale(side, side * flattening)
            .rotate(25 + 240 * canvas.world.left())
            .translate(-floorPixels / 2, -floorPixels / 2);
        return {transform, canvas.area.height() - 2 * radius * flattening - 2 * gap};
    }

    QPointF lifted(QPointF onFloor, Instant time, const Projection& project) const {
        return project.floor.map(onFloor) - QPointF(0, project.height * double(time - bottom) / double(top - bottom));
    }

    /// The parts of a path that lie over the floor.
    std::vector<QPolygonF> piecesOf(const CubePath& path, const Projection& project, bool isShadow) const {
        const Canvas ground{{0, 0, floorPixels, floorPixels}, floor->extent};
        std::vector<QPolygonF> pieces;
        for (bool wasInside = false; const CubeVertex& vertex : path.vertices) {
            const QPointF onFloor = mapToScreen(ground, vertex.point);
            const bool isInside = ground.area.contains(onFloor);
            if (isInside)
                (wasInside ? pieces.back() : pieces.emplace_back())
                    << lifted(onFloor, isShadow ? bottom : vertex.time, project);
            wasInside = isInside;
        }
        return pieces;
    }

    void paintFrame(QPainter& painter, const Projection& project, const Theme& theme) const {
        const QPolygonF corners(QRectF(0, 0, floorPixels, floorPixels));
        painter.setPen(QPen(theme.faint, 1));
        for (qsizetype corner = 0; corner < 4; ++corner) {
            painter.drawLine(lifted(corners[corner], bottom, project), lifted(corners[corner], top, project));
            for (const Instant level : {bottom, top})
                painter.drawLine(lifted(corners[corner], level, project), lifted(corners[corner + 1], level, project));
        }
        painter.setFont(viewFont(10));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(lifted({floorPixels / 2, -30}, bottom, project), QSizeF()),
                         Qt::AlignCenter | Qt::TextDontClip, Tr::tr("N"));
        const QPointF leftmost =
            std::ranges::min(corners, {}, [&](QPointF corner) { return project.floor.map(corner).x(); });
        const CalendarStep tick(18 * double(top - bottom) / microsPerSecond / std::max(project.height, 1.0));
        for (Instant time = tick.floor(bottom, clock); time <= top; time = tick.next(time, clock))
            if (time >= bottom)
                painter.drawText(QRectF(lifted(leftmost, time, project) - QPointF(smallGap, 0), QSizeF()),
                                 Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                                 isFolded ? timeOfDayText(int(time / microsPerSecond)) : tick.tickText(time, clock));
    }
};

} // namespace

std::shared_ptr<View> spaceTimeCube(const ViewContext& context) {
    const EntryInfo& entry = context.entry.info;
    Selection selection = context.focus.selection();
    std::ranges::sort(selection.people, {}, [&](const QString& id) { return context.disclosure.person(id); });
    auto cube = std::make_shared<CubeView>();
    cube->paths = pathsIn(context.numbers()[cubeVertices], selection.people);
    if (cube->paths.empty())
        throw Error(Tr::tr("The selection holds no position."));
    std::vector<Point> points;
    std::tie(cube->bottom, cube->top) = std::pair(INT64_MAX, INT64_MIN);
    for (const CubePath& path : cube->paths) {
        std::ranges::transform(path.vertices, std::back_inserter(points), &CubeVertex::point);
        cube->bottom = std::min(cube->bottom, path.vertices.front().time);
        cube->top = std::max(cube->top, path.vertices.back().time + microsPerSecond);
    }
    cube->clock = Clock(entry.zone);
    cube->isFolded = cube->top - cube->bottom > 2 * microsPerDay;
    if (cube->isFolded) {
        cube->paths = foldedByDay(cube->paths, std::exchange(cube->clock, Clock()));
        std::tie(cube->bottom, cube->top) = std::pair(0, microsPerDay);
    }
    cube->floor = makeBaseMap(context.library);
    cube->floor->frame(points, 0.7);
    cube->floor->extent = cube->floor->fitted(cube->floor->extent, {1, 1});
    cube->title = Tr::tr("Space-time cube");
    const double kilometres =
        cube->floor->extent.width() * equatorMetres / 1000 *
        std::cos(fromMercator({0, cube->floor->extent.center().y()}).lat * std::numbers::pi / 180);
    cube->subtitle = context.describe(selection) + " · " +
                     Tr::tr("%1 km across").arg(kilometres, 0, 'f', kilometres < 10 ? 1 : 0) +
                     (cube->isFolded ? " · " + Tr::tr("All days on one axis") : QString());
    cube->needsSubtitle = true;
    cube->note = Tr::tr("Time runs upward. Thick lines are stays.");
    for (const QString& id : std::as_const(selection.people))
        cube->legend.emplace_back(seriesInk(cube->legend.size()), context.disclosure.person(id), true);
    return cube;
}

} // namespace wayglass
