#include "app/cli/selection_options.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/cluster_names.h"
#include "core/tasks/seed_labels.h"

namespace wayglass {

void runSeed(Call& call) {
    call.explain(Tr::tr("The labels are kept in the roster %1, which --seeds takes.").arg(seedRoster));
    call.declare("person", "ID", Tr::tr("Select a person by id or pseudonym. Repeat it for more."));
    call.declare("label", "TEXT", Tr::tr("Their label. An empty one takes their labels away."));
    declareTableOutput(call);
    call.parse(2);
    const auto project = call.openProject();
    const EntryInfo info = project->info(call.operands().at(1));
    if (call.has("person") != call.has("label"))
        throw UsageError(Tr::tr("--%1 is required.").arg(call.has("label") ? "person" : "label"));
    if (call.has("person")) {
        SeedLabels labels;
        for (const QString& person : readPeople(call, *project, info))
            labels[person] = call.text("label", ClusterNames::longestName).trimmed();
        labelSeeds(*project, labels);
    }
    putOutTable(call, *project, allRowsOf(info, seedRecords(*project)));
}

} // namespace wayglass
