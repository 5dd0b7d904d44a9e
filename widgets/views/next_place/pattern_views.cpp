#include "widgets/views/next_place/pattern_views.h"

#include "core/analysis/places/place_categories.h"
#include "core/base/tr.h"
#include "core/views/next_place/moment.h"
#include "core/views/next_place/pattern_numbers.h"
#include "widgets/panels/selectors.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QSet>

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

Ink inkOfBearing(PatternBearing bearing) {
    if (bearing == PatternBearing::Matches)
        return Ink::Accent;
    return bearing == PatternBearing::Follows ? Ink::Alert : Ink::Muted;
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
            const bool isSelected = selected.contains(ids[leaf]);
            const double radius = isSelected ? 5 : std::min(2.5, plot.area.width() / double(names.size()) / 2);
            painter.setBrush(canvas.theme->color(isSelected ? Ink::Text : seriesInk(nodes[leaf].group)));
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
    QSet<QString> selected;
    std::vector<Merge> merges;
    std::vector<Node> nodes;

private:
    Canvas plotOn(const Canvas& canvas) const {
        return {canvas.area.adjusted(38, gap, -wideGap, -gap), {-0.5, 0, double(names.size()), 1}};
    }
};

} // namespace

std::shared_ptr<View> patternTrees(const ViewContext& context) {
    const auto& schema = listedPatterns;
    const Table& patterns = context.numbers()[schema];
    const EnumColumn<PatternKind> kinds = patterns[schema.tree];
    const EnumColumn<PatternBearing> bearings = patterns[schema.bearing];
    auto view = std::make_shared<PatternTreesView>();
    bool isPathMatched = false;
    for (Row row = 0; row < patterns.rowCount(); ++row) {
        const QString text = kinds[row] == PatternKind::Places ? patterns[schema.place].label(row)
                                                               : categoryTitle(patterns[schema.category].label(row));
        view->trees[int(kinds[row])].emplace_back(int(patterns[schema.depth][row]), text, patterns[schema.support][row],
                                                  inkOfBearing(bearings[row]));
        isPathMatched |= bearings[row] == PatternBearing::Matches;
    }
    const PathMoment moment(context.library, context.entry.info, context.focus);
    view->headings = {Tr::tr("Places of their group"), Tr::tr("Their own categories")};
    view->title = Tr::tr("Pattern trees");
    view->subtitle = context.disclosure.person(context.focus.people.first()) + " · " + moment.timeText() +
                     (isPathMatched ? QString() : " · " + Tr::tr("No pattern matches the path"));
    view->needsSubtitle = true;
    view->legend = {{Ink::Accent, Tr::tr("Matches the path")},
                    {Ink::Alert, Tr::tr("What follows it")},
                    {Ink::Faint, Tr::tr("Other patterns; bars show the share of days")}};
    return view;
}

std::shared_ptr<View> similarPeople(const ViewContext& context) {
    auto view = std::make_shared<DendrogramView>();
    const Table& merges = context.numbers()[hierarchyMerges];
    for (Row row = 0; row < merges.rowCount(); ++row)
        view->merges.emplace_back(std::uint32_t(merges[hierarchyMerges.a][row]),
                                  std::uint32_t(merges[hierarchyMerges.b][row]),
                                  merges[hierarchyMerges.similarity][row]);
    const Table& people = context.numbers()[hierarchyPeople];
    for (Row row = 0; row < people.rowCount(); ++row) {
        view->ids << people[hierarchyPeople.person].label(row);
        view->names << context.disclosure.person(view->ids.last());
        view->nodes.push_back({.group = int(people[hierarchyPeople.group][row] - 1)});
    }
    view->nodes.resize(view->nodes.size() + view->merges.size());
    view->layOut(std::uint32_t(view->nodes.size() - 1), 0);
    view->selected = {context.focus.people.begin(), context.focus.people.end()};
    view->title = Tr::tr("Similar people");
    view->subtitle = Tr::tr("%1 people by the similarity of their patterns, from 0 to 1. Colours are groups.")
                         .arg(countText(view->names.size()));
    view->needsSubtitle = true;
    return view;
}

} // namespace wayglass
