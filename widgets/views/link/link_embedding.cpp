#include "core/base/tr.h"
#include "core/tasks/link_review.h"
#include "core/views/link/link_chart_numbers.h"
#include "core/views/link/link_result.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"
#include "widgets/views/link/link_views.h"
#include "widgets/views/link/link_wording.h"

#include <QPainter>

namespace wayglass {

namespace {

/// The map's lines and marks on a plane without geography. Its world lies well inside the unit square, since those
/// layers wrap around at its edges.
class Embedding : public View {
public:
    Embedding() { zoom = Zoom::Both; }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        LabelPlacer labels(painter, canvas);
        joins.paint(painter, canvas);
        people.paint(painter, canvas);
        selected.paint(painter, canvas);
        selected.paintLabels(painter, labels, canvas);
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const Hit found = selected.hit(position, canvas);
        return found.tooltip.isEmpty() ? people.hit(position, canvas) : found;
    }

    LineLayer joins;
    MarkLayer people;
    MarkLayer selected;
};

/// Without the farthest fiftieth: people who are nobody's candidate stay wherever they started.
std::vector<Point> coreOf(std::vector<Point> points) {
    const Point centre = std::ranges::fold_left(points, Point(), std::plus()) * (1 / double(points.size()));
    std::ranges::sort(points, {}, [&](Point point) { return length(point - centre); });
    points.resize(points.size() - points.size() / 50);
    return points;
}

/// By side and person.
using EmbeddedPoints = std::array<QHash<QString, Point>, 2>;

EmbeddedPoints addEmbeddedPeople(Embedding& view, const ViewContext& context) {
    const auto& schema = linkSchema.people;
    const Table& people = context.numbers()[schema];
    const EnumColumn<int> sides = people[schema.side];
    EmbeddedPoints points;
    for (Row row = 0; row < people.rowCount(); ++row) {
        const Point point = Point{people[schema.x][row], -people[schema.y][row]} * 1e-4;
        points[sides[row]].insert(people[schema.person].label(row), point);
        view.people.marks.push_back({point, people.rowCount() > 500 ? 2.2 : 3.2, sideInk(sides[row])});
    }
    view.people.describe = [people, info = context.entry.info, disclosure = context.disclosure](std::size_t row) {
        const QString id = people[schema.person].label(row);
        return Hit{disclosure.person(id) + " · " + sideTitle(info, people[schema.side][row]) + '\n' +
                       Tr::tr("Records: %1. Days: %2.")
                           .arg(countText(people[schema.records][row]), countText(people[schema.days][row])),
                   [id](Focus& focus) { focus.people = {id}; }};
    };
    return points;
}

void markSelectedPeople(Embedding& view, const ViewContext& context, const EmbeddedPoints& points) {
    const Table& marked = context.numbers()[markedLinkPeople];
    const EnumColumn<int> sides = marked[markedLinkPeople.side];
    for (Row row = 0; row < marked.rowCount(); ++row) {
        const QString id = marked[markedLinkPeople.person].label(row);
        const QString name = context.disclosure.person(id);
        view.selected.marks.push_back({points[sides[row]][id], 6, sideInk(sides[row]), name, {name}});
    }
    if (selectsPair(context.focus) && marked.rowCount() == 2 && sides[0] != sides[1])
        view.joins.lines.push_back({view.selected.points(), Ink::Text, 2});
}

} // namespace

std::shared_ptr<View> linkEmbedding(const ViewContext& context) {
    auto view = std::make_shared<Embedding>();
    const EmbeddedPoints points = addEmbeddedPeople(*view, context);
    const Table& matches = context.numbers()[reviewedPairsTable];
    for (Row row = 0; row < matches.rowCount(); ++row) {
        const Point first = points[0][matches[reviewedPairsTable.a].label(row)];
        const Point second = points[1][matches[reviewedPairsTable.b].label(row)];
        view->joins.lines.push_back({{first, second}, Ink::Muted, 1, 0.8});
    }
    markSelectedPeople(*view, context, points);

    view->extent = boundsOf(coreOf(view->people.points()), 0.1, 1e-4);
    view->title = Tr::tr("People near their candidates");
    view->subtitle = Tr::tr("Nearness stands for likeness; the axes mean nothing.");
    view->needsSubtitle = true;
    view->legend = {{sideInk(0), sideTitle(context.entry.info, 0)},
                    {sideInk(1), sideTitle(context.entry.info, 1)},
                    {Ink::Muted, Tr::tr("Match"), true}};
    return view;
}

} // namespace wayglass
