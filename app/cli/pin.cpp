#include "app/cli/focus_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "widgets/catalogue/registry.h"
#include "widgets/catalogue/report_content.h"

#include <QJsonArray>

namespace wayglass {

namespace {

Pin readPin(const Call& call, const std::shared_ptr<Project>& project) {
    const QString what = call.operands().at(1);
    const EntryInfo entry = project->info(what.section('/', 0, 0));
    ViewRequest request{std::make_shared<Library>(project), entry, viewCalled(entry, what.section('/', 1)),
                        Disclosure(*project)};
    const SavedFocus shown = readFocus(call, *request.library, request.entry);
    request.focus = shown.focus;
    // What cannot be drawn is refused now, and not left out of the report later.
    buildView(request, call.progress());
    Pin pin = pinOf(*project, request.entry, request.view.id, shown);
    pin.heading = call.text("heading", ReportPlan::longestTitle);
    pin.caption = call.text("caption", Pin::longestCaption);
    pin.hasTable = call.has("table");
    return pin;
}

} // namespace

void runPin(Call& call) {
    call.declare("heading", "TEXT", Tr::tr("Start a section with this heading."));
    call.declare("caption", "TEXT", Tr::tr("The figure's caption."));
    call.declare("table", {}, Tr::tr("Add the figure's numbers as a table."));
    call.declare("at", "N", Tr::tr("The new pin's position, from 1; by default the last."));
    call.declare("remove", "N", Tr::tr("Take out the pin at this position."));
    declareFocus(call);
    call.parse(1, true);
    if (call.operands().size() > 2)
        call.parse(2);
    const auto project = call.openProject();
    const std::optional<Pin> added = call.operands().size() > 1 ? std::optional(readPin(call, project)) : std::nullopt;
    const auto change = [&](ReportPlan& plan) {
        std::vector<Pin>& pins = plan.pins;
        if (call.has("remove"))
            pins.erase(pins.begin() + call.integer("remove", 1, int(pins.size()), 0) - 1);
        if (added)
            pins.insert(pins.begin() + call.integer("at", 1, int(pins.size()) + 1, int(pins.size()) + 1) - 1, *added);
    };
    if (added || call.has("remove"))
        changeReportPlan(*project, change);
    QJsonArray listed;
    for (const Pin& pin : ReportPlan::load(*project).pins)
        listed << QJsonObject{{"view", pin.entry + '/' + pin.view},
                              {"heading", pin.shownHeading()},
                              {"caption", pin.shownCaption()},
                              {"table", pin.hasTable}};
    printJson({{"pins", listed}});
}

} // namespace wayglass
