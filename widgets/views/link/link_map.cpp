#include "core/analysis/link/cell_grid.h"
#include "core/analysis/link/link_tables.h"
#include "core/base/tr.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"
#include "widgets/views/link/link_result.h"
#include "widgets/views/link/link_views.h"

#include <map>

namespace wayglass {

namespace {

/// A cell, with a count for each side.
struct SharedCell {
    MeanPosition position;
    std::array<int, 2> counts{};
    /// The day or person that each side was last counted for.
    std::array<std::int64_t, 2> counted{INT64_MIN, INT64_MIN};

    bool isShared() const { return counts[0] > 0 && counts[1] > 0; }

    /// Shared cells first.
    std::pair<int, int> importance() const { return {std::min(counts[0], counts[1]), counts[0] + counts[1]}; }
};

class CellTally {
public:
    void add(int side, LatLon position, std::int64_t occasion) {
        SharedCell& cell = m_cells[m_grid.cellAt(position)];
        cell.position.add(position);
        cell.counts[side] += std::exchange(cell.counted[side], occasion) != occasion;
    }

    std::vector<SharedCell> byImportance() const {
        std::vector<SharedCell> cells;
        for (const auto& [id, cell] : m_cells)
            cells.push_back(cell);
        std::ranges::stable_sort(cells, std::greater(), &SharedCell::importance);
        return cells;
    }

private:
    CellGrid m_grid{sharedPlaceMetres};
    std::map<CellGrid::Cell, SharedCell> m_cells;
};

/// `countText` has a place for the side and one for its count.
std::shared_ptr<MarkLayer> cellMarks(std::vector<SharedCell> cells, const EntryInfo& result, const QString& countText) {
    auto layer = std::make_shared<MarkLayer>();
    const int most = cells.empty() ? 1 : std::max(cells.front().importance().first, 4);
    const double widest = cells.size() > 400 ? 4 : 8;
    for (const SharedCell& cell : cells)
        layer->marks.push_back({toMercator(cell.position.value()),
                                cell.isShared()
                                    ? widest / 2 + widest * std::sqrt(double(cell.importance().first) / most) / 1.5
                                    : widest / 2.5,
                                sideInk(cell.isShared() ? 2 : cell.counts[1] > 0)});
    layer->describe = [cells = std::move(cells), countText,
                       sides = std::array{sideTitle(result, 0), sideTitle(result, 1)}](std::size_t mark) {
        QStringList lines{positionText(cells[mark].position.value())};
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

void showPair(MapView& map, const ViewContext& context, const LinkResult& result) {
    const QStringList pair = result.pairFor(context.focus.people);
    auto lines = std::make_shared<LineLayer>();
    CellTally tally;
    for (const int side : {0, 1}) {
        const std::vector<Sighting> trail = result.trailOf(side, pair[side]);
        addTrailLines(*lines, trail, sideInk(side));
        for (const Sighting& sighting : trail)
            tally.add(side, sighting.position, sighting.day());
        map.legend.emplace_back(sideInk(side),
                                context.disclosure.person(pair[side]) + " · " + sideTitle(context.entry.info, side));
    }
    std::vector<SharedCell> cells = tally.byImportance();
    std::vector<Point> everywhere;
    for (const SharedCell& cell : cells)
        everywhere.push_back(toMercator(cell.position.value()));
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

void showOverlap(MapView& map, const ViewContext& context, const LinkResult& result) {
    std::vector<SharedCell> cells =
        *context.library.derived<std::vector<SharedCell>>(context.entry.info, "overlap", [&] {
            CellTally tally;
            for (const int side : {0, 1}) {
                const Positions positions(result.trails(side));
                const std::vector<Code>& people = result.trails(side)["person"].codes;
                for (Row row = 0; row < people.size(); ++row)
                    tally.add(side, positions[row], people[row]);
            }
            return std::make_shared<std::vector<SharedCell>>(tally.byImportance());
        });
    for (SharedCell& cell : cells)
        for (int& people : cell.counts)
            people = people < context.smallestGroup ? 0 : people;
    std::erase_if(cells, [](const SharedCell& cell) { return cell.importance().second == 0; });
    const auto marks = cellMarks(std::move(cells), context.entry.info, Tr::tr("People in %1: %2"));
    map.frame(marks->points(), 0.6);
    map.layers.push_back(marks);
    map.title = Tr::tr("Where the two sides overlap");
    map.note = context.withheldNote();
    for (const int side : {0, 1})
        map.legend.emplace_back(sideInk(side), Tr::tr("Only in %1").arg(sideTitle(context.entry.info, side)));
    map.legend.emplace_back(sideInk(2), Tr::tr("In both"));
}

} // namespace

std::shared_ptr<View> linkMap(const ViewContext& context) {
    const auto result = LinkResult::of(context.library, context.entry.info);
    auto map = makeBaseMap(context.library);
    (context.focus.people.isEmpty() ? showOverlap : showPair)(*map, context, *result);
    return map;
}

} // namespace wayglass
