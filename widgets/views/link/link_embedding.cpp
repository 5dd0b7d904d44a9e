#include "core/base/tr.h"
#include "core/tasks/link_review.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"
#include "widgets/views/link/link_result.h"
#include "widgets/views/link/link_views.h"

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

} // namespace

std::shared_ptr<View> linkEmbedding(const ViewContext& context) {
    const EntryPtr entry = context.library.load(context.entry.info);
    const Table& people = entry->table("people");
    auto view = std::make_shared<Embedding>();
    std::array<QHash<QString, Point>, 2> pointOf;
    for (Row row = 0; row < people.rowCount(); ++row) {
        const int side = people["side"].label(row) == "b";
        const Point point = Point{people["x"].reals[row], -people["y"].reals[row]} * 1e-4;
        pointOf[side].insert(people["person"].label(row), point);
        view->people.marks.push_back({point, people.rowCount() > 500 ? 2.2 : 3.2, sideInk(side)});
    }
    view->people.describe = [entry, disclosure = context.disclosure](std::size_t row) {
        const Table& table = entry->table("people");
        const QString id = table["person"].label(row);
        return Hit{disclosure.person(id) + " · " + sideTitle(entry->info, table["side"].label(row) == "b") + '\n' +
                       Tr::tr("Records: %1. Days: %2.")
                           .arg(countText(table["records"].integers[row]), countText(table["days"].integers[row])),
                   [id](Focus& focus) { focus.people = {id}; }};
    };
    const Table matches =
        LinkReview(context.library.project()).reviewedPairs(*entry, thresholdIn(context.focus, entry->info));
    for (Row row = 0; row < matches.rowCount(); ++row)
        if (Decision(matches["decision"].codes[row]) != Decision::Rejected)
            view->joins.lines.push_back(
                {{pointOf[0][matches["a"].label(row)], pointOf[1][matches["b"].label(row)]}, Ink::Muted, 1, 0.8});
    if (const auto result = LinkResult::of(context.library, entry->info);
        result->candidateFor(context.focus.people) != noCode) {
        const QStringList pair = result->pairFor(context.focus.people);
        for (const int side : {0, 1}) {
            const QString name = context.disclosure.person(pair[side]);
            view->selected.marks.push_back({pointOf[side][pair[side]], 6, sideInk(side), name, {name}});
        }
        view->joins.lines.push_back({view->selected.points(), Ink::Text, 2});
    }
    view->extent = boundsOf(coreOf(view->people.points()), 0.1, 1e-4);
    view->title = Tr::tr("People near their candidates");
    view->subtitle = Tr::tr("Nearness stands for likeness; the axes mean nothing.");
    view->needsSubtitle = true;
    view->legend = {{sideInk(0), sideTitle(entry->info, 0)},
                    {sideInk(1), sideTitle(entry->info, 1)},
                    {Ink::Muted, Tr::tr("Match"), true}};
    return view;
}

} // namespace wayglass
