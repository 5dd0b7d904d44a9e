#include "app/cli/selection_options.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/model/kind.h"
#include "core/tasks/activity_labels.h"

namespace wayglass {

void runLabel(Call& call) {
    call.declare("person", "ID", Tr::tr("Whose recording to label, by id or pseudonym."));
    call.declare("from", "TIME", Tr::tr("The start of the stretch, as in 2024-09-02T08:00:15."));
    call.declare("to", "TIME", Tr::tr("Its end."));
    call.declare("activity", "NAME", Tr::tr("What the person did. An empty name leaves the stretch without a label."));
    call.declare("restore", {}, Tr::tr("Return the stretch to the labels it was imported with."));
    declareTableOutput(call);
    call.parse(2);
    const auto project = call.openProject();
    const EntryInfo info = project->info(call.operands().at(1));
    if (info.isResult || info.type != kindId(Kind::Motion))
        throw UsageError(Tr::tr("\"%1\" is not a data set of phone sensors.").arg(info.name));
    const Entry coverage = project->load(info.name, call.progress(), dataSchema.coverage.name());
    const QStringList& people = coverage[dataSchema.coverage.person].labels;
    if (std::ranges::any_of(std::array{"person", "from", "to", "activity", "restore"},
                            [&](const char* option) { return call.has(option); })) {
        if (call.has("activity") == call.has("restore"))
            throw UsageError(Tr::tr("Give either --activity or --restore."));
        const QString person = Disclosure(*project).findPerson(people, call.required("person"));
        if (person.isEmpty())
            throw Error(Tr::tr("The selected person is not in \"%1\".").arg(info.name));
        const Clock clock(info.zone);
        const UserLabel label{readInstant(call, "from", clock), readInstant(call, "to", clock),
                              call.value("activity").trimmed()};
        if (label.end <= label.start)
            call.refuse("to");
        if (call.has("restore"))
            restoreStretch(*project, person, label.start, label.end);
        else
            labelStretch(*project, person, label);
    }
    putOutTable(call, *project, allRowsOf(info, ActivityLabels(*project).listed(people)));
}

} // namespace wayglass
