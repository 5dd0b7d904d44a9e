#include "app/cli/simulation_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/sample_project.h"

namespace wayglass {

void runDemo(Call& call) {
    const Simulation simulation = parseSimulation(call);
    const auto project =
        makeSampleProject(call.operands().constFirst(), passphraseFromEnvironment(), simulation, call.progress());
    printJson({{"project", project->path()}});
}

} // namespace wayglass
