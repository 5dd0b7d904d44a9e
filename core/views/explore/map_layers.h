#pragma once

#include "core/views/view_input.h"

namespace wayglass {

inline constexpr unsigned pointLayers = bitOf(Layer::Points) | bitOf(Layer::Density);
/// Those that draw the records themselves, and not visits.
inline constexpr unsigned fixLayers = pointLayers | bitOf(Layer::Tracks);

/// Bits of the layers that an entry's map can show.
unsigned offeredLayers(const EntryInfo& entry);

/// Those of them that the focus asks for, or else the usual ones.
unsigned shownLayers(const EntryInfo& entry, const Focus& focus);

} // namespace wayglass
