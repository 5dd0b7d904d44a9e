#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/care_task.h"

#include <QJsonArray>

namespace wayglass {

void runErase(Call& call) {
    call.explain(Tr::tr("Results that included the person are removed, and later imports leave the person out."));
    call.declare("person", "ID", Tr::tr("An id or a pseudonym."));
    call.declare("rerun", {}, Tr::tr("Run those results again without the person."));
    call.parse(1);
    const QString person = call.required("person");
    const auto [rows, aftermath] = eraseFromProject(*call.openProject(), person, call.has("rerun"), call.progress());
    printJson({{"rows_removed", rows},
               {"results_removed", QJsonArray::fromStringList(aftermath.removed)},
               {"results_rerun", QJsonArray::fromStringList(aftermath.rerun)}});
}

} // namespace wayglass
