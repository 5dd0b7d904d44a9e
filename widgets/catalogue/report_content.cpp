#include "widgets/catalogue/report_content.h"

#include "core/analysis/analysis.h"
#include "core/analysis/ties/standing.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/check_in_review.h"
#include "widgets/catalogue/report_appendices.h"
#include "widgets/common/controls.h"
#include "widgets/panels/report_sources.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wayglass {

namespace {

using Style = Report::Block::Kind;

Figure figureOfPin(const LibraryPtr& library, const EntryInfo& entry, const Pin& pin, const Progress& progress) {
    const SavedFocus shown = SavedFocus::fromJson(pin.focus, library->project(), entry);
    if (shown.focus.people.size() < peopleInPin(pin))
        throw Error(Tr::tr("The selected person is not in \"%1\".").arg(entry.name));
    const Disclosure disclosure(library->project());
    return {.view =
                buildView({library, entry, viewCalled(entry, pin.view),
                           shown.focus.people.isEmpty() ? disclosure.withoutNames() : disclosure, shown.focus, true},
                          progress),
            .world = shown.world};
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
                report.add(Style::Text, withoutOptionHints(summarize(
                                            entry, Disclosure(library->project()).smallestExportedGroup(entry))));
            report.addFigure(figure, pin.shownCaption(), index);
            if (pin.hasTable)
                report.addTable(figure.view->numbers());
            shown << entry.name;
            namesPeople |= peopleInPin(pin) > 0;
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

std::vector<Pin> pinsOfAllResults(const std::vector<EntryInfo>& entries) {
    std::vector<Pin> pins;
    for (const EntryInfo& entry : entries)
        for (const ViewType& type : entry.isResult ? viewsOf(entry) : std::vector<ViewType>())
            if (type.people == 0)
                pins.emplace_back(entry.name, type.id);
    return pins;
}

} // namespace wayglass
