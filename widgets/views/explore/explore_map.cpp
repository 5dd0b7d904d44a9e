#include "widgets/views/explore/explore_map.h"

#include "core/base/tr.h"
#include "core/views/explore/map_layers.h"
#include "core/views/explore/map_numbers.h"
#include "core/views/explore/scene.h"
#include "widgets/map/fix_layer.h"
#include "widgets/panels/base_map.h"
#include "widgets/panels/selectors.h"
#include "widgets/views/explore/colour_key.h"
#include "widgets/views/explore/visit_layers.h"

namespace wayglass {

namespace {

std::function<Hit(const FixIndex::Chunk&, Row)> fixDescriber(const ViewContext& context,
                                                             const std::shared_ptr<const FixIndex>& fixes,
                                                             const Colouring& colouring,
                                                             const std::vector<LegendEntry>& key) {
    return [fixes, disclosure = context.disclosure, clock = Clock(context.entry.info.zone),
            hasSpeed = explorationKind(context.entry.info) == Kind::Tracks,
            classes = colouring.basis == Colouring::Basis::Mode ? key : std::vector<LegendEntry>(),
            modes = colouring.ofFix](const FixIndex::Chunk& chunk, Row row) {
        const QString& id = fixes->people()[chunk.person];
        QStringList lines{disclosure.person(id),
                          clock.format((*fixes)[row].second * microsPerSecond, Tr::tr("ddd d MMMM yyyy, HH:mm:ss")),
                          positionText(fromMercator((*fixes)[row].point()))};
        if (const double speed = fixes->speedAt(chunk, row); hasSpeed && !std::isnan(speed))
            lines << QString::number(qRound(speed)) + ' ' + Tr::tr("km/h");
        if (modes && !classes.empty())
            lines << classes[(*modes)[row]].text;
        return Hit{lines.join('\n'), personSelector(id)};
    };
}

void addFixLayers(const ViewContext& context, const Colouring& colouring, const std::vector<LegendEntry>& key,
                  unsigned layers, MapView& map) {
    using enum FixLayer::Style;
    const Selection& selection = context.focus;
    FixLayer::Colours colours{.ofPerson = colouring.ofPerson, .ofFix = colouring.ofFix};
    std::ranges::transform(key, std::back_inserter(colours.inks), &LegendEntry::ink);
    const auto fixes = Scene(context).fixes();
    if (!selection.isEverything()) {
        // Behind a few people, everybody else would only be clutter.
        const Selection wider{selection == Selection{selection.people} ? QStringList() : selection.people};
        map.layers.push_back(std::make_shared<FixLayer>(fixes, wider, Sketch, FixLayer::Colours()));
    }
    for (const auto& [layer, style] :
         {std::pair{Layer::Density, Density}, {Layer::Tracks, Lines}, {Layer::Points, Points}}) {
        if ((layers & bitOf(layer)) == 0)
            continue;
        auto added =
            std::make_shared<FixLayer>(fixes, selection, style, style == Density ? FixLayer::Colours() : colours);
        added->describe = fixDescriber(context, fixes, colouring, key);
        map.layers.push_back(added);
        if (style == Density)
            map.legend.push_back(
                {.ink = heatInk(0), .text = Tr::tr("Density of records, low to high"), .rampTo = heatInk(1)});
        else if (key.empty())
            map.legend.push_back({.ink = rampInk(0),
                                  .text = style == Lines ? Tr::tr("Tracks, from seldom to often taken")
                                                         : Tr::tr("Records, from few to many"),
                                  .rampTo = rampInk(1)});
    }
    if (!selection.isEverything())
        map.legend.emplace_back(Ink::Faint, Tr::tr("Not selected"), true);
}

/// By the selected people at all times, so that the camera holds still while time is brushed.
QRectF extentOfFixes(const ViewContext& context, const QStringList& people) {
    return *context.library.derived<QRectF>(
        context.entry.info, "extent",
        [&] {
            MapView map;
            map.frame(sampleFixes({*Scene(context).fixes(), {people}}, 20'000), 0.7);
            return std::make_shared<QRectF>(map.extent);
        },
        fingerprintOf(people, {}));
}

} // namespace

std::shared_ptr<View> exploreMap(const ViewContext& context) {
    const EntryInfo& entry = context.entry.info;
    const unsigned layers = shownLayers(entry, context.focus);
    const std::shared_ptr<const Colouring> colouring = Colouring::of(context);
    const std::vector<LegendEntry> key = colourKey(*colouring, context.disclosure);
    auto map = makeBaseMap(context.library);
    map->title = entry.isResult ? Tr::tr("Stays and places") : kindTitle(explorationKind(entry)) + ": " + entry.name;
    map->subtitle = context.describe(context.focus);
    map->area = context.focus.area;
    map->gesture = View::Gesture::PanOrLasso;
    map->legend = key;
    if ((layers & fixLayers) != 0)
        addFixLayers(context, *colouring, key, layers, *map);
    if ((layers & ~fixLayers) != 0)
        addVisitLayers(context, colouring->ofVisits().count > 0 ? key : std::vector<LegendEntry>(), *map);
    if (hasFixes(entry))
        map->extent = extentOfFixes(context, context.focus.people);
    else
        map->frame(sampleVisitedPoints(context), explorationKind(entry) == Kind::Sessions ? 0.8 : 0.7);
    return map;
}

} // namespace wayglass
