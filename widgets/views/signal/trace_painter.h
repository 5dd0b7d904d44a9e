#pragma once

#include "core/analysis/activity/person_signal.h"
#include "widgets/common/view.h"

namespace wayglass {

/// Of x, y and z: from the end of the palette, which activities reach last.
inline constexpr std::array axisInks{seriesInk(8), seriesInk(7), seriesInk(9)};

/// Paints one axis: each sample where there is room, and otherwise the extremes within each column of pixels. The
/// canvas's world is positions across and values up, so its height is negative.
void paintTrace(QPainter& painter, const Canvas& canvas, const SignalTrace& trace, std::size_t axis,
                const QColor& color);

/// Paints the clock's times beneath `grid`, with their lines across it, and shades the pauses.
void paintRecordingAxis(QPainter& painter, const Canvas& canvas, const QRectF& grid, const PersonSignal& signal,
                        const Clock& clock);

} // namespace wayglass
