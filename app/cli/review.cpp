#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/link_review.h"

namespace wayglass {

namespace {

void recordDecision(const Call& call, Project& project, const Entry& result) {
    const qsizetype decision = decisionIds().indexOf(call.required("decide"));
    if (decision < 0)
        call.refuse("decide");
    const Column& first = result.table("candidates")["a"];
    const Column& second = result.table("candidates")["b"];
    const QString a = Disclosure(project).findPerson(first.labels, call.required("a"));
    const QString b = Disclosure(project).findPerson(second.labels, call.required("b"));
    for (Row row = 0; row < first.size(); ++row)
        if (first.label(row) == a && second.label(row) == b)
            return applyEdit(project, LinkReview(project).deciding(a, b, Decision(decision)), false);
    throw Error(Tr::tr("That pair is not among the candidates of \"%1\".").arg(result.info.name));
}

} // namespace

void runReview(Call& call) {
    call.declare("a", "PERSON", Tr::tr("A person of the first data set."));
    call.declare("b", "PERSON", Tr::tr("One of their candidates in the other."));
    call.declare("decide", "DECISION", Tr::tr("What to record of the two, from: %1.").arg(decisionIds().join(", ")));
    call.declare("threshold", "N", Tr::tr("List pairs from this confidence up, in per cent."));
    declareTableOutput(call);
    call.parse(2);
    const auto project = call.openProject();
    const EntryInfo info = project->info(call.operands().at(1));
    if (!info.isResult || info.type != "link")
        throw UsageError(Tr::tr("\"%1\" is not a result of linkage.").arg(info.name));
    const double threshold =
        call.has("threshold") ? call.integer("threshold", 0, 100, 0) / 100.0 : info.facts["threshold"].toDouble();
    const Entry result = project->load(info.name, call.progress().part(0, 0.1));
    if (call.has("a") || call.has("b") || call.has("decide"))
        recordDecision(call, *project, result);
    putOutTable(call, *project, info, LinkReview(*project).reviewedPairs(result, threshold));
}

} // namespace wayglass
