#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/output_file.h"
#include "core/base/tr.h"
#include "core/tasks/campus_review.h"
#include "widgets/catalogue/report_content.h"
#include "widgets/views/ties/student_sheet.h"

namespace wayglass {

namespace {

ReportPlan readPlan(const Call& call, const Library& library) {
    ReportPlan plan = ReportPlan::load(library.project());
    const QString source = call.has("template") ? call.value("template") : plan.pins.empty() ? "all" : "pins";
    if (source == "all")
        plan.pins = pinsOfAllResults(library.entries());
    else if (source == "campus")
        plan.pins = CampusResults::among(library.entries()).pins();
    else if (source != "pins")
        call.refuse("template");
    if (source == "campus" && plan.pins.empty())
        throw Error(Tr::tr("The campus template needs the social ties of a WiFi log. Run the campus review first."));
    if (call.has("title"))
        plan.title = call.text("title", ReportPlan::longestTitle);
    return plan;
}

Report readSheet(const Call& call, Project& project, const LibraryPtr& library, bool isLetter) {
    EntryInfo ties;
    for (const EntryInfo& entry : library->entries())
        if (entry.isResult && entry.type == "ties" && (!call.has("ties") || call.value("ties") == entry.name))
            ties = entry;
    if (ties.id == 0)
        throw UsageError(Tr::tr("A one-student sheet needs a result of social ties (--ties)."));
    const Disclosure disclosure = call.disclosure(project, "student sheet");
    const QString id = disclosure.findPerson(*library->peopleIn(ties), call.value("person"));
    return composeStudentSheet(library, ties, id, disclosure, isLetter, call.progress().part(0, 0.5));
}

} // namespace

void runReport(Call& call) {
    call.declare("out", "FILE", Tr::tr("A .pdf file."));
    call.declare("template", "NAME",
                 Tr::tr("pins, campus, or all for every result. By default the pins, or without any, all."));
    call.declare("title", "TEXT", Tr::tr("In place of the report's own title."));
    call.declare("paper", "SIZE", Tr::tr("a4 or letter."));
    call.declare("person", "ID", Tr::tr("Write this person's one-student sheet instead."));
    call.declare("ties", "NAME", Tr::tr("The result that the sheet is from; by default the newest."));
    call.declareReveal();
    call.parse(1);
    const QString path = call.required("out");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        call.refuse("out");
    if (!QStringList{"", "a4", "letter"}.contains(call.value("paper").toLower()))
        call.refuse("paper");
    if (call.has("reveal") && !call.has("person"))
        throw UsageError(Tr::tr("A report always has pseudonyms. Only a one-student sheet can show a real id."));
    const auto project = call.openProject();
    const auto library = std::make_shared<Library>(project);
    ReportPlan plan = readPlan(call, *library);
    plan.isLetter = call.has("paper") ? call.value("paper").toLower() == "letter" : plan.isLetter;
    QStringList problems;
    const Report report = call.has("person") ? readSheet(call, *project, library, plan.isLetter)
                                             : composeReport(library, plan, call.progress().part(0, 0.5), &problems);
    std::ranges::for_each(problems, printWarning);
    logExport(*project, call.has("person") ? "student sheet" : "report", path);
    writeFile(path, [&](QIODevice& out) { ReportPages(report).writePdf(out, call.progress().part(0.5, 1)); });
}

} // namespace wayglass
