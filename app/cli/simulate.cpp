#include "app/cli/simulation_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"

#include <QDir>

namespace wayglass {

Simulation parseSimulation(Call& call) {
    const Simulation simulation;
    call.declare("students", "N", Tr::tr("By default %1.").arg(simulation.students));
    call.declare("days", "N", Tr::tr("By default %1.").arg(simulation.days));
    call.declare("seed", "N", Tr::tr("The same seed gives the same result."));
    call.parse(1);
    return {call.integer("students", 1, 500'000, simulation.students), call.integer("days", 1, 3650, simulation.days),
            call.integer("seed", 0, INT_MAX, simulation.seed)};
}

void runSimulate(Call& call) {
    const Simulation simulation = parseSimulation(call);
    const QDir folder(call.operands().constFirst());
    const qint64 sessions =
        writeSimulation(simulation, folder.path(), call.progress().part(0, 1, Tr::tr("Simulating the campus")));
    printJson({{"folder", folder.absolutePath()},
               {"students", simulation.students},
               {"days", simulation.days},
               {"sessions", sessions},
               {"timezone", Simulation::zone}});
}

} // namespace wayglass
