#include "widgets/views/behaviour/habit_matrices.h"

#include "core/analysis/behaviour/cluster_measures.h"
#include "core/base/tr.h"
#include "core/views/behaviour/chain_numbers.h"
#include "core/views/behaviour/cluster_numbers.h"
#include "core/views/behaviour/habit_result.h"
#include "widgets/charts/matrix_view.h"
#include "widgets/views/behaviour/habit_words.h"

#include <QPainter>
#include <QPainterPath>

namespace wayglass {

namespace {

class SimilarityMatrix : public View {
public:
    explicit SimilarityMatrix(const ViewContext& context) : m_disclosure(context.disclosure) {
        const std::vector<ShownCluster> clusters = shownClusters(context);
        const Table& people = context.numbers()[comparedPeople];
        std::vector<Row> kept;
        for (Row row = 0; row < people.rowCount(); ++row) {
            const auto cluster = int(people[comparedPeople.cluster][row] - 1);
            if (!std::ranges::contains(clusters, cluster, &ShownCluster::index))
                continue;
            kept.push_back(row);
            m_people << people[comparedPeople.person].label(row);
            m_inks.push_back(seriesInk(cluster));
            m_isSelected.push_back(people[comparedPeople.isSelected][row] != 0);
        }
        const std::vector<double>& values = context.numbers()[behaviourSchema.similarity.similarity];
        for (const Row row : kept)
            for (const Row column : kept)
                m_values.push_back(values[row * people.rowCount() + column]);
        qint64 inClusters = 0;
        for (const ShownCluster& cluster : clusters) {
            legend.emplace_back(seriesInk(cluster.index), cluster.title());
            inClusters += cluster.people;
        }
        subtitle = Tr::tr("%1 of %2 people, by cluster and from its most typical to its least.")
                       .arg(countText(count()), countText(inClusters));
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        if (m_people.empty())
            return;
        const QRectF grid = gridOn(canvas);
        const double cell = grid.width() / count();
        painter.setRenderHint(QPainter::Antialiasing, false);
        paintCells(painter, grid, *canvas.theme);
        for (int index = 0; index < count(); ++index) {
            const QColor color = canvas.theme->color(m_inks[index]);
            painter.fillRect(QRectF(grid.left() + index * cell, grid.top() - 7, cell, 5), color);
            painter.fillRect(QRectF(grid.left() - 7, grid.top() + index * cell, 5, cell), color);
            if (m_isSelected[index])
                painter.fillRect(QRectF(grid.right() + 2, grid.top() + index * cell, 5, cell), canvas.theme->text);
        }
        painter.setRenderHint(QPainter::Antialiasing);
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        if (m_people.empty() || !gridOn(canvas).contains(position))
            return {};
        const QPoint cell = cellAt(position, canvas);
        QStringList ids{m_people[cell.y()], m_people[cell.x()]};
        const QString tooltip = m_disclosure.person(ids[0]) + " · " + m_disclosure.person(ids[1]) + '\n' +
                                Tr::tr("Similarity") + ": " + percentText(m_values[cell.y() * count() + cell.x()]);
        ids.removeDuplicates();
        return {tooltip, selectPeople(ids)};
    }

    Selector brush(const QPolygonF& path, const Canvas& canvas) const override {
        const QRect cells = QRect::span(cellAt(path.first(), canvas), cellAt(path.last(), canvas));
        return selectPeople(m_people.mid(cells.top(), cells.height()));
    }

private:
    int count() const { return int(m_people.size()); }

    /// One shape for each of a few shades keeps a vector file small.
    void paintCells(QPainter& painter, const QRectF& grid, const Theme& theme) const {
        constexpr int shades = 16;
        const double cell = grid.width() / count();
        const auto shadeAt = [&](int row, int column) { return qRound(m_values[row * count() + column] * shades); };
        std::array<QPainterPath, shades + 1> shapes;
        for (int row = 0; row < count(); ++row) {
            for (int start = 0, end = 1; end <= count(); ++end) {
                if (end < count() && shadeAt(row, end) == shadeAt(row, start))
                    continue;
                shapes.at(shadeAt(row, start))
                    .addRect(grid.left() + start * cell, grid.top() + row * cell, (end - start) * cell, cell);
                start = end;
            }
        }
        for (int shade = 1; shade <= shades; ++shade)
            painter.fillPath(shapes[shade],
                             theme.color(rampInk(double(shade) / shades), std::min(3.0 * shade / shades, 1.0)));
    }

    static QRectF gridOn(const Canvas& canvas) {
        const double side = std::max(std::min(canvas.area.width() - wideGap, canvas.area.height()) - wideGap, 1.0);
        return {canvas.area.center().x() - side / 2, canvas.area.top() + 10, side, side};
    }

    QPoint cellAt(QPointF position, const Canvas& canvas) const {
        const QPointF cell = (position - gridOn(canvas).topLeft()) * count() / gridOn(canvas).width();
        return {std::clamp(int(cell.x()), 0, count() - 1), std::clamp(int(cell.y()), 0, count() - 1)};
    }

    Disclosure m_disclosure;
    QStringList m_people;
    std::vector<Ink> m_inks;
    std::vector<bool> m_isSelected;
    std::vector<double> m_values;
};

/// Fills in a row for each label that has a cell left, and a column for each of `clusters`.
void layOutRosterCells(MatrixView& matrix, const ViewContext& context, const std::vector<ShownCluster>& clusters) {
    const auto& schema = behaviourSchema.confusion;
    const Table& cells = context.numbers()[schema];
    const Column& labels = cells[schema.label];
    std::vector<Code> used = labels.codes;
    sortUnique(used);
    for (const Code label : used)
        matrix.rows << context.disclosure.label(labels, label);
    matrix.values.assign(used.size() * clusters.size(), notANumber);
    for (Row cell = 0; cell < cells.rowCount(); ++cell) {
        const auto cluster = std::ranges::find(clusters, cells[schema.cluster][cell] - 1, &ShownCluster::index);
        if (cluster == clusters.end())
            continue;
        const std::size_t row = std::ranges::lower_bound(used, labels.codes[cell]) - used.begin();
        matrix.values[row * clusters.size() + (cluster - clusters.begin())] = double(cells[schema.people][cell]);
    }
}

/// Empty unless every cell is shown: together with the others, the scores could give away one that is not.
QString describeAgreement(const ViewContext& context) {
    const auto& schema = behaviourSchema.agreement;
    const Table& scores = context.numbers()[schema];
    const std::vector<std::int64_t>& cells = context.numbers()[behaviourSchema.confusion.people];
    if (scores.rowCount() == 0 || std::reduce(cells.begin(), cells.end()) != scores[schema.people].front())
        return {};
    return Tr::tr("Precision %1, recall %2, adjusted Rand index %3 (0 by chance).")
        .arg(scoreText(scores[schema.precision].front()), scoreText(scores[schema.recall].front()),
             scoreText(scores[schema.adjustedRand].front()));
}

} // namespace

std::shared_ptr<View> similarityMatrix(const ViewContext& context) {
    auto view = std::make_shared<SimilarityMatrix>(context);
    view->title = Tr::tr("Similarity of habits");
    view->needsSubtitle = true;
    view->gesture = View::Gesture::Brush;
    view->legend.push_back({.ink = rampInk(0), .text = Tr::tr("Unlike to alike"), .rampTo = rampInk(1)});

    return view;
}

std::shared_ptr<View> transitionMatrix(const ViewContext& context) {
    const PooledChain chain = selectedChainIn(context.numbers()[selectedChain]);
    const QStringList names = stateNames(context);
    std::vector<Code> used = indicesBelow(chain.limit.size());
    std::erase_if(used, [&](Code state) { return chain.limit[state] == 0; });
    auto matrix = std::make_shared<MatrixView>();
    for (const Code from : used) {
        const QString number = from + 1 == names.size() ? names[from] : stateNumber(from);
        matrix->columns << number;
        matrix->rows << (names[from] == number ? number : names[from] + " · " + number);
        for (const Code to : used)
            matrix->values.push_back(chain.transitions[from * names.size() + to]);
    }
    matrix->title = Tr::tr("Transitions of %1").arg(describeChainOwners(context, used.empty()));
    matrix->rowTitle = Tr::tr("From state");
    matrix->columnTitle = Tr::tr("To state");
    matrix->cellText = [](double chance) { return chance >= 0.005 ? percentText(chance) : QString(); };
    matrix->describe = [names, used](int row, int column, double chance) {
        return describeStep(names[used[row]], names[used[column]], chance);
    };
    return matrix;
}

std::shared_ptr<View> confusionMatrix(const ViewContext& context) {
    const std::vector<ShownCluster> clusters = shownClusters(context);
    const QString rosterColumn = comparedRosterColumn(context.entry.info, context.focus);
    auto matrix = std::make_shared<MatrixView>();
    layOutRosterCells(*matrix, context, clusters);
    for (const ShownCluster& cluster : clusters)
        matrix->columns << QFontMetricsF(viewFont(10))
                               .elidedText(cluster.title(), Qt::ElideRight,
                                           std::max(400.0 / double(clusters.size()), 24.0));
    matrix->title = Tr::tr("Clusters against \"%1\"").arg(rosterColumn);
    matrix->subtitle = describeAgreement(context);
    matrix->needsSubtitle = true;
    matrix->rowTitle = rosterColumn;
    matrix->columnTitle = Tr::tr("Cluster");
    matrix->cellText = [](double people) { return people > 0 ? countText(qint64(people)) : QString(); };
    matrix->describe = [clusters, labels = matrix->rows](int row, int column, double people) {
        const QString cell = Tr::tr("Cluster %1").arg(clusters[column].title()) + '\n' + labels[row];
        return std::isnan(people) ? cell : cell + '\n' + Tr::tr("People: %1").arg(countText(qint64(people)));
    };
    if (std::ranges::any_of(clusters, &ShownCluster::isDimmed))
        matrix->isSelected = [clusters](int, int column) { return !clusters[column].isDimmed; };
    matrix->select = [clusters, result = HabitResult::of(context.library, context.entry.info)](const QRect& block) {
        return selectPeople(result->idsOf(result->membersOf(clusters[block.left()].index)));
    };
    return matrix;
}

} // namespace wayglass
