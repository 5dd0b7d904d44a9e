#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/campus_review.h"
#include "core/tasks/entry_edits.h"

namespace wayglass {

void runPlace(Call& call) {
    call.explain(
        Tr::tr("The list of places is made if need be. Results that were made from it are marked as outdated."));
    call.declare("id", "NAME", Tr::tr("An access point, as the log names it. Repeat it for more."));
    call.declare("at", "LAT,LON", Tr::tr("Where they are, in degrees."));
    call.declare("building", "NAME", Tr::tr("The building that they are in."));
    call.parse(2);
    call.required("id");
    const LatLon position = positionInName(call.required("at"));
    if (!position.isKnown())
        call.refuse("at");
    QMap<QString, Placing> placings;
    for (const QString& id : call.values("id")) {
        if (id.trimmed().isEmpty())
            call.refuse("id");
        placings[id.trimmed()] = {call.value("building").trimmed(), position};
    }
    const auto project = call.openProject();
    const QString name = call.operands().at(1);
    const CareOutcome outcome = placeAccessPoints(*project, name, placings, call.progress());
    QJsonObject json = entryJson(project->info(name));
    QStringList outdated = resultsRestingOn(name, project->entries());
    outdated.removeIf([&](const QString& result) { return outcome.results.rerun.contains(result); });
    json["results_outdated"] = QJsonValue::fromVariant(outdated);
    addAffectedResults(json, outcome.results);
    printJson(json);
}

} // namespace wayglass
