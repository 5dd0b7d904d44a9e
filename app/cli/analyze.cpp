#include "app/cli/selection_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/analysis_task.h"

namespace wayglass {

void runAnalyze(Call& call) {
    // "analyze ties --help" names no project.
    const QStringList operands = call.peekOperands();
    const bool namesAnalysis =
        operands.size() > 1 || std::ranges::contains(allAnalyses(), operands.value(0), &Analysis::id);
    if (!namesAnalysis) {
        for (const Analysis& analysis : allAnalyses())
            call.explain(analysis.id + ": " + analysis.purpose);
        return call.parse(2);
    }
    const QString id = operands.value(1, operands.first());
    const Analysis& analysis = analysisCalled(id);
    call.explain(analysis.id + ": " + analysis.purpose);
    call.declare("name", "NAME", Tr::tr("What to call the result. An earlier result of this name is replaced."));
    for (const Input& input : analysis.inputs)
        call.declare(input.id, "NAME", input.help);
    for (const Parameter& parameter : analysis.parameters)
        call.declare(parameter.id, "VALUE", parameter.help + ' ' + parameter.describeRange());
    declareSelection(call);
    call.parse(2);

    AnalysisRequest request{analysis.id, call.required("name")};
    for (const Input& input : analysis.inputs)
        request.inputs[input.id] = call.value(input.id);
    for (const Parameter& parameter : analysis.parameters)
        if (call.has(parameter.id))
            request.parameters[parameter.id] = parameter.validated(call.value(parameter.id));
    const auto project = call.openProject();
    if (call.has("data"))
        request.selection = readSelection(call, *project, project->info(call.value("data")));
    printJson(entryJson(runAnalysis(*project, request, call.progress())));
}

} // namespace wayglass
