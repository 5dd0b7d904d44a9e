#pragma once

#include "core/analysis/movement/visit_totals.h"
#include "widgets/map/fix_layer.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

/// What an entry's map can be coloured by, without the default. For a worker thread.
std::vector<Choice> colourChoices(const Library& library, const EntryInfo& entry);

/// The classes that the focus's `colourBy` sorts fixes and visits into. Without any, colour shows how much there is.
struct Colouring {
    /// Two to ten selected people are told apart unless the focus asks for something else.
    Colouring(const ViewContext& context, const Selection& selection);

    /// Speed and mode belong to fixes, and leave visits as they are.
    VisitLabels ofVisits() const;

    std::vector<LegendEntry> classes;
    FixLayer::Colours ofFixes;
    std::vector<std::uint8_t> ofHour;
};

} // namespace wayglass
