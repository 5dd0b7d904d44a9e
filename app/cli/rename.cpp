#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/tasks/entry_edits.h"

namespace wayglass {

void runRename(Call& call) {
    call.parse(3);
    const auto project = call.openProject();
    const EntryInfo entry = project->info(call.operands().at(1));
    const QString name = call.operands().at(2);
    renameEntry(*project, entry, name);
    printJson(entryJson(project->info(name)));
}

} // namespace wayglass
