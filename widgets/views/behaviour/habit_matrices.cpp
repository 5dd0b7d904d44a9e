#include "widgets/views/behaviour/habit_matrices.h"

#include "core/analysis/behaviour/cluster_measures.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "widgets/charts/matrix_view.h"
#include "widgets/views/behaviour/habit_result.h"

#include <QPainter>
#include <QPainterPath>

namespace wayglass {

namespace {

class SimilarityMatrix : public View {
public:
    explicit SimilarityMatrix(const ViewContext& context)
        : m_result(HabitResult::of(context.library, context.entry.info)), m_disclosure(context.disclosure) {
        const Table& pairs = context.entry.table("similarity");
        const auto size = std::size_t(std::lround(std::sqrt(pairs.rowCount())));
        std::vector<std::size_t> kept;
        for (std::size_t index = 0; index < size; ++index) {
            const Row person = m_result->rowsOf({pairs["b"].label(index)}).at(0);
            if (!m_result->shows(m_result->clusterOf(person), context.smallestGroup))
                continue;
            kept.push_back(index);
            m_people.push_back(person);
            m_isSelected.push_back(context.focus.people.contains(m_result->idOf(person)));
        }
        const Column& values = pairs["similarity"];
        for (const std::size_t row : kept)
            for (const std::size_t column : kept)
                m_values.push_back(values.reals[row * size + column]);
        const ClusterNames names = clusterNamesOf(context.library, context.entry.info);
        for (int cluster = 0; cluster < m_result->clusterCount(); ++cluster)
            if (m_result->shows(cluster, context.smallestGroup))
                legend.emplace_back(seriesInk(cluster), names.titleOf(cluster));
        subtitle = Tr::tr("%1 of %2 people, by cluster and from its most typical to its least.")
                       .arg(countText(count()), countText(context.entry.info.count("people")));
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        if (m_people.empty())
            return;
        const QRectF grid = gridOn(canvas);
        const double cell = grid.width() / count();
        painter.setRenderHint(QPainter::Antialiasing, false);
        paintCells(painter, grid, *canvas.theme);
        for (int index = 0; index < count(); ++index) {
            const QColor color = canvas.theme->color(seriesInk(m_result->clusterOf(m_people[index])));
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
        QStringList ids{m_result->idOf(m_people[cell.y()]), m_result->idOf(m_people[cell.x()])};
        const QString tooltip = m_disclosure.person(ids[0]) + " · " + m_disclosure.person(ids[1]) + '\n' +
                                Tr::tr("Similarity") + ": " + percentText(m_values[cell.y() * count() + cell.x()]);
        ids.removeDuplicates();
        return {tooltip, selectPeople(ids)};
    }

    Selector brush(const QPolygonF& path, const Canvas& canvas) const override {
        const QRect cells = QRect::span(cellAt(path.first(), canvas), cellAt(path.last(), canvas));
        return selectPeople(m_result->idsOf(std::span(m_people).subspan(cells.top(), cells.height())));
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

    std::shared_ptr<const HabitResult> m_result;
    Disclosure m_disclosure;
    std::vector<Row> m_people;
    std::vector<bool> m_isSelected;
    std::vector<double> m_values;
};

Row chosenAgreement(const ViewContext& context) {
    const Column& columns = context.entry.table("agreement")["column"];
    for (Row row = 0; row < columns.size(); ++row)
        if (context.focus.colourBy == context.entry.info.inputs.value("roster") + '/' + columns.label(row))
            return row;
    for (Row row = 0; row < columns.size(); ++row)
        if (context.focus.groupBy == columns.label(row))
            return row;
    return 0;
}

} // namespace

std::shared_ptr<View> similarityMatrix(const ViewContext& context) {
    auto view = std::make_shared<SimilarityMatrix>(context);
    view->title = Tr::tr("Similarity of habits");
    view->needsSubtitle = true;
    view->gesture = View::Gesture::Brush;
    view->legend.push_back({.ink = rampInk(0), .text = Tr::tr("Unlike to alike"), .rampTo = rampInk(1)});
    view->note = context.withheldNote();
    return view;
}

std::shared_ptr<View> transitionMatrix(const ViewContext& context) {
    const auto result = HabitResult::of(context.library, context.entry.info);
    const std::vector<Row> people = result->requireRows(context.focus.people);
    const PooledChain chain = result->chainOf(people);
    const QStringList names = result->stateNames(people, context.disclosure);
    std::vector<Code> used = indicesBelow(names.size());
    std::erase_if(used, [&](Code state) { return chain.limit[state] == 0; });
    auto matrix = std::make_shared<MatrixView>();
    for (const Code from : used) {
        const QString number = from + 1 == names.size() ? names[from] : stateNumber(from);
        matrix->columns << number;
        matrix->rows << (names[from] == number ? number : names[from] + " · " + number);
        for (const Code to : used)
            matrix->values.push_back(chain.transitions[from * names.size() + to]);
    }
    matrix->title = Tr::tr("Transitions of %1").arg(context.describe({result->idsOf(people)}));
    matrix->rowTitle = Tr::tr("From state");
    matrix->columnTitle = Tr::tr("To state");
    matrix->cellText = [](double chance) { return chance >= 0.005 ? percentText(chance) : QString(); };
    matrix->describe = [names, used](int row, int column, double chance) {
        return describeStep(names[used[row]], names[used[column]], chance);
    };
    return matrix;
}

std::shared_ptr<View> confusionMatrix(const ViewContext& context) {
    const auto result = HabitResult::of(context.library, context.entry.info);
    const ClusterNames names = clusterNamesOf(context.library, context.entry.info);
    const Table& scores = context.entry.table("agreement");
    const Row chosen = chosenAgreement(context);
    const QString column = scores["column"].label(chosen);
    const Table& cells = context.entry.table("confusion");
    auto matrix = std::make_shared<MatrixView>();
    const std::vector<Row> rows = rowsWhere(cells, [&](Row row) { return cells["column"].label(row) == column; });
    const int clusters = result->clusterCount();
    const std::size_t labels = rows.size() / clusters;
    for (std::size_t label = 0; label < labels; ++label) {
        matrix->rows << context.disclosure.label(cells["label"], cells["label"].codes[rows[label]]);
        for (int cluster = 0; cluster < clusters; ++cluster) {
            const auto people = double(cells["people"].integers[rows[cluster * labels + label]]);
            matrix->values.push_back(people < context.smallestGroup ? NAN : people);
        }
    }
    for (int cluster = 0; cluster < clusters; ++cluster)
        matrix->columns << QFontMetricsF(viewFont(10))
                               .elidedText(names.titleOf(cluster), Qt::ElideRight, std::max(400.0 / clusters, 24.0));
    matrix->title = Tr::tr("Clusters against \"%1\"").arg(column);
    // Together with the cells that are shown, the scores could give away one that is not.
    if (context.smallestGroup <= 1)
        matrix->subtitle =
            Tr::tr("Precision %1, recall %2, adjusted Rand index %3 (0 by chance).")
                .arg(scoreText(scores["precision"].reals[chosen]), scoreText(scores["recall"].reals[chosen]),
                     scoreText(scores["adjusted_rand"].reals[chosen]));
    matrix->needsSubtitle = true;
    matrix->note = context.withheldNote();
    matrix->rowTitle = column;
    matrix->columnTitle = Tr::tr("Cluster");
    matrix->cellText = [](double people) { return people > 0 ? countText(qint64(people)) : QString(); };
    matrix->describe = [names, titles = matrix->rows](int label, int cluster, double people) {
        return Tr::tr("Cluster %1").arg(names.titleOf(cluster)) + '\n' + titles[label] + '\n' +
               Tr::tr("People: %1").arg(countText(qint64(people)));
    };
    matrix->select = [result](const QRect& block) {
        return selectPeople(result->idsOf(result->membersOf(block.left())));
    };
    return matrix;
}

} // namespace wayglass
