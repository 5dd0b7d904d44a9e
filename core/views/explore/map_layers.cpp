#include "core/views/explore/map_layers.h"

#include "core/views/explore/scene.h"

namespace wayglass {

namespace {

constexpr unsigned placeLayers = bitOf(Layer::Places) | bitOf(Layer::Flows);

} // namespace

unsigned offeredLayers(const EntryInfo& entry) {
    const bool isTracks = explorationKind(entry) == Kind::Tracks;
    const unsigned ofVisits = placeLayers | (isTracks ? bitOf(Layer::Stays) : 0);
    if (!hasFixes(entry))
        return ofVisits;
    return ofVisits | (isTracks ? fixLayers : pointLayers);
}

unsigned shownLayers(const EntryInfo& entry, const Focus& focus) {
    if (const unsigned chosen = focus.layers & offeredLayers(entry))
        return chosen;
    if (!hasFixes(entry))
        return placeLayers;
    return bitOf(explorationKind(entry) == Kind::Tracks ? Layer::Tracks : Layer::Points);
}

} // namespace wayglass
