#pragma once

#include "app/cli/call.h"

namespace wayglass {

// Each is defined in the file of its name.

void runAnalyze(Call& call);
void runDelete(Call& call);
void runDemo(Call& call);
void runErase(Call& call);
void runFigure(Call& call);
void runImport(Call& call);
void runInfo(Call& call);
void runRename(Call& call);
void runReport(Call& call);
void runSimulate(Call& call);
void runTable(Call& call);

} // namespace wayglass
