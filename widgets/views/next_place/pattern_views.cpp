#include "widgets/views/next_place/pattern_views.h"

#include "core/analysis/places/place_categories.h"
#include "core/base/tr.h"
#include "widgets/panels/selectors.h"
#include "widgets/views/next_place/moment.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

namespace {

class PatternTreesView : public View {
public:
    struct Line {
        int depth;
        QString text;
        double support;
        Ink ink;
    };

    void paint(QPainter& painter, const Canvas& canvas) const override {
        for (std::size_t tree = 0; tree < trees.size(); ++tree) {
            const QRectF head = boxOf(tree, -1, canvas);
            painter.setFont(viewFont(10, true));
            painter.setPen(canvas.theme->text);
            painter.drawText(head, Qt::AlignVCenter, headings[tree]);
            painter.setFont(viewFont(10));
            std::vector<double> parents(1, head.bottom());
            for (int index = 0; const Line& line : trees[tree]) {
                const QRectF box = boxOf(tree, index++, canvas).adjusted(14 * line.depth, 0, 0, 0);
                painter.setPen(QPen(canvas.theme->color(line.ink == Ink::Muted ? Ink::Faint : line.ink), 1));
                parents.resize(line.depth + 1);
                if (line.depth > 0)
                    painter.drawPolyline(QPolygonF{{box.left() - 9, parents.back()},
                                                   {box.left() - 9, box.center().y()},
                                                   {box.left() - 2, box.center().y()}});
                parents.push_back(box.bottom());
                painter.fillRect(QRectF(box.right() - 76, box.center().y() - 3, 44 * line.support, 6),
                                 canvas.theme->color(line.ink == Ink::Muted ? Ink::Faint : line.ink));
                painter.setPen(canvas.theme->color(line.ink == Ink::Muted ? Ink::Text : line.ink));
                painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip,
                                 QFontMetricsF(painter.font()).elidedText(line.text, Qt::ElideRight, box.width() - 80));
                painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, percentText(line.support));
            }
        }
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        for (std::size_t tree = 0; tree < trees.size(); ++tree)
            for (int index = 0; const Line& line : trees[tree])
                if (boxOf(tree, index++, canvas).contains(position))
                    return {line.text + '\n' +
                            Tr::tr("The pattern up to here occurs on %1 of days.").arg(percentText(line.support))};
        return {};
    }

    std::array<QString, 2> headings;
    std::array<std::vector<Line>, 2> trees;

private:
    QRectF boxOf(std::size_t tree, int line, const Canvas& canvas) const {
        const double height =
            std::min(canvas.area.height() / double(std::max(trees[0].size(), trees[1].size()) + 1), 22.0);
        return {canvas.area.left() + wideGap + double(tree) * canvas.area.width() / 2,
                canvas.area.top() + (line + 1) * height, canvas.area.width() / 2 - 2 * wideGap, height};
    }
};

/// The lit branch with its continuations, and around it the best supported of the rest.
void listTree(const PatternTree& tree, const PatternTree::Node& node, int depth,
              std::optional<std::span<const Code>> lit, const std::function<QString(Code)>& nameOf,
              std::vector<PatternTreesView::Line>& lines) {
    const bool isContinued = lit && lit->empty() && depth > 0;
    int room = isContinued ? 4 : depth == 0 ? 3 : lit ? 1 : depth < 2 ? 2 : 0;
    for (const std::uint32_t index : node.children) {
        const PatternTree::Node& child = tree[index];
        const bool isLit = lit && !lit->empty() && lit->front() == child.item;
        if (!isLit && room-- <= 0)
            continue;
        lines.emplace_back(depth, nameOf(child.item), child.support,
                           isLit         ? Ink::Accent
                           : isContinued ? Ink::Alert
                                         : Ink::Muted);
        listTree(tree, child, depth + 1, isLit ? std::optional(lit->subspan(1)) : std::nullopt, nameOf, lines);
    }
}

class DendrogramView : public View {
public:
    struct Node {
        Point at;
        /// -1 above the cut.
        int group = -1;
    };

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const Canvas plot = plotOn(canvas);
        for (std::size_t merge = 0; merge < merges.size(); ++merge) {
            const Node& top = nodes[names.size() + merge];
            const Point a = nodes[merges[merge].a].at;
            const Point b = nodes[merges[merge].b].at;
            painter.setPen(QPen(canvas.theme->color(top.group < 0 ? Ink::Muted : seriesInk(top.group)),
                                top.group < 0 ? 0.8 : 1.5));
            painter.drawPolyline(QPolygonF{plot.toScreen(a), plot.toScreen({a.x, top.at.y}),
                                           plot.toScreen({b.x, top.at.y}), plot.toScreen(b)});
        }
        painter.setPen(Qt::NoPen);
        for (qsizetype leaf = 0; leaf < names.size(); ++leaf) {
            const double radius =
                ids[leaf] == selected ? 5 : std::min(2.5, plot.area.width() / double(names.size()) / 2);
            painter.setBrush(canvas.theme->color(ids[leaf] == selected ? Ink::Text : seriesInk(nodes[leaf].group)));
            painter.drawEllipse(plot.toScreen(nodes[leaf].at), radius, radius);
        }
        painter.setFont(viewFont(10));
        painter.setPen(canvas.theme->muted);
        for (const double similarity : {0.0, 0.5, 1.0})
            painter.drawText(QRectF(canvas.area.left(), plot.toScreen({0, similarity}).y(), 30, 0),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QString::number(similarity));
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const double x = plotOn(canvas).toWorld(position).x;
        for (qsizetype leaf = 0; leaf < names.size(); ++leaf)
            if (std::abs(nodes[leaf].at.x - x) <= 0.5)
                return {names[leaf], personSelector(ids[leaf])};
        return {};
    }

    /// Returns the next free position along the bottom.
    double layOut(std::uint32_t node, double x) {
        if (node < names.size()) {
            nodes[node].at = {x, 1};
            return x + 1;
        }
        const Merge& merge = merges[node - names.size()];
        x = layOut(merge.b, layOut(merge.a, x));
        nodes[node] = {{(nodes[merge.a].at.x + nodes[merge.b].at.x) / 2, merge.similarity},
                       nodes[merge.a].group == nodes[merge.b].group ? nodes[merge.a].group : -1};
        return x;
    }

    QStringList ids;
    QStringList names;
    QString selected;
    std::vector<Merge> merges;
    std::vector<Node> nodes;

private:
    Canvas plotOn(const Canvas& canvas) const {
        return {canvas.area.adjusted(38, gap, -wideGap, -gap), {-0.5, 0, double(names.size()), 1}};
    }
};

} // namespace

std::shared_ptr<View> patternTrees(const ViewContext& context) {
    const PathMoment moment(context.library, context.entry.info, context.focus);
    if (moment.person == noCode)
        throw UsageError(Tr::tr("Select a person (--person)."));
    const NextPlaceModel& model = *moment.model;
    std::array<Sequence, 2> lit;
    for (const Stop& stop : std::span(moment.path)
                                .last(SemanticPredictor(model.histories, model.patterns, model.settings)
                                          .matchedStops(moment.person, moment.path))) {
        lit[0].push_back(stop.site);
        lit[1].push_back(stop.category);
    }
    auto view = std::make_shared<PatternTreesView>();
    const PatternTree& places = model.patterns->ofGroup[model.patterns->groupOf[moment.person]];
    const PatternTree& categories = model.patterns->ofPerson[moment.person];
    listTree(places, places.root(), 0, lit[0], [&](Code site) { return moment.site(site).name; }, view->trees[0]);
    listTree(
        categories, categories.root(), 0, lit[1],
        [&](Code category) { return categoryTitle(model.histories.categories[category]); }, view->trees[1]);
    view->headings = {Tr::tr("Places of their group"), Tr::tr("Their own categories")};
    view->title = Tr::tr("Pattern trees");
    view->subtitle = context.disclosure.person(context.focus.people.first()) + " · " + moment.timeText() +
                     (lit[0].empty() ? " · " + Tr::tr("No pattern matches the path") : QString());
    view->needsSubtitle = true;
    view->legend = {{Ink::Accent, Tr::tr("Matches the path")},
                    {Ink::Alert, Tr::tr("What follows it")},
                    {Ink::Faint, Tr::tr("Other patterns; bars show the share of days")}};
    return view;
}

std::shared_ptr<View> similarPeople(const ViewContext& context) {
    const auto model = modelOf(context.library, context.entry.info);
    const Patterns& patterns = *model->patterns;
    auto view = std::make_shared<DendrogramView>();
    view->merges = patterns.merges;
    for (const Code person : patterns.merged) {
        view->ids << model->histories.people[person];
        view->names << context.disclosure.person(view->ids.last());
        view->nodes.push_back({.group = patterns.groupOf[person]});
    }
    view->nodes.resize(view->nodes.size() + view->merges.size());
    view->layOut(std::uint32_t(view->nodes.size() - 1), 0);
    view->selected = context.focus.people.value(0);
    view->title = Tr::tr("Similar people");
    view->subtitle = Tr::tr("%1 people by the similarity of their patterns, from 0 to 1. Colours are groups.")
                         .arg(countText(view->names.size()));
    view->needsSubtitle = true;
    return view;
}

} // namespace wayglass
