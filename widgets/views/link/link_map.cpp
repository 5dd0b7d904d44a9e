#include "core/base/tr.h"
#include "core/views/link/link_map_numbers.h"
#include "core/views/link/link_result.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"
#include "widgets/views/link/link_views.h"
#include "widgets/views/link/link_wording.h"

namespace wayglass {

namespace {

/// A cell, with a count for each side.
struct SharedCell {
    LatLon position;
    std::array<int, 2> counts{};

    bool isShared() const { return counts[0] > 0 && counts[1] > 0; }

    /// Shared cells first.
    std::pair<int, int> importance() const { return {std::min(counts[0], counts[1]), counts[0] + counts[1]}; }
};

/// In the order in which their marks are painted.
template <class Schema, class CountField>
std::vector<SharedCell> cellsByImportance(const ViewContext& context, const Schema& schema, const CountField& count) {
    const Table& rows = context.numbers()[schema];
    const std::vector<std::int64_t>& numbers = rows[schema.cell];
    const std::vector<std::int64_t>& counts = rows[count];
    const EnumColumn<int> sides = rows[schema.side];
    const Positions positions(rows);
    std::vector<SharedCell> cells;
    for (Row row = 0; row < rows.rowCount(); ++row) {
        if (row == 0 || numbers[row] != numbers[row - 1])
            cells.emplace_back(positions[row]);
        cells.back().counts[sides[row]] = int(counts[row]);
    }
    std::ranges::stable_sort(cells, std::greater(), &SharedCell::importance);
    return cells;
}

/// `countText` has a place for the side and one for its count.
std::shared_ptr<MarkLayer> cellMarks(std::vector<SharedCell> cells, const EntryInfo& result, const QString& countText) {
    auto layer = std::make_shared<MarkLayer>();
    const int most = cells.empty() ? 1 : std::max(cells.front().importance().first, 4);
    const double widest = cells.size() > 400 ? 4 : 8;
    for (const SharedCell& cell : cells)
        layer->marks.push_back({toMercator(cell.position),
                                cell.isShared()
                                    ? widest / 2 + widest * std::sqrt(double(cell.importance().first) / most) / 1.5
                                    : widest / 2.5,
                                sideInk(cell.isShared() ? 2 : cell.counts[1] > 0)});
    layer->describe = [cells = std::move(cells), countText,
                       sides = std::array{sideTitle(result, 0), sideTitle(result, 1)}](std::size_t mark) {
        QStringList lines{positionText(cells[mark].position)};
        for (const int side : {0, 1})
            lines << countText.arg(sides[side], QString::number(cells[mark].counts[side]));
        return Hit{lines.join('\n')};
    };
    return layer;
}

/// A gap in recording is unknown time, so no line crosses one.
void addTrailLines(LineLayer& layer, Trail trail, Ink ink) {
    constexpr Instant longestGap = microsPerSecond * 30 * 60;
    std::vector<Point> points;
    for (std::size_t index = 0; index < trail.size(); ++index) {
        points.push_back(toMercator(trail[index].position));
        if (index + 1 < trail.size() && trail[index + 1].time - trail[index].end() <= longestGap)
            continue;
        if (points.size() > 1)
            layer.lines.push_back({points, ink, 1, 0.3});
        points.clear();
    }
}

void showPair(MapView& map, const ViewContext& context) {
    const SelectedPair pair(context);
    auto lines = std::make_shared<LineLayer>();
    for (const int side : {0, 1}) {
        addTrailLines(*lines, pair.trails[side], sideInk(side));
        map.legend.emplace_back(sideInk(side), context.disclosure.person(pair.people[side]) + " · " +
                                                   sideTitle(context.entry.info, side));
    }
    std::vector<SharedCell> cells = cellsByImportance(context, pairCells, pairCells.days);
    std::vector<Point> everywhere;
    for (const SharedCell& cell : cells)
        everywhere.push_back(toMercator(cell.position));
    map.frame(everywhere, 0.6);
    // Along a track every cell has a record, and marks would bury the lines: only the most shared are kept.
    constexpr std::size_t mostOnTracks = 60;
    std::size_t vertices = 0;
    for (const LineLayer::Line& line : lines->lines)
        vertices += line.points.size();
    if (cells.size() > 200 && vertices > 10 * lines->lines.size())
        cells.resize(std::min<std::size_t>(std::ranges::count_if(cells, &SharedCell::isShared), mostOnTracks));
    map.layers.insert(map.layers.end(),
                      {lines, cellMarks(std::move(cells), context.entry.info, Tr::tr("Days in %1: %2"))});
    map.title = Tr::tr("Two trajectories and the places they share");
    map.legend.emplace_back(sideInk(2), Tr::tr("Shared place"));
}

void showOverlap(MapView& map, const ViewContext& context) {
    std::vector<SharedCell> cells = cellsByImportance(context, overlapCells, overlapCells.people);
    const auto marks = cellMarks(std::move(cells), context.entry.info, Tr::tr("People in %1: %2"));
    map.frame(marks->points(), 0.6);
    map.layers.push_back(marks);
    map.title = Tr::tr("Where the two sides overlap");
    map.subtitle = context.describe(context.focus);
    for (const int side : {0, 1})
        map.legend.emplace_back(sideInk(side), Tr::tr("Only in %1").arg(sideTitle(context.entry.info, side)));
    map.legend.emplace_back(sideInk(2), Tr::tr("In both"));
}

} // namespace

std::shared_ptr<View> linkMap(const ViewContext& context) {
    auto map = makeBaseMap(context.library);
    map->area = context.focus.area;
    if (selectsPair(context.focus))
        showPair(*map, context);
    else
        showOverlap(*map, context);
    return map;
}

} // namespace wayglass
