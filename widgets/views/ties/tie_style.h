#pragma once

#include "core/analysis/ties/standing.h"
#include "widgets/panels/view_type.h"

namespace wayglass {

Ink statusInk(Status status);

/// For the people of a crowd whose status is withheld.
LegendEntry withheldStatus();

/// The name of a code of a column of groups; `noCode` is for the people in none.
QString groupName(const Column& groups, Code group, const ViewContext& context);

} // namespace wayglass
