#include "widgets/views/behaviour/cluster_cards.h"

#include "core/base/tr.h"
#include "core/views/behaviour/chain_numbers.h"
#include "core/views/behaviour/habit_result.h"
#include "widgets/views/behaviour/habit_words.h"

#include <QPainter>

namespace wayglass {

namespace {

constexpr double cardLine = 14;
constexpr double narrowestCard = 75;

/// What follows a state that is visited less than this is mostly chance, and is drawn paler.
constexpr double solidShare = 0.03;

struct Card {
    int cluster = 0;
    QString title;
    QString description;
    QString size;
    PooledChain chain;
    bool isDimmed = false;
    /// Their names, and their keys.
    QStringList typical;
    QStringList typicalIds;
};

struct CardLayout {
    QRectF whole;
    QRectF description;
    QRectF heat;
    QRectF bars;
    QRectF typical;
};

void addTypicalPeople(Card& card, const Table& typical, const Disclosure& disclosure) {
    for (Row row = 0; row < typical.rowCount(); ++row) {
        const QString id = typical[typicalPeople.person].label(row);
        if (typical[typicalPeople.cluster][row] != card.cluster + 1 || disclosure.person(id).isEmpty())
            continue;
        card.typical << disclosure.person(id);
        card.typicalIds << id;
    }
}

class ClusterCards : public View {
public:
    explicit ClusterCards(const ViewContext& context)
        : m_result(HabitResult::of(context.library, context.entry.info)), m_states(stateNames(context)) {
        const Entry& numbers = context.numbers();
        const auto& chains = behaviourSchema.clusterChains;
        for (const ShownCluster& cluster : shownClusters(context)) {
            Card card{.cluster = cluster.index,
                      .title = cluster.name.isEmpty() ? Tr::tr("Cluster %1").arg(cluster.index + 1) : cluster.title(),
                      .description = cluster.description,
                      .size = markedIfWeak(Tr::tr("People: %1").arg(countText(cluster.people)), cluster),
                      .chain = chainIn(chains, numbers[chains], cluster.index + 1),
                      .isDimmed = cluster.isDimmed};
            addTypicalPeople(card, numbers[typicalPeople], context.disclosure);
            m_tallest = std::max(m_tallest, std::ranges::max(card.chain.limit));
            m_cards.push_back(std::move(card));
        }
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        for (std::size_t index = 0; index < m_cards.size(); ++index) {
            const CardLayout layout = layoutOf(index, canvas);
            painter.setOpacity(m_cards[index].isDimmed ? 0.45 : 1);
            paintWords(painter, m_cards[index], layout, *canvas.theme);
            paintChain(painter, m_cards[index], layout, *canvas.theme);
        }
        painter.setOpacity(1);
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        for (std::size_t index = 0; index < m_cards.size(); ++index)
            if (const CardLayout layout = layoutOf(index, canvas); layout.whole.contains(position))
                return hitOn(m_cards[index], layout, position);
        return {};
    }

private:
    /// For little room: the words on the left, and the heat map on the right.
    CardLayout inRows(std::size_t index, const QRectF& area) const {
        const double height = area.height() / double(m_cards.size());
        const double side = std::clamp((height - smallGap) / 1.3, 1.0, area.width() / 3);
        CardLayout layout{{area.left(), area.top() + double(index) * height, area.width() - wideGap, height}};
        layout.description = layout.whole.adjusted(0, 2 * cardLine, -side - gap, 0);
        layout.description.setHeight(std::max(std::floor(layout.description.height() / cardLine), 0.0) * cardLine);
        layout.bars = {layout.whole.right() - side, layout.whole.top(), side, 0.3 * side - 1};
        layout.heat = {layout.bars.left(), layout.bars.bottom() + 1, side, side};
        return layout;
    }

    /// In as many columns as give the largest heat maps. The typical people give way where there is little room.
    CardLayout layoutOf(std::size_t index, const Canvas& canvas) const {
        const QRectF area = canvas.area.adjusted(wideGap, smallGap, 0, 0);
        const auto count = int(m_cards.size());
        const auto sizeIn = [&](int columns) {
            return QSizeF(area.width() / columns - wideGap,
                          area.height() / std::ceil(double(count) / columns) - smallGap);
        };
        const auto linesIn = [](QSizeF size) { return size.width() > 135 ? 2 : size.width() > 90 ? 3 : 5; };
        const auto sideIn = [&](QSizeF size) {
            const int lines = 2 + linesIn(size) + (size.height() > 220 ? 1 + int(typicalOfACluster) : 0);
            return std::min(size.width(), (size.height() - lines * cardLine - 2 * gap) / 1.3);
        };
        int columns = 1;
        for (int tried = 2; tried <= count && sizeIn(tried).width() >= narrowestCard; ++tried)
            columns = sideIn(sizeIn(tried)) > sideIn(sizeIn(columns)) ? tried : columns;
        const QSizeF size = sizeIn(columns);
        const double side = std::max(sideIn(size), 1.0);
        const int row = int(index) / columns;
        CardLayout layout{{area.topLeft() + QPointF((int(index) % columns) * (size.width() + wideGap),
                                                    row * (size.height() + smallGap)),
                           size}};
        if (side < 20)
            return inRows(index, area);
        layout.description = {layout.whole.left(), layout.whole.top() + 2 * cardLine + 2, size.width(),
                              linesIn(size) * cardLine};
        layout.bars = {layout.whole.left(), layout.description.bottom() + smallGap, side, 0.3 * side};
        layout.heat = {layout.whole.left(), layout.bars.bottom() + smallGap, side, side};
        layout.typical =
            size.width() - side > 90
                ? QRectF(QPointF(layout.heat.right() + gap, layout.heat.top()), layout.whole.bottomRight())
                : QRectF(QPointF(layout.heat.left(), layout.heat.bottom() + smallGap), layout.whole.bottomRight());
        return layout;
    }

    static void paintWords(QPainter& painter, const Card& card, const CardLayout& layout, const Theme& theme) {
        const auto writeLine = [&](const QString& text, const QRectF& box, qsizetype line, const QColor& color) {
            painter.setPen(color);
            if (double(line + 1) * cardLine <= box.height())
                painter.drawText(QRectF(box.left(), box.top() + double(line) * cardLine, box.width(), cardLine),
                                 Qt::AlignVCenter | Qt::TextDontClip,
                                 QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width()));
        };
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.color(seriesInk(card.cluster)));
        painter.drawEllipse(layout.whole.topLeft() + QPointF(4.5, cardLine / 2), 4.5, 4.5);
        painter.setFont(viewFont(11, true));
        writeLine(card.title, layout.whole.adjusted(13, 0, 0, 0), 0, theme.text);
        painter.setFont(viewFont(10));
        painter.drawText(layout.description, Qt::TextWordWrap, card.description);
        writeLine(card.size, layout.whole, 1, theme.muted);
        if (card.typical.isEmpty() || layout.typical.height() < 2 * cardLine)
            return;
        writeLine(Tr::tr("Most typical"), layout.typical, 0, theme.muted);
        for (qsizetype line = 0; line < card.typical.size(); ++line)
            writeLine(card.typical[line], layout.typical, line + 1, theme.text);
    }

    void paintChain(QPainter& painter, const Card& card, const CardLayout& layout, const Theme& theme) const {
        const auto states = int(m_states.size());
        const double cell = layout.heat.width() / states;
        const double filled = cell - (cell > 5 ? 1 : 0);
        for (int from = 0; from < states; ++from) {
            const double height = layout.bars.height() * card.chain.limit[from] / m_tallest;
            painter.fillRect(QRectF(layout.bars.left() + from * cell, layout.bars.bottom() - height, filled, height),
                             theme.color(seriesInk(card.cluster)));
            const double weight = std::min(card.chain.limit[from] / solidShare, 1.0);
            for (int to = 0; to < states; ++to) {
                const double chance = card.chain.transitions[from * states + to];
                const QRectF box(layout.heat.topLeft() + QPointF(to, from) * cell, QSizeF(filled, filled));
                painter.fillRect(box, theme.color(Ink::Faint, 0.15));
                if (chance > 0)
                    painter.fillRect(box, theme.color(rampInk(chance), weight * std::min(8 * chance, 1.0)));
            }
        }
    }

    Hit hitOn(const Card& card, const CardLayout& layout, QPointF position) const {
        const std::span<const Row> members = m_result->membersOf(card.cluster);
        const auto line = qsizetype((position.y() - layout.typical.top()) / cardLine) - 1;
        if (layout.typical.contains(position) && line >= 0 && line < card.typical.size())
            return {card.typical[line], selectPeople({card.typicalIds[line]})};
        const QPointF cell = (position - layout.heat.topLeft()) * double(m_states.size()) / layout.heat.width();
        const auto from = std::clamp<qsizetype>(qsizetype(cell.y()), 0, m_states.size() - 1);
        const auto to = std::clamp<qsizetype>(qsizetype(cell.x()), 0, m_states.size() - 1);
        QString detail = card.description;
        if (layout.bars.contains(position))
            detail = describeLimit(m_states[to], card.chain.limit[to]);
        else if (layout.heat.contains(position))
            detail = describeStep(m_states[from], m_states[to], card.chain.transitions[from * m_states.size() + to]);
        return {card.title + '\n' + detail, selectPeople(m_result->idsOf(members))};
    }

    std::shared_ptr<const HabitResult> m_result;
    QStringList m_states;
    std::vector<Card> m_cards;
    double m_tallest = 0;
};

} // namespace

std::shared_ptr<View> clusterCards(const ViewContext& context) {
    auto view = std::make_shared<ClusterCards>(context);
    view->title = Tr::tr("The habit of each cluster");
    view->subtitle = Tr::tr("Bars: the long-run share of each state, most frequent first and the rest last. Grid: from "
                            "the row's state to the column's.");
    view->needsSubtitle = true;
    view->legend.push_back(chanceLegend());

    return view;
}

} // namespace wayglass
