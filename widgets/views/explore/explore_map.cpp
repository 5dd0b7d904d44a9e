#include "widgets/views/explore/explore_map.h"

#include "core/base/tr.h"
#include "widgets/panels/selectors.h"
#include "core/views/explore/scene.h"
#include "widgets/views/explore/visit_layers.h"

namespace wayglass {

namespace {

constexpr unsigned placeLayers = bitOf(Layer::Places) | bitOf(Layer::Flows);
constexpr unsigned pointLayers = bitOf(Layer::Points) | bitOf(Layer::Density);
constexpr unsigned fixLayers = pointLayers | bitOf(Layer::Tracks);

std::function<Hit(const FixIndex::Chunk&, Row)>
fixDescriber(const ViewContext& context, const std::shared_ptr<const FixIndex>& fixes, const Colouring& colouring) {
    return [fixes, disclosure = context.disclosure, clock = Clock(context.entry.info.zone),
            hasSpeed = explorationKind(context.entry.info) == Kind::Tracks,
            classes = context.focus.colourBy == "mode" ? colouring.classes : std::vector<LegendEntry>(),
            modes = colouring.ofFixes.ofFix](const FixIndex::Chunk& chunk, Row row) {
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

void addFixLayers(const ViewContext& context, const Selection& selection, const Colouring& colouring, unsigned layers,
                  MapView& map) {
    using enum FixLayer::Style;
    const auto fixes = Scene(context.library, context.entry.info).fixes();
    if (!selection.isEverything()) {
        // Behind a few people, everybody else would only be clutter.
        const Selection wider{selection == Selection{selection.people} ? QStringList() : selection.people};
        map.layers.push_back(std::make_shared<FixLayer>(fixes, wider, Sketch, FixLayer::Colours()));
    }
    for (const auto& [layer, style] :
         {std::pair{Layer::Density, Density}, {Layer::Tracks, Lines}, {Layer::Points, Points}}) {
        if ((layers & bitOf(layer)) == 0)
            continue;
        auto added = std::make_shared<FixLayer>(fixes, selection, style,
                                                style == Density ? FixLayer::Colours() : colouring.ofFixes);
        added->describe = fixDescriber(context, fixes, colouring);
        map.layers.push_back(added);
        if (style == Density)
            map.legend.push_back(
                {.ink = heatInk(0), .text = Tr::tr("Density of records, low to high"), .rampTo = heatInk(1)});
        else if (colouring.classes.empty())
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
            map.frame(sampleFixes({*Scene(context.library, context.entry.info).fixes(), {people}}, 20'000), 0.7);
            return std::make_shared<QRectF>(map.extent);
        },
        fingerprintOf(people, {}));
}

} // namespace

unsigned offeredLayers(const EntryInfo& entry) {
    const bool isTracks = explorationKind(entry) == Kind::Tracks;
    return placeLayers | (isTracks ? bitOf(Layer::Stays) : 0) |
           (!hasFixes(entry) ? 0
            : isTracks       ? fixLayers
                             : pointLayers);
}

unsigned shownLayers(const EntryInfo& entry, const Focus& focus) {
    if (const unsigned chosen = focus.layers & offeredLayers(entry))
        return chosen;
    return !hasFixes(entry) ? placeLayers
                            : bitOf(explorationKind(entry) == Kind::Tracks ? Layer::Tracks : Layer::Points);
}

std::shared_ptr<View> exploreMap(const ViewContext& context) {
    const EntryInfo& entry = context.entry.info;
    const Scene scene(context.library, entry);
    const Selection selection = scene.narrow(context.focus);
    const unsigned layers = shownLayers(entry, context.focus);
    const Colouring colouring(context, selection);
    auto map = makeBaseMap(context.library);
    map->title = entry.isResult ? Tr::tr("Stays and places") : kindTitle(explorationKind(entry)) + ": " + entry.name;
    map->subtitle = context.describe(selection);
    map->area = selection.area;
    map->gesture = View::Gesture::PanOrLasso;
    if ((layers & fixLayers) != 0)
        addFixLayers(context, selection, colouring, layers, *map);
    if (hasFixes(entry))
        map->extent = extentOfFixes(context, selection.people);
    if ((layers & ~fixLayers) != 0) {
        if (!hasFixes(entry) &&
            std::ranges::none_of(scene.movement()->sites, [](const Site& site) { return site.position.isKnown(); }))
            throw Error(Tr::tr("To see this on a map, import a list of its access points or places with their latitude "
                               "and longitude."));
        VisitLayers visits(context, selection, colouring, *map);
        for (const auto& [layer, add] : {std::pair{Layer::Flows, &VisitLayers::addFlows},
                                         {Layer::Stays, &VisitLayers::addStays},
                                         {Layer::Places, &VisitLayers::addPlaces}})
            if ((layers & bitOf(layer)) != 0)
                (visits.*add)();
        if (!hasFixes(entry))
            map->frame(visits.sample(), explorationKind(entry) == Kind::Sessions ? 0.8 : 0.7);
    }
    map->legend.insert(map->legend.begin(), colouring.classes.begin(), colouring.classes.end());
    if (context.smallestGroupOf(selection) > 0)
        map->addNote(context.withheldNote());
    return map;
}

} // namespace wayglass
