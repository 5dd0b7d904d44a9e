#include "widgets/views/report/report_content.h"

#include "core/analysis/analysis.h"
#include "core/analysis/ties/standing.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/check_in_review.h"
#include "widgets/common/controls.h"
#include "widgets/views/report/report_appendices.h"
#include "widgets/views/ties/check_in_list.h"
#include "widgets/views/ties/tie_result.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wayglass {

namespace {

using Style = Report::Block::Kind;

QString dateLine(const std::vector<EntryInfo>& used) {
    QStringList parts{Tr::tr("Made on %1").arg(QLocale().toString(QDate::currentDate(), Tr::tr("d MMM yyyy")))};
    if (const QString period = periodOf(used); !period.isEmpty())
        parts.prepend(Tr::tr("Records of %1").arg(period));
    return parts.join(" · ");
}

Figure figureOfPin(const LibraryPtr& library, const EntryInfo& entry, const Pin& pin, const Progress& progress) {
    const SavedFocus shown = SavedFocus::fromJson(pin.focus, library->project(), entry);
    if (shown.focus.people.size() < pin.focus["people"].toArray().size())
        throw Error(Tr::tr("The selected person is not in \"%1\".").arg(entry.name));
    const Disclosure disclosure(library->project());
    return {.view =
                buildView({library, entry, pin.view,
                           shown.focus.people.isEmpty() ? disclosure.withoutNames() : disclosure, shown.focus, true},
                          progress),
            .world = shown.world};
}

/// With the data sets that they were made from, in the project's order.
std::vector<EntryInfo> withSources(const Library& library, const QSet<QString>& names) {
    QSet<QString> wanted = names;
    for (const EntryInfo& entry : library.entries())
        for (const QString& input : names.contains(entry.name) ? entry.inputs.values() : QStringList())
            wanted << input;
    std::vector<EntryInfo> used = library.entries();
    std::erase_if(used, [&](const EntryInfo& entry) { return !wanted.contains(entry.name); });
    return used;
}

QString headingOf(const Library& library, const EntryInfo& entry) {
    const QString title = entry.isResult ? analysisCalled(entry.type).title : kindTitle(kindFromId(entry.type));
    return std::ranges::count(library.entries(), entry.type, &EntryInfo::type) > 1 ? title + ": " + entry.name : title;
}

} // namespace

Report composeReport(const LibraryPtr& library, const ReportPlan& plan, const Progress& progress,
                     QStringList* problems) {
    Report report{.title = plan.title.isEmpty() ? QFileInfo(library->project().path()).completeBaseName() : plan.title,
                  .isLetter = plan.isLetter};
    QSet<QString> shown;
    bool namesPeople = false;
    const auto count = double(plan.pins.size() + 1);
    for (int index = 0; index < std::ssize(plan.pins); ++index) {
        const Pin& pin = plan.pins[index];
        try {
            const EntryInfo entry = library->project().info(pin.entry);
            const Figure figure = figureOfPin(library, entry, pin, progress.part(index / count, (index + 1) / count));
            const bool hasHeading = !pin.shownHeading().trimmed().isEmpty();
            if (hasHeading || index == 0 || plan.pins[index - 1].entry != pin.entry)
                report.add(Style::Heading, hasHeading ? pin.shownHeading() : headingOf(*library, entry));
            if (entry.isResult && !shown.contains(entry.name))
                report.add(Style::Text, withoutOptionHints(summarize(entry)));
            report.addFigure(figure, pin.shownCaption(), index);
            if (pin.hasTable)
                report.addTable(figure.view->numbers());
            shown << entry.name;
            namesPeople |= !pin.focus["people"].toArray().isEmpty();
        } catch (const StorageError&) {
            throw;
        } catch (const Error& error) {
            if (problems)
                *problems << Tr::tr("Pin %1 is left out. %2").arg(index + 1).arg(withoutOptionHints(messageOf(error)));
        }
    }
    const std::vector<EntryInfo> used = shown.isEmpty() ? library->entries() : withSources(*library, shown);
    report.subtitle = dateLine(used);
    report.preface =
        (namesPeople ? Tr::tr("This report shows individuals under pseudonyms, which does not make them anonymous.")
                     : Tr::tr("This report names nobody.")) +
        ' ' +
        Tr::tr("It shows where and when people were observed, which is not all that they did, and says nothing of how "
               "they feel.");
    addAppendices(report, *library, used);
    return report;
}

Report composeStudentSheet(const LibraryPtr& library, const EntryInfo& ties, const QString& id,
                           const Disclosure& disclosure, bool isLetter, const Progress& progress) {
    const auto result = TieResult::of(*library, ties);
    const Row person = result->requirePerson(id);
    const Table& people = result->people();
    Report sheet{
        .title = disclosure.person(id),
        .subtitle = dateLine(withSources(*library, {ties.name})),
        .preface = Tr::tr(
            "Confidential. This sheet is about one person, and its export is recorded in the project's access log."),
        .isLetter = isLetter,
        .hasContents = false};
    sheet.add(Style::Heading, statusTitle(result->statusOf(person)));
    for (const Row row : result->rowsOf("check_in", id))
        sheet.add(Style::Text, library->load(ties)->table("check_in")["reason"].label(row));
    TextTable facts{{Tr::tr("Observed"), Tr::tr("Companions"), Tr::tr("Outings"), Tr::tr("With company")},
                    {{percentText(people["coverage"].reals[person])}}};
    for (const char* column : {"companions", "outings", "accompanied"})
        facts.rows.first() << countText(people[column].integers[person]);
    for (const QString& column : rosterColumnsOf(ties).mid(0, 3)) {
        facts.header << column;
        facts.rows.first() << disclosure.label(people[column], people[column].codes[person]);
    }
    sheet.addTable(facts);
    if (!result->rowsOf("weeks", id).empty())
        sheet.addFigure({buildView({library, ties, "trend", disclosure, {{{id}}}, true}, progress)},
                        Tr::tr("A week with few hours online has few outings, so compare the two bars."));
    if (const FollowUp followUp = CheckInReview(library->project()).about(id); followUp.decided != noInteger) {
        sheet.add(Style::Subheading, describeFollowUp(followUp, Clock(ties.zone)));
        if (disclosure.revealsIdentities())
            sheet.add(Style::Text, followUp.note);
    }
    sheet.add(Style::Heading, Tr::tr("Limits of the evidence"));
    sheet.add(Style::Text, analysisCalled(ties.type).limits);
    sheet.add(Style::Aside, analysisCalled(ties.type).method);
    return sheet;
}

Pin pinOf(const Project& project, const EntryInfo& entry, const QString& view, SavedFocus shown) {
    shown.focus.people = SavedFocus::fromJson(shown.toJson(project), project, entry).focus.people;
    return {.entry = entry.name, .view = view, .focus = shown.toJson(project)};
}

std::vector<Pin> pinsOfAllResults(const std::vector<EntryInfo>& entries) {
    std::vector<Pin> pins;
    for (const EntryInfo& entry : entries)
        for (const ViewType& type : entry.isResult ? viewsOf(entry) : std::vector<ViewType>())
            if (type.people == 0)
                pins.emplace_back(entry.name, type.id);
    return pins;
}

} // namespace wayglass
