#pragma once

#include "app/cli/call.h"
#include "core/views/table_type.h"

namespace wayglass {

// Each is defined in the file of its name.

void runAnalyze(Call& call);
void runCampus(Call& call);
void runDelete(Call& call);
void runDemo(Call& call);
void runErase(Call& call);
void runFigure(Call& call);
void runImport(Call& call);
void runInfo(Call& call);
void runLabel(Call& call);
void runName(Call& call);
void runPassphrase(Call& call);
void runPeople(Call& call);
void runPin(Call& call);
void runPlace(Call& call);
void runRename(Call& call);
void runReport(Call& call);
void runReview(Call& call);
void runRules(Call& call);
void runSeed(Call& call);
void runSimulate(Call& call);
void runTable(Call& call);

/// For verbs that end in a table, which goes to standard output or to --out, and into the access log.
void declareTableOutput(Call& call);
void putOutTable(const Call& call, Project& project, const ListedRows& listed);

} // namespace wayglass
