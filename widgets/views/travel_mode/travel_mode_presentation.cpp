#include "widgets/views/travel_mode/travel_mode_presentation.h"

#include "core/analysis/confusion_table.h"
#include "core/analysis/movement/travel_modes.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "widgets/charts/confusion_view.h"
#include "widgets/common/controls.h"
#include "widgets/map/line_layer.h"
#include "widgets/panels/selection_summary.h"
#include "widgets/panels/selectors.h"
#include "widgets/panels/view_panel.h"
#include "widgets/tables/table_panel.h"

namespace wayglass {

namespace {

constexpr std::size_t mostDrawnLegs = 6000;

QString modeCell(const Column& modes, Row row) {
    return travelModeTitle(modes.isMissing(row) ? TravelMode::Unknown : TravelMode(modes.codes[row]));
}

std::shared_ptr<View> modeConfusion(const ViewContext& context) {
    QStringList modes;
    for (int mode = 0; mode < travelModeCount; ++mode)
        modes << travelModeTitle(TravelMode(mode));
    auto matrix = makeConfusionView(confusionIn(context.entry.table("confusion")).first, modes, Tr::tr("Legs: %1"));
    matrix->title = Tr::tr("Travel modes, with whole people held out");
    if (!context.entry.info.inputs.contains("apply"))
        makeCellsSelectable(*matrix, context.focus);
    return matrix;
}

std::shared_ptr<View> modeMap(const ViewContext& context) {
    const Table& legs = context.entry.table("legs");
    const Table& paths = context.entry.table("paths");
    const Column& people = legs["person"];
    const Column& modes = legs["mode"];
    const Column& actual = legs["actual"];
    const std::vector<Instant>& starts = legs["start"].integers;
    const Clock clock(context.entry.info.zone);
    Selection selection{context.focus.people,   context.focus.from,   context.focus.to,
                        context.focus.fromHour, context.focus.toHour, context.focus.weekdays};
    selection.people.removeIf([&](const QString& id) { return people.codeOf(id) == noCode; });
    const auto cell =
        context.entry.info.inputs.contains("apply") ? std::nullopt : chosenCell(context.focus, travelModeCount);
    const std::vector<bool> isChosen = selection.coversPeople(people.labels);
    const std::vector<Row> rows = rowsWhere(legs, [&](Row leg) {
        return isChosen[people.codes[leg]] && selection.covers(starts[leg], clock) &&
               (!cell || cell == std::pair(int(actual.codes[leg]), int(modes.codes[leg])));
    });
    const std::vector<std::int64_t>& numbers = paths["leg"].integers;
    const Positions positions(paths);
    auto layer = std::make_shared<LineLayer>();
    std::vector<Point> frame;
    const std::size_t stride = rows.size() / mostDrawnLegs + 1;
    for (std::size_t index = 0; index < rows.size(); index += stride) {
        const Row leg = rows[index];
        const QString id = people.label(leg);
        LineLayer::Line line{
            .ink = seriesInk(modes.codes[leg]), .width = rows.size() < 300 ? 2.0 : 1.0, .opacity = 0.75};
        line.hit = {context.disclosure.person(id) + '\n' +
                        clock.format(starts[leg], Tr::tr("ddd d MMMM yyyy, HH:mm:ss")) + '\n' +
                        (actual.isMissing(leg) || actual.codes[leg] == modes.codes[leg]
                             ? modeCell(modes, leg)
                             : Tr::tr("%1, taken for %2").arg(modeCell(actual, leg), modeCell(modes, leg))),
                    personSelector(id)};
        for (const std::int64_t& found : std::ranges::equal_range(numbers, leg + 1))
            line.points.push_back(toMercator(positions[&found - numbers.data()]));
        frame.push_back(line.points.at(0));
        frame.push_back(line.points.back());
        layer->lines.push_back(std::move(line));
    }
    auto map = makeBaseMap(context.library);
    map->layers.push_back(layer);
    map->frame(frame);
    map->title = Tr::tr("Legs by predicted mode");
    QStringList parts{
        Tr::tr("Legs: %1").arg(countText(std::ssize(rows))),
        stride > 1 ? Tr::tr("One in %1 is drawn").arg(stride) : QString(), context.describe(selection),
        cell ? Tr::tr("%1, taken for %2")
                   .arg(travelModeTitle(TravelMode(cell->first)), travelModeTitle(TravelMode(cell->second)))
             : QString()};
    parts.removeAll(QString());
    map->subtitle = parts.join(" · ");
    map->needsSubtitle = true;
    for (int mode = 0; mode < travelModeCount; ++mode)
        map->legend.emplace_back(seriesInk(mode), travelModeTitle(TravelMode(mode)), true);
    return map;
}

ResultPane makeTravelModePane(Workspace& workspace) {
    const std::vector<ViewType> views = presentTravelMode().views;
    const TableSpec legs{.table = "legs",
                         .title = Tr::tr("Legs"),
                         .columns = {{"person", Tr::tr("Person")},
                                     {"start", Tr::tr("Start")},
                                     {"mode", Tr::tr("Predicted"), modeCell},
                                     {"actual", Tr::tr("Actual"), modeCell},
                                     {"metres", Tr::tr("m"), countCell}},
                         .focusedPeople = 1};
    QWidget* below = makeSplit(Qt::Horizontal, new Deck({new TablePanel(workspace, legs)}), 7,
                               new Deck({new ViewPanel(workspace, views[0])}), 5);
    return {makeSplit(Qt::Vertical, new Deck({new ViewPanel(workspace, views[1])}), 3, below, 2),
            new SelectionSummary(workspace, Tr::tr("Click a cell of the matrix to see its legs on the map."))};
}

} // namespace

Presentation presentTravelMode() {
    return {{{"confusion", Tr::tr("Confusion"), modeConfusion, 0,
              [](const EntryInfo& result) { return result.facts.contains("accuracy"); }},
             {"map", Tr::tr("Map"), modeMap, 0, [](const EntryInfo& result) { return hasRows(result, "legs"); }}},
            makeTravelModePane};
}

} // namespace wayglass
