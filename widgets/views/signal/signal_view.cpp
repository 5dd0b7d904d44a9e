#include "widgets/views/signal/signal_view.h"

#include "core/base/tr.h"
#include "core/views/signal/shown_recording.h"
#include "widgets/charts/matrix_view.h"
#include "widgets/views/signal/activity_names.h"
#include "widgets/views/signal/trace_painter.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wayglass {

namespace {

/// Of the width; the world's extent leaves it free for the scales.
constexpr double gutterShare = 0.085;
constexpr double titleHeight = 14;

class SignalView : public View {
public:
    explicit SignalView(const ViewContext& context)
        : m_shown(context), m_signal(*m_shown.signal), m_clock(m_shown.owner.data.zone),
          m_isResult(context.entry.info.isResult) {
        const RecordingOwner& owner = m_shown.owner;
        zoom = Zoom::Horizontal;
        title = Tr::tr("Phone sensors");
        subtitle = joinedCaption({context.disclosure.person(owner.person), owner.data.name,
                                  Tr::tr("faint lines are raw, solid ones filtered"),
                                  remarkOnUnrecordedTimes(context.focus, m_shown.selectedTime.has_value())});
        needsSubtitle = true;
        note = m_signal.pieces.size() > 1 ? Tr::tr("Pauses between recordings are shortened and shaded.") : QString();
        for (int axis = 0; axis < 3; ++axis)
            legend.emplace_back(axisInks[axis], QString(QChar('x' + axis)), true);
        for (const QString& activity : std::as_const(m_shown.activities))
            legend.emplace_back(activityInk(m_shown.activities, activity), activity);
        const auto [start, end] = owner.frame.value_or(m_shown.selectedTime.value_or(TimeSpan(INT64_MIN, INT64_MAX)));
        double from = m_signal.positionOf(start);
        double length = m_signal.positionOf(end) - from;
        if (length <= 0) {
            from = 0;
            length = std::max(m_signal.pieces.back().to, 0.1);
        }
        const double width = length / (0.99 - gutterShare);
        extent = {from - gutterShare * width, 0, width, 1};
        if (!owner.stretch)
            return;
        m_marked = {m_signal.positionOf(owner.stretch->first), m_signal.positionOf(owner.stretch->second)};
        if (const auto [first, last] = m_shown.windowWithin(owner.stretch);
            owner.stretch->first == owner.stretch->second)
            m_marked = {m_signal.filtered.positions[first], m_signal.filtered.positions[last - 1]};
    }

    void paint(QPainter& painter, const Canvas& canvas) const override {
        const Boxes boxes = boxesOn(canvas);
        painter.setFont(viewFont(10));
        paintRecordingAxis(painter, canvas, boxes.grid, m_signal, m_clock);
        for (std::size_t sensor = 0; sensor < boxes.plots.size(); ++sensor) {
            const Canvas plot = plotOn(canvas, boxes.plots[sensor], sensor);
            painter.save();
            painter.setClipRect(plot.area, Qt::IntersectClip);
            for (const auto& [trace, opacity] : {std::pair(&m_signal.raw, 0.3), std::pair(&m_signal.filtered, 0.85)})
                for (std::size_t axis = 0; axis < 3; ++axis)
                    paintTrace(painter, plot, *trace, 3 * sensor + axis, canvas.theme->color(axisInks[axis], opacity));
            painter.restore();
        }
        for (std::size_t band = 0; band < boxes.bands.size(); ++band)
            paintBand(painter, canvas, boxes.bands[band], spansOf(band));
        if (!m_marked)
            return;
        const QRectF marked = across(canvas, m_marked->first, m_marked->second, boxes.grid);
        painter.setPen(QPen(canvas.theme->accent, 1));
        painter.setBrush(canvas.theme->color(Ink::Accent, 0.12));
        if (!marked.isEmpty())
            painter.drawRect(marked);
    }

    void paintFurniture(QPainter& painter, const Canvas& canvas) const override {
        const Boxes boxes = boxesOn(canvas);
        const double gutter = boxes.grid.left() - canvas.area.left();
        painter.fillRect(QRectF(canvas.area.topLeft(), QSizeF(gutter - 0.5, canvas.area.height())),
                         canvas.theme->panel);
        painter.setFont(viewFont(10));
        const auto writeBeside = [&](double y, const QString& text) {
            painter.drawText(QRectF(canvas.area.left(), y, gutter - smallGap, 0),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
        };
        const auto writeAbove = [&](const QRectF& box, const QString& text) {
            painter.drawText(box.topLeft() + QPointF(3, -3), text);
        };
        const QStringList plotNames{m_signal.hasGravity ? Tr::tr("Acceleration (m/s²)")
                                                        : Tr::tr("Acceleration without gravity (m/s²)"),
                                    Tr::tr("Rotation (rad/s)")};
        for (std::size_t sensor = 0; sensor < boxes.plots.size(); ++sensor) {
            const Canvas plot = plotOn(canvas, boxes.plots[sensor], sensor);
            painter.setPen(canvas.theme->text);
            writeAbove(plot.area, plotNames[qsizetype(sensor)]);
            painter.setPen(canvas.theme->muted);
            const double step = roundStep(-plot.world.height() / std::max(plot.area.height() / 16, 2.0));
            for (int tick = int(std::ceil(plot.world.bottom() / step)); tick * step <= plot.world.top(); ++tick)
                writeBeside(plot.toScreen(Point{0, tick * step}).y(), QLocale().toString(tick * step));
        }
        painter.setPen(canvas.theme->text);
        for (std::size_t band = 0; band < boxes.bands.size(); ++band)
            boxes.namesBeside ? writeBeside(boxes.bands[band].center().y(), bandName(band))
                              : writeAbove(boxes.bands[band], bandName(band));
    }

    bool brushesAt(QPointF position, const Canvas& canvas) const override {
        return m_isResult && position.y() >= boxesOn(canvas).bands.front().top();
    }

    Selector brush(const QPolygonF& path, const Canvas& canvas) const override {
        const Instant first = m_signal.timeAt(canvas.toWorld(path.first()).x);
        const Instant last = m_signal.timeAt(canvas.toWorld(path.last()).x);
        return marking(std::min(first, last), std::max(first, last));
    }

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const Boxes boxes = boxesOn(canvas);
        const double along = canvas.toWorld(position).x;
        if (const auto& piece = m_signal.pieceAt(along);
            !boxes.grid.contains(position) || along < piece.from || along > piece.to)
            return {};
        const Instant time = m_signal.timeAt(along);
        Hit found{m_clock.format(time, Tr::tr("ddd d MMMM yyyy, HH:mm:ss") + ".zzz"), marking(time, time)};
        for (std::size_t band = 0; band < boxes.bands.size(); ++band) {
            const UserLabel* span = labelAt(spansOf(band), time);
            if (!span)
                continue;
            found.tooltip += '\n' + Tr::tr("%1: %2").arg(bandName(band), span->activity);
            if (boxes.bands[band].contains(position))
                found.select = marking(span->start, span->end);
        }
        const std::size_t sample = std::min(m_signal.raw.sampleAt(along), m_signal.raw.positions.size() - 1);
        for (std::size_t sensor = 0; sensor < boxes.plots.size(); ++sensor)
            for (std::size_t axis = 0; axis < 3 && boxes.plots[sensor].contains(position); ++axis)
                found.tooltip += '\n' + QString(QChar('x' + int(axis))) + " = " +
                                 QLocale().toString(m_signal.raw.axes[3 * sensor + axis].values()[sample], 'f', 3) +
                                 (sensor == 0 ? " m/s²" : " rad/s");
        return found;
    }

private:
    struct Boxes {
        QRectF grid;
        bool namesBeside = false;
        std::vector<QRectF> plots;
        std::vector<QRectF> bands;
    };

    static QString bandName(std::size_t band) { return band == 0 ? Tr::tr("Labelled") : Tr::tr("Predicted"); }

    static double roundStep(double least) {
        const double magnitude = std::pow(10, std::floor(std::log10(least)));
        return magnitude * (least <= 2 * magnitude ? 2 : least <= 5 * magnitude ? 5 : 10);
    }

    /// The part of a box between two positions, at least a pixel wide.
    static QRectF across(const Canvas& canvas, double from, double to, const QRectF& box) {
        const double left = canvas.toScreen(Point{from, 0}).x();
        return QRectF(left, box.top(), std::max(canvas.toScreen(Point{to, 0}).x() - left, 1.0), box.height()) & box;
    }

    const std::vector<UserLabel>& spansOf(std::size_t band) const {
        return band == 0 ? m_shown.labelled : m_shown.predicted;
    }

    Selector marking(Instant start, Instant end) const {
        return [start, end, owner = m_shown.owner](Focus& focus) { owner.mark(focus, {start, end}); };
    }

    Boxes boxesOn(const Canvas& canvas) const {
        const double gutter = std::min(gutterShare * canvas.area.width(), 72.0);
        Boxes boxes{canvas.area.adjusted(gutter, titleHeight, -smallGap, -16), gutter > 54};
        const int bands = !m_shown.predicted.empty() ? 2 : m_isResult || !m_shown.labelled.empty() ? 1 : 0;
        const int plots = int(m_signal.conditioning.sensors.axisCount() / 3);
        const double bandHeight = boxes.namesBeside ? 18 : 7;
        const double bandPitch = bandHeight + (boxes.namesBeside ? 3 : titleHeight);
        const double plotPitch =
            std::max((boxes.grid.height() + titleHeight - bands * bandPitch - 3) / plots, titleHeight + 4);
        for (int plot = 0; plot < plots; ++plot)
            boxes.plots.emplace_back(boxes.grid.left(), boxes.grid.top() + plot * plotPitch, boxes.grid.width(),
                                     plotPitch - titleHeight);
        for (int band = bands - 1; band >= 0; --band)
            boxes.bands.emplace_back(boxes.grid.left(), boxes.grid.bottom() - band * bandPitch - bandHeight,
                                     boxes.grid.width(), bandHeight);
        return boxes;
    }

    /// Its scale follows the values in sight.
    Canvas plotOn(const Canvas& canvas, const QRectF& box, std::size_t sensor) const {
        const double from = canvas.toWorld(box.topLeft()).x;
        const double to = canvas.toWorld(box.topRight()).x;
        ValueRange range;
        for (std::size_t axis = 3 * sensor; axis < 3 * sensor + 3; ++axis)
            range.add(m_signal.raw.axes[axis].range(m_signal.raw.sampleAt(from), m_signal.raw.sampleAt(to)));
        range = range.isEmpty() ? ValueRange{-1, 1} : range;
        const double margin = 0.06 * (range.high - range.low) + 0.01;
        return {
            box, {QPointF(from, range.high + margin), QPointF(to, range.low - margin)}, canvas.theme, canvas.density};
    }

    void paintBand(QPainter& painter, const Canvas& canvas, const QRectF& band,
                   const std::vector<UserLabel>& spans) const {
        painter.fillRect(band, canvas.theme->color(Ink::Faint, 0.25));
        const Instant last = m_signal.timeAt(canvas.world.right());
        double covered = band.left();
        for (auto span = std::ranges::upper_bound(spans, m_signal.timeAt(canvas.world.left()), {}, &UserLabel::end);
             span != spans.end() && span->start <= last; ++span) {
            const QRectF box = across(canvas, m_signal.positionOf(span->start), m_signal.positionOf(span->end), band);
            if (box.right() < covered + 0.5)
                continue;
            covered = box.right();
            const QColor fill = canvas.theme->color(activityInk(m_shown.activities, span->activity));
            painter.fillRect(box, fill);
            painter.setPen(textColorOn(fill));
            if (box.height() > 12 &&
                QFontMetricsF(painter.font()).horizontalAdvance(span->activity) + smallGap < box.width())
                painter.drawText(box, Qt::AlignCenter, span->activity);
        }
    }

    ShownRecording m_shown;
    const PersonSignal& m_signal;
    Clock m_clock;
    bool m_isResult;
    std::optional<std::pair<double, double>> m_marked;
};

} // namespace

std::shared_ptr<View> signalView(const ViewContext& context) {
    return std::make_shared<SignalView>(context);
}

} // namespace wayglass
