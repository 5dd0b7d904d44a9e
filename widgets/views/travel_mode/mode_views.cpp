#include "widgets/views/travel_mode/mode_views.h"

#include "core/base/tr.h"
#include "core/views/travel_mode/leg_numbers.h"
#include "widgets/charts/confusion_view.h"
#include "widgets/map/line_layer.h"
#include "widgets/panels/selectors.h"

namespace wayglass {

namespace {

constexpr std::size_t mostDrawnLegs = 6000;

QString mistakeText(TravelMode actual, TravelMode predicted) {
    return Tr::tr("%1, taken for %2").arg(travelModeTitle(actual), travelModeTitle(predicted));
}

/// Of every `stride`-th leg.
std::shared_ptr<LineLayer> legLines(const ViewContext& context, std::size_t stride) {
    const auto& schema = travelModeSchema.legs;
    const Table& legs = context.numbers()[schema];
    const Table& paths = context.numbers()[travelModeSchema.paths];
    const EnumColumn<TravelMode> modes = legs[schema.mode];
    const EnumColumn<TravelMode> labels = legs[schema.actual];
    const Positions positions(paths);
    const Clock clock(context.entry.info.zone);
    auto layer = std::make_shared<LineLayer>();
    for (std::size_t row = 0; row < legs.rowCount(); row += stride) {
        const QString id = legs[schema.person].label(row);
        const TravelMode mode = modes.find(row).value_or(TravelMode::Unknown);
        const TravelMode actual = labels.find(row).value_or(mode);
        const QStringList tooltip{context.disclosure.person(id),
                                  clock.format(legs[schema.start][row], Tr::tr("ddd d MMMM yyyy, HH:mm:ss")),
                                  actual == mode ? travelModeTitle(mode) : mistakeText(actual, mode)};
        LineLayer::Line line{.ink = seriesInk(int(mode)),
                             .width = legs.rowCount() < 300 ? 2.0 : 1.0,
                             .opacity = 0.75,
                             .hit = {tooltip.join('\n'), personSelector(id)}};
        for (const Row vertex : verticesOfLeg(paths, legs[schema.leg][row]))
            line.points.push_back(toMercator(positions[vertex]));
        layer->lines.push_back(std::move(line));
    }
    return layer;
}

} // namespace

std::shared_ptr<View> modeConfusion(const ViewContext& context) {
    QStringList titles;
    for (int mode = 0; mode < travelModeCount; ++mode)
        titles << travelModeTitle(TravelMode(mode));
    const auto& schema = travelModeSchema.confusion;
    auto matrix =
        makeConfusionView(schema.cellsIn(context.numbers()[schema], travelModeIds()), titles, Tr::tr("Legs: %1"));
    matrix->title = Tr::tr("Travel modes, with whole people held out");
    if (!isAppliedToOtherTracks(context.entry.info)) {
        matrix->subtitle = context.describe(context.focus);
        makeCellsSelectable(*matrix, context.focus);
    }
    return matrix;
}

std::shared_ptr<View> modeMap(const ViewContext& context) {
    const std::size_t legs = context.numbers()[travelModeSchema.legs].rowCount();
    const std::size_t stride = legs / mostDrawnLegs + 1;
    const std::shared_ptr<LineLayer> lines = legLines(context, stride);
    std::vector<Point> ends;
    for (const LineLayer::Line& line : lines->lines) {
        ends.push_back(line.points.at(0));
        ends.push_back(line.points.back());
    }
    auto map = makeBaseMap(context.library);
    map->layers.push_back(lines);
    map->frame(ends);
    map->area = context.focus.area;
    map->title = Tr::tr("Legs by predicted mode");

    QStringList parts{Tr::tr("Legs: %1").arg(countText(qint64(legs)))};
    if (stride > 1)
        parts << Tr::tr("One in %1 is drawn").arg(stride);
    parts << context.describe(context.focus);
    if (const auto chosen = chosenModes(context))
        parts << mistakeText(chosen->first, chosen->second);
    parts.removeAll(QString());
    map->subtitle = parts.join(" · ");
    map->needsSubtitle = true;
    for (int mode = 0; mode < travelModeCount; ++mode)
        map->legend.emplace_back(seriesInk(mode), travelModeTitle(TravelMode(mode)), true);
    return map;
}

} // namespace wayglass
