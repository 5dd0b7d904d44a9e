#include "app/cli/match_review.h"
#include "app/cli/verbs.h"
#include "core/analysis/ties/ties_schema.h"
#include "core/base/tr.h"
#include "core/tasks/check_in_review.h"
#include "core/tasks/link_review.h"

namespace wayglass {

namespace {

Table reviewCheckIns(const Call& call, Project& project, const Entry& result) {
    if (call.has("person") || call.has("decide") || call.has("note")) {
        const QString id =
            Disclosure(project).findPerson(result[tiesSchema.people.person].labels, call.required("person"));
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
    declareThreshold(call);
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
