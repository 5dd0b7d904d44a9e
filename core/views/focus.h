#pragma once

#include "core/model/selection.h"
#include "core/views/page_state.h"

#include <optional>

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
    /// A route's number; 0 for none.
    int route = 0;
    /// The roster column that the network is grouped by; empty for groups of companions.
    QString groupBy;
    /// The community of groups that is open; 0 for none.
    int community = 0;
    /// The group that is open.
    QString group;
    /// The selected person's visit that is predicted; 0 for the first that is tested.
    int visit = 0;
    /// The places that the user has tried after it, as the result numbers them.
    std::vector<std::uint32_t> whatIf;
    /// Row and column of a confusion matrix.
    std::optional<std::pair<int, int>> cell;
    /// Bits of layers. A map that has none of them shows its usual ones.
    unsigned layers = 0;
    /// "person", "speed", "mode", "hour", or NAME/COLUMN of a roster or result; empty for how much there is.
    QString colourBy;
    /// The least confidence of a listed match, in per cent; without it, the result's own.
    std::optional<int> threshold;

    /// The marked time of the selected person's recording; one instant marks the window around it.
    std::optional<std::pair<Instant, Instant>> stretch;
    /// The time of that recording that the signal opens on.
    std::optional<std::pair<Instant, Instant>> frame;

    /// Of the page that this is for. All else is shared by the pages.
    PageState page;

    Selection& selection() { return *this; }

    const Selection& selection() const { return *this; }

    /// With nothing selected or opened.
    Focus cleared() const {
        return {.groupBy = groupBy,
                .layers = layers,
                .colourBy = colourBy,
                .threshold = threshold,
                .page = page.onlySettings()};
    }

    bool operator==(const Focus&) const = default;
};

} // namespace wayglass
