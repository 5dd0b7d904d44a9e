#pragma once

#include "app/cli/call.h"
#include "core/tasks/people_task.h"

namespace wayglass {

/// The options that say whose people a data set's are, for `import` and `people`.
void declarePeople(Call& call);
PeopleChoice readPeopleChoice(const Call& call);

/// A data set as `entryJson` has it, with the data sets that are about the same people.
QJsonObject dataSetJson(const EntryInfo& dataSet, const std::vector<EntryInfo>& entries);

} // namespace wayglass
