#include "app/cli/focus_options.h"

#include "app/cli/selection_options.h"
#include "core/base/tr.h"
#include "core/views/explore/colouring.h"
#include "core/views/explore/map_layers.h"
#include "core/views/explore/scene.h"
#include "core/views/next_place/moment.h"
#include "core/views/routes/route_numbers.h"
#include "core/views/ties/network_numbers.h"
#include "widgets/map/map_view.h"

namespace wayglass {

namespace {

QRectF readBoundingBox(const Call& call) {
    const std::vector<LatLon> corners = readPositions(call, "bbox");
    const QRectF world = corners.size() == 2 ? worldBetween(corners[0], corners[1]) : QRectF();
    if (world.isEmpty())
        call.refuse("bbox");
    return world;
}

} // namespace

void declareFocus(Call& call) {
    call.declare("bbox", "W,S,E,N", Tr::tr("The area of a map, as west, south, east and north in degrees."));
    declareSelection(call);
    call.declare("layers", "LIST", Tr::tr("A map's layers, from: %1.").arg(layerIds().join(',')));
    call.declare("colour", "BY",
                 Tr::tr("Colour a map by person, hour, speed, mode, or NAME/COLUMN of a roster or result."));
    call.declare("visit", "N", Tr::tr("The selected person's visit whose place is predicted, counted from 0."));
    call.declare("route", "N", Tr::tr("Select a route."));
    call.declare("group-by", "COLUMN", Tr::tr("Group people by a column of the roster."));
    call.declare("community", "N", Tr::tr("Open a community of a large network."));
    call.declare("group", "NAME", Tr::tr("Open a group of the network."));
}

SavedFocus readFocus(const Call& call, const Library& library, const EntryInfo& entry) {
    Focus focus{readSelection(call, library.project(), entry)};
    focus.page.set(routeKey, call.integer("route", 1, 1'000'000, 0));
    focus.page.set(groupByKey, call.value("group-by"));
    focus.page.set(communityKey, call.integer("community", 1, 1'000'000, 0));
    focus.page.set(groupKey, call.value("group"));
    focus.page.set(visitKey, call.integer("visit", 1, 1'000'000'000, 0));
    for (const QString& id : call.value("layers").split(',', Qt::SkipEmptyParts)) {
        const qsizetype layer = layerIds().indexOf(id);
        if (layer < 0 || !canBeExplored(entry) || (offeredLayers(entry) & bitOf(Layer(layer))) == 0)
            throw UsageError(Tr::tr("The map of \"%1\" has no layer \"%2\".").arg(entry.name, id));
        focus.layers |= bitOf(Layer(layer));
    }
    focus.colourBy = call.value("colour");
    if (call.has("colour")) {
        QStringList ids;
        std::ranges::transform(colourChoices(library, entry), std::back_inserter(ids), &Choice::id);
        if (!ids.contains(focus.colourBy))
            throw UsageError(Tr::tr("This map can be coloured by: %1.").arg(ids.join(", ")));
    }
    return {focus, call.has("bbox") ? std::optional(readBoundingBox(call)) : std::nullopt};
}

} // namespace wayglass
