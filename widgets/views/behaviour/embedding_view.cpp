#include "widgets/views/behaviour/embedding_view.h"

#include "core/base/tr.h"
#include "widgets/common/label_placer.h"
#include "widgets/views/behaviour/habit_result.h"

#include <QPainter>

namespace wayglass {

namespace {

constexpr double dotReach = 7;
constexpr std::size_t mostNamedDots = 5;

class PeopleScatter : public View {
public:
    PeopleScatter(const ViewContext& context, const char* across, const char* up)
        : m_result(HabitResult::of(context.library, context.entry.info)),
          m_names(clusterNamesOf(context.library, context.entry.info)), m_disclosure(context.disclosure),
          m_selected(m_result->rowsOf(context.focus.people)) {
        const Column& xs = m_result->people()[across];
        const Column& ys = m_result->people()[up];
        for (Row person = 0; person < xs.size(); ++person)
            m_positions.push_back({xs.reals[person], -ys.reals[person]});
        for (int cluster = 0; cluster < m_result->clusterCount(); ++cluster) {
            if (!m_result->shows(cluster, context.smallestGroup))
                continue;
            m_clusters.push_back(cluster);
            const QString words = m_names.nameOf(cluster).isEmpty()
                                      ? " · " + m_result->describe(m_result->clusters(), cluster)
                                      : QString();
            legend.emplace_back(seriesInk(cluster),
                                m_names.titleOf(cluster) + words +
                                    (m_result->isWeak(cluster) ? " · " + Tr::tr("weak") : QString()));
        }
        note = context.withheldNote();
        extent = boundsOf(m_positions, 0.09, 1);
        zoom = Zoom::Both;
        gesture = Gesture::PanOrLasso;
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const double radius = std::clamp(90 / std::sqrt(m_positions.size()), 1.0, 4.5);
        painter.setPen(Qt::NoPen);
        for (const int cluster : m_clusters) {
            canvas.progress.check();
            painter.setBrush(canvas.theme->color(seriesInk(cluster), m_selected.size() > mostNamedDots ? 0.16
                                                                     : m_selected.empty()              ? 0.7
                                                                                                       : 0.35));
            for (const Row person : m_result->membersOf(cluster))
                paintDot(painter, canvas, person, radius);
        }
        const bool areFew = m_selected.size() <= mostNamedDots;
        painter.setPen(areFew ? QPen(canvas.theme->text, 1.5) : QPen(Qt::NoPen));
        for (const Row person : m_selected) {
            painter.setBrush(canvas.theme->color(seriesInk(m_result->clusterOf(person))));
            paintDot(painter, canvas, person, areFew ? 5 : radius);
        }
        LabelPlacer labels(painter, canvas);
        for (const Row person : std::span(m_selected).first(areFew ? m_selected.size() : 0))
            labels.place(m_disclosure.person(m_result->idOf(person)), canvas.toScreen(m_positions[person]), 6,
                         canvas.theme->text);
        for (const int cluster : m_clusters)
            labels.place(m_names.titleOf(cluster), canvas.toScreen(middleOf(cluster)), 0.1, canvas.theme->text, true);
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const auto distance = [&](Row person) {
            return QLineF(position, canvas.toScreen(m_positions[person])).length();
        };
        const Row person = std::ranges::min(indicesBelow(m_positions.size()), {}, distance);
        if (distance(person) > dotReach)
            return {.select = selectPeople({})};
        return {QStringList{m_disclosure.person(m_result->idOf(person)), m_result->describe(m_result->people(), person),
                            Tr::tr("Cluster %1").arg(m_names.titleOf(m_result->clusterOf(person)))}
                    .join('\n'),
                selectPeople({m_result->idOf(person)})};
    }

    Selector brush(const QPolygonF& path, const Canvas& canvas) const override {
        const QRectF bounds = path.boundingRect();
        QStringList ids;
        for (Row person = 0; person < m_positions.size(); ++person)
            if (const QPointF dot = canvas.toScreen(m_positions[person]);
                bounds.contains(dot) && path.containsPoint(dot, Qt::WindingFill))
                ids << m_result->idOf(person);
        return selectPeople(ids);
    }

private:
    void paintDot(QPainter& painter, const Canvas& canvas, Row person, double radius) const {
        if (const QPointF dot = canvas.toScreen(m_positions[person]); canvas.area.contains(dot))
            painter.drawEllipse(dot, radius, radius);
    }

    Point middleOf(int cluster) const {
        std::vector<double> xs;
        std::vector<double> ys;
        for (const Row person : m_result->membersOf(cluster)) {
            xs.push_back(m_positions[person].x);
            ys.push_back(m_positions[person].y);
        }
        return {median(std::move(xs)), median(std::move(ys))};
    }

    std::shared_ptr<const HabitResult> m_result;
    ClusterNames m_names;
    Disclosure m_disclosure;
    std::vector<Row> m_selected;
    std::vector<Point> m_positions;
    std::vector<int> m_clusters;
};

} // namespace

std::shared_ptr<View> embeddingView(const ViewContext& context) {
    auto view = std::make_shared<PeopleScatter>(context, "x", "y");
    view->title = Tr::tr("People by habit");
    view->subtitle = Tr::tr("Each dot is a person, drawn near those with like habits. Wide gaps have no scale.");
    view->needsSubtitle = true;
    return view;
}

std::shared_ptr<View> eigenvectorView(const ViewContext& context) {
    auto view = std::make_shared<PeopleScatter>(context, "eigenvector_2", "eigenvector_3");
    view->title = Tr::tr("People by eigenvector");
    view->subtitle =
        Tr::tr("The second eigenvector runs across and the third up. A clear cluster shrinks to a spot or a ray.");
    view->needsSubtitle = true;
    return view;
}

} // namespace wayglass
