#include "widgets/views/behaviour/embedding_view.h"

#include "core/base/tr.h"
#include "core/views/behaviour/cluster_numbers.h"
#include "core/views/behaviour/habit_result.h"
#include "widgets/common/label_placer.h"
#include "widgets/views/behaviour/habit_words.h"

#include <QPainter>

namespace wayglass {

namespace {

constexpr double dotReach = 7;
constexpr std::size_t mostNamedDots = 5;

struct HabitDot {
    /// In the result's table `people`.
    Row person = 0;
    Point position;
};

struct DottedCluster : ShownCluster {
    Point middle() const {
        std::vector<double> xs;
        std::vector<double> ys;
        for (const HabitDot& dot : dots) {
            xs.push_back(dot.position.x);
            ys.push_back(dot.position.y);
        }
        return {median(std::move(xs)), median(std::move(ys))};
    }

    std::vector<HabitDot> dots;
    std::vector<HabitDot> selected;
};

class PeopleScatter : public View {
public:
    explicit PeopleScatter(const ViewContext& context)
        : m_result(HabitResult::of(context.library, context.entry.info)), m_disclosure(context.disclosure) {
        const Table& dots = context.numbers()[habitDots];
        const std::vector<double>& xs = dots[habitDots.x];
        const std::vector<double>& ys = dots[habitDots.y];
        const std::vector<std::int64_t>& clusters = dots[habitDots.cluster];
        const std::vector<std::int64_t>& marks = dots[habitDots.isSelected];
        const Ragged<Row> members =
            groupIndices(clusters.size(), m_result->clusterCount(), [&](std::size_t row) { return clusters[row] - 1; });
        std::vector<Point> positions;
        for (const ShownCluster& shown : shownClusters(context)) {
            DottedCluster& cluster = m_clusters.emplace_back(shown);
            for (const Row row : members[shown.index]) {
                positions.push_back({xs[row], -ys[row]});
                cluster.dots.emplace_back(row, positions.back());
                if (marks[row] != 0)
                    cluster.selected.push_back(cluster.dots.back());
            }
            m_selectedCount += cluster.selected.size();
            const QString words = shown.name.isEmpty() ? " · " + shown.description : QString();
            legend.emplace_back(seriesInk(shown.index), markedIfWeak(shown.title() + words, shown));
        }
        m_radius = std::clamp(90 / std::sqrt(std::max<std::size_t>(positions.size(), 1)), 1.0, 4.5);
        extent = boundsOf(positions, 0.09, 1);
        zoom = Zoom::Both;
        gesture = Gesture::PanOrLasso;
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const bool areFew = m_selectedCount <= mostNamedDots;
        const double opacity = m_selectedCount == 0 ? 0.7 : areFew ? 0.35 : 0.16;
        painter.setPen(Qt::NoPen);
        for (const DottedCluster& cluster : m_clusters) {
            canvas.progress.check();
            painter.setBrush(canvas.theme->color(seriesInk(cluster.index), opacity));
            paintDots(painter, canvas, cluster.dots, m_radius);
        }
        painter.setPen(areFew ? QPen(canvas.theme->text, 1.5) : QPen(Qt::NoPen));
        for (const DottedCluster& cluster : m_clusters) {
            painter.setBrush(canvas.theme->color(seriesInk(cluster.index)));
            paintDots(painter, canvas, cluster.selected, areFew ? 5 : m_radius);
        }
        LabelPlacer labels(painter, canvas);
        for (const DottedCluster& cluster : m_clusters)
            for (const HabitDot& dot : std::span(cluster.selected).first(areFew ? cluster.selected.size() : 0))
                labels.place(m_disclosure.person(m_result->idOf(dot.person)), canvas.toScreen(dot.position), 6,
                             canvas.theme->text);
        for (const DottedCluster& cluster : m_clusters)
            labels.place(cluster.title(), canvas.toScreen(cluster.middle()), 0.1, canvas.theme->text, true);
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const DottedCluster* owner = nullptr;
        Row person = 0;
        double nearest = dotReach;
        for (const DottedCluster& cluster : m_clusters) {
            for (const HabitDot& dot : cluster.dots) {
                const double distance = QLineF(position, canvas.toScreen(dot.position)).length();
                if (distance >= nearest)
                    continue;
                nearest = distance;
                owner = &cluster;
                person = dot.person;
            }
        }
        if (!owner)
            return {.select = selectPeople({})};
        const QStringList lines{m_disclosure.person(m_result->idOf(person)), m_result->describePerson(person),
                                Tr::tr("Cluster %1").arg(owner->title())};
        return {lines.join('\n'), selectPeople({m_result->idOf(person)})};
    }

    Selector brush(const QPolygonF& path, const Canvas& canvas) const override {
        const QRectF bounds = path.boundingRect();
        std::vector<Row> people;
        for (const DottedCluster& cluster : m_clusters)
            for (const HabitDot& dot : cluster.dots)
                if (const QPointF spot = canvas.toScreen(dot.position);
                    bounds.contains(spot) && path.containsPoint(spot, Qt::WindingFill))
                    people.push_back(dot.person);
        std::ranges::sort(people);
        return selectPeople(m_result->idsOf(people));
    }

private:
    static void paintDots(QPainter& painter, const Canvas& canvas, const std::vector<HabitDot>& dots, double radius) {
        for (const HabitDot& dot : dots)
            if (const QPointF spot = canvas.toScreen(dot.position); canvas.area.contains(spot))
                painter.drawEllipse(spot, radius, radius);
    }

    std::shared_ptr<const HabitResult> m_result;
    Disclosure m_disclosure;
    std::vector<DottedCluster> m_clusters;
    std::size_t m_selectedCount = 0;
    double m_radius = 1;
};

} // namespace

std::shared_ptr<View> embeddingView(const ViewContext& context) {
    auto view = std::make_shared<PeopleScatter>(context);
    view->title = Tr::tr("People by habit");
    view->subtitle = Tr::tr("Each dot is a person, drawn near those with like habits. Wide gaps have no scale.");
    view->needsSubtitle = true;
    return view;
}

std::shared_ptr<View> eigenvectorView(const ViewContext& context) {
    auto view = std::make_shared<PeopleScatter>(context);
    view->title = Tr::tr("People by eigenvector");
    view->subtitle =
        Tr::tr("The second eigenvector runs across and the third up. A clear cluster shrinks to a spot or a ray.");
    view->needsSubtitle = true;
    return view;
}

} // namespace wayglass
