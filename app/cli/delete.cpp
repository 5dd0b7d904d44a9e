#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/entry_edits.h"

#include <QJsonArray>

namespace wayglass {

void runDelete(Call& call) {
    call.explain(Tr::tr("Results that were made from it stay, and are marked as outdated."));
    call.parse(2);
    const auto project = call.openProject();
    const EntryInfo entry = project->info(call.operands().at(1));
    deleteEntry(*project, entry);
    printJson({{"deleted", entry.name},
               {"results_outdated", QJsonArray::fromStringList(resultsRestingOn(entry.name, project->entries()))}});
}

} // namespace wayglass
