#include "app/cli/care_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/campus_review.h"

#include <QJsonArray>

namespace wayglass {

void runCampus(Call& call) {
    call.declare("data", "NAME", Tr::tr("The WiFi log."));
    call.declare("places", "NAME", Tr::tr("The position and building of each access point or place."));
    call.declare("roster", "NAME", Tr::tr("Classes, dormitories or other columns to group people by."));
    call.declare("check", {}, Tr::tr("Only check the data, and change nothing."));
    declareCare(call);
    call.parse(1);
    const CampusFiles files{call.required("data"), call.value("places"), call.value("roster")};
    const auto project = call.unlockProject();
    const CareChange changeRules = readCare(call, *project);
    Care care = Care::load(*project);
    changeRules(care);
    QJsonArray remarks;
    for (const Remark& remark : checkCampusFiles(*project, files, care, call.progress().part(0, 0.05)))
        remarks << QJsonObject{{"topic", remark.topic}, {"fine", remark.isFine}, {"text", remark.text}};
    QJsonObject outcome{{"check", remarks}};
    if (!call.has("check")) {
        addAffectedResults(outcome,
                           runCampusReview(*project, files, changeRules, call.progress().part(0.05, 1)).results);
        const CampusResults results = CampusResults::among(project->entries());
        outcome["ties"] = entryJson(results.ties);
        if (results.routes.id != 0)
            outcome["routes"] = entryJson(results.routes);
    }
    warnOfExpired(*project);
    printJson(outcome);
}

} // namespace wayglass
