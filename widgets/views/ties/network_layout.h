#pragma once

#include "core/learn/graph.h"
#include "widgets/panels/view_type.h"
#include "widgets/views/ties/network_view.h"

namespace wayglass {

/// Places a view's nodes and sets its extent. The layout is kept, so that selecting something neither waits for a
/// layout nor moves it.
void layOutNetwork(NetworkView& view, std::span<const Edge> edges, const ViewContext& context);

} // namespace wayglass
