#pragma once

#include "app/cli/call.h"
#include "core/tasks/care_task.h"

namespace wayglass {

/// The options that change a project's rules, for `rules` and `campus`.
void declareCare(Call& call);
CareChange readCare(const Call& call, const Project& project);
/// Whether any of them is given.
bool changesCare(const Call& call);

} // namespace wayglass
