#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/check_in_review.h"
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
            return decideMatch(project, a, b, Decision(decision));
    throw Error(Tr::tr("That pair is not among the candidates of \"%1\".").arg(result.info.name));
}

Table reviewMatches(const Call& call, Project& project, const Entry& result) {
    const double threshold = call.has("threshold") ? call.integer("threshold", 0, 100, 0) / 100.0
                                                   : result.info.facts["threshold"].toDouble();
    if (call.has("a") || call.has("b") || call.has("decide"))
        recordDecision(call, project, result);
    return LinkReview(project).reviewedPairs(result, threshold);
}

Table reviewCheckIns(const Call& call, Project& project, const Entry& result) {
    if (call.has("person") || call.has("decide") || call.has("note")) {
        const QString id =
            Disclosure(project).findPerson(result.table("people")["person"].labels, call.required("person"));
        if (id.isEmpty())
            throw Error(Tr::tr("The selected person is not in \"%1\".").arg(result.info.name));
        std::optional<FollowUp::State> state;
        if (call.has("decide") || !call.has("note")) {
            const qsizetype decision = followUpIds().indexOf(call.required("decide"));
            if (decision < 0)
                call.refuse("decide");
            state = FollowUp::State(decision);
        }
        recordFollowUp(project, id, state, call.given("note"));
    }
    return CheckInReview(project).workingList(result);
}

} // namespace

void runReview(Call& call) {
    call.declare("a", "PERSON", Tr::tr("A person of the first data set."));
    call.declare("b", "PERSON", Tr::tr("One of their candidates in the other."));
    call.declare("person", "ID", Tr::tr("A person on the check-in list."));
    call.declare("decide", "DECISION",
                 Tr::tr("What to record: of a match, %1; of a person, %2.")
                     .arg(decisionIds().join(", "), followUpIds().join(", ")));
    call.declare("note", "TEXT", Tr::tr("A note on the person. Notes may name anybody, so only --reveal lists them."));
    call.declare("threshold", "N", Tr::tr("List pairs from this confidence up, in per cent."));
    declareTableOutput(call);
    call.parse(2);
    const auto project = call.openProject();
    const EntryInfo info = project->info(call.operands().at(1));
    if (!info.isResult || (info.type != "link" && info.type != "ties"))
        throw UsageError(Tr::tr("\"%1\" is not a result of linkage or social ties.").arg(info.name));
    const Entry result = project->load(info.name, call.progress().part(0, 0.1));
    const Table table = (info.type == "link" ? reviewMatches : reviewCheckIns)(call, *project, result);
    putOutTable(call, *project, allRowsOf(info, table));
}

} // namespace wayglass
