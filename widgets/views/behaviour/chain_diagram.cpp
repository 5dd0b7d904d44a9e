#include "widgets/views/behaviour/chain_diagram.h"

#include "core/base/tr.h"
#include "core/views/behaviour/chain_numbers.h"
#include "widgets/common/label_placer.h"
#include "widgets/views/behaviour/habit_words.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>
#include <ranges>

namespace wayglass {

namespace {

/// Of all steps. Rarer ones would bury the picture.
constexpr double leastDrawnFlow = 0.01;

QPointF unitOf(QPointF vector) {
    return vector / std::max(std::hypot(vector.x(), vector.y()), 1e-9);
}

class ChainDiagram : public View {
public:
    ChainDiagram(PooledChain chain, QStringList names, Ink ink)
        : m_chain(std::move(chain)), m_names(std::move(names)), m_ink(ink) {
        for (int state = 0; state < std::ssize(m_chain.limit); ++state)
            if (m_chain.limit[state] > 0.002)
                m_states.push_back(state);
        for (const int from : m_states)
            for (const int to : m_states)
                if (isDrawn(from, to))
                    m_arrows.emplace_back(from, to);
        std::ranges::stable_sort(m_arrows, {}, [&](const auto& arrow) { return chanceOf(arrow.first, arrow.second); });
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        for (const auto& [from, to] : m_arrows)
            paintArrow(painter, canvas, from, to);
        LabelPlacer labels(painter, canvas);
        painter.setPen(QPen(canvas.theme->panel, 1));
        painter.setBrush(canvas.theme->color(m_ink));
        for (const int state : m_states) {
            const double radius = radiusOf(state, canvas);
            painter.drawEllipse(centreOf(state, canvas), radius, radius);
            labels.reserve({centreOf(state, canvas) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)});
        }
        for (const int state : m_states) {
            const QString text = QFontMetricsF(viewFont(10)).elidedText(m_names[state], Qt::ElideRight, 105) + " · " +
                                 percentText(m_chain.limit[state]);
            const QPointF outward = outwardOf(state);
            const double clear = radiusOf(state, canvas) + (isDrawn(state, state) ? 22 : 5);
            const double halfWidth = QFontMetricsF(viewFont(10)).horizontalAdvance(text) / 2;
            labels.place(text,
                         centreOf(state, canvas) + outward * clear +
                             QPointF(std::clamp(2 * outward.x(), -1.0, 1.0) * halfWidth, outward.y() * 6),
                         0, canvas.theme->text);
        }
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        for (const int state : m_states)
            if (QLineF(position, centreOf(state, canvas)).length() <= radiusOf(state, canvas) + 2)
                return {describeLimit(m_names[state], m_chain.limit[state])};
        for (const auto& [from, to] : m_arrows | std::views::reverse)
            if (distanceToLine(position, pathOf(from, to, canvas).toSubpathPolygons().value(0)) < 4)
                return {describeStep(m_names[from], m_names[to], chanceOf(from, to))};
        return {};
    }

private:
    double chanceOf(int from, int to) const { return m_chain.transitions[from * m_names.size() + to]; }

    double flowOf(int from, int to) const { return m_chain.limit[from] * chanceOf(from, to); }

    /// Every state keeps its likeliest step, so that none hangs in the air.
    bool isDrawn(int from, int to) const {
        return flowOf(from, to) >= leastDrawnFlow ||
               (chanceOf(from, to) > 0 &&
                to == std::ranges::max(m_states, {}, [&](int next) { return chanceOf(from, next); }));
    }

    /// The first state is at the left, where there is room for a large one.
    QPointF outwardOf(int state) const {
        const double angle = 2 * std::numbers::pi * double(std::ranges::find(m_states, state) - m_states.begin()) /
                             double(m_states.size());
        return {-std::cos(angle), -std::sin(angle)};
    }

    QPointF centreOf(int state, const Canvas& canvas) const {
        const double tall = std::max(canvas.area.height() / 2 - 54, 15.0);
        const double wide = std::clamp(canvas.area.width() / 2 - 185, 30.0, 2 * tall + 30);
        return canvas.area.center() + QPointF(outwardOf(state).x() * wide, outwardOf(state).y() * tall);
    }

    double radiusOf(int state, const Canvas& canvas) const {
        return std::max(std::sqrt(m_chain.limit[state]) * std::min(canvas.area.height() / 9, 28.0), 3.5);
    }

    /// Bent to one side, so that the way there and the way back lie apart. A repeat is a loop on the outside.
    QPainterPath pathOf(int from, int to, const Canvas& canvas) const {
        const QPointF start = centreOf(from, canvas);
        const QPointF end = centreOf(to, canvas);
        const auto turned = [](QPointF vector) { return QPointF(-vector.y(), vector.x()); };
        QPainterPath path;
        if (from == to) {
            const QPointF out = outwardOf(from);
            const QPointF rim = start + out * radiusOf(from, canvas);
            path.moveTo(rim + turned(out) * 4 - out * 2);
            path.cubicTo(rim + out * 22 + turned(out) * 20, rim + out * 24 - turned(out) * 16,
                         rim + out * 5 - turned(out) * 6);
            return path;
        }
        const QPointF bend = (start + end) / 2 + turned(end - start) * 0.14;
        path.moveTo(start + unitOf(bend - start) * radiusOf(from, canvas));
        path.quadTo(bend, end + unitOf(bend - end) * (radiusOf(to, canvas) + 2 + headOf(from, to)));
        return path;
    }

    double widthOf(int from, int to) const { return std::min(0.4 + 7 * std::sqrt(flowOf(from, to)), 4.5); }

    double headOf(int from, int to) const { return 3.5 + 1.2 * widthOf(from, to); }

    void paintArrow(QPainter& painter, const Canvas& canvas, int from, int to) const {
        const QPainterPath path = pathOf(from, to, canvas);
        const QColor color = canvas.theme->color(rampInk(chanceOf(from, to)));
        painter.strokePath(path, QPen(color, widthOf(from, to), Qt::SolidLine, Qt::FlatCap));
        const QPointF end = path.currentPosition();
        const QPointF ahead = unitOf(end - path.pointAtPercent(0.97)) * headOf(from, to);
        const QPointF aside(-ahead.y() * 0.55, ahead.x() * 0.55);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{end + ahead * 0.9, end + aside - ahead * 0.1, end - aside - ahead * 0.1});
    }

    PooledChain m_chain;
    QStringList m_names;
    Ink m_ink;
    std::vector<int> m_states;
    std::vector<std::pair<int, int>> m_arrows;
};

} // namespace

std::shared_ptr<View> chainDiagram(const ViewContext& context) {
    const Table& chain = context.numbers()[selectedChain];
    auto view = std::make_shared<ChainDiagram>(selectedChainIn(chain), stateNames(context),
                                               inkOfCommonCluster(chain[selectedChain.cluster], Ink::Muted));
    view->title = Tr::tr("Chain of %1").arg(describeChainOwners(context, chain.rowCount() == 0));
    view->subtitle = Tr::tr("Circles show long-run shares, and wider arrows more steps. Rare steps are left out.");
    view->needsSubtitle = true;
    view->legend.push_back(chanceLegend());
    return view;
}

} // namespace wayglass
