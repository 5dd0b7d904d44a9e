#pragma once

#include "widgets/panels/view_type.h"

namespace wayglass {

/// Bits of the layers that an entry's map can show.
unsigned offeredLayers(const EntryInfo& entry);
/// Those of them that the focus asks for, or else the usual ones.
unsigned shownLayers(const EntryInfo& entry, const Focus& focus);

std::shared_ptr<View> exploreMap(const ViewContext& context);

} // namespace wayglass
