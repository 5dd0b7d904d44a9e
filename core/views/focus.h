#pragma once

#include "core/model/selection.h"
#include "core/views/page_state.h"

namespace wayglass {

/// What a map of records can show, from the bottom up.
enum class Layer { Density, Tracks, Points, Flows, Stays, Places };

constexpr unsigned bitOf(Layer layer) {
    return 1U << int(layer);
}

/// In the order of the layers.
inline QStringList layerIds() {
    return {"density", "tracks", "points", "flows", "stays", "places"};
}

/// What all views share: the selection, and how it is shown. It holds people's keys, so it is never written as it is.
struct Focus : Selection {
    /// Bits of layers. A map that has none of them shows its usual ones.
    unsigned layers = 0;
    /// "person", "speed", "mode", "hour", or NAME/COLUMN of a roster or result; empty for how much there is.
    QString colourBy;

    /// Of the page that this is for. All else is shared by the pages.
    PageState page;

    Selection& selection() { return *this; }

    const Selection& selection() const { return *this; }

    /// With nothing selected or opened.
    Focus cleared() const { return {.layers = layers, .colourBy = colourBy, .page = page.onlySettings()}; }

    bool operator==(const Focus&) const = default;
};

} // namespace wayglass
