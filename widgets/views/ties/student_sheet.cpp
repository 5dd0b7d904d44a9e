#include "widgets/views/ties/student_sheet.h"

#include "core/analysis/analysis.h"
#include "core/analysis/ties/check_in_table.h"
#include "core/base/tr.h"
#include "core/views/ties/tie_result.h"
#include "widgets/panels/report_sources.h"
#include "widgets/views/ties/check_in_list.h"
#include "widgets/views/ties/tie_charts.h"

namespace wayglass {

Report composeStudentSheet(const LibraryPtr& library, const EntryInfo& ties, const QString& id,
                           const Disclosure& disclosure, bool isLetter, const Progress& progress) {
    const auto result = TieResult::of(*library, ties);
    const Row person = result->requirePerson(id);
    const auto& schema = tiesSchema.people;
    const Table& people = result->entry()[schema];
    Report sheet{
        .title = disclosure.person(id),
        .subtitle = dateLine(withSources(*library, {ties.name})),
        .preface = Tr::tr(
            "Confidential. This sheet is about one person, and its export is recorded in the project's access log."),
        .isLetter = isLetter,
        .hasContents = false};
    sheet.add(Report::Block::Kind::Heading, statusTitle(result->statusOf(person)));
    for (const Row row : result->rowsOf(tiesSchema.checkIn.person, id))
        sheet.add(Report::Block::Kind::Text, checkInReason(result->entry(), row));
    TextTable facts{{Tr::tr("Observed"), Tr::tr("Companions"), Tr::tr("Outings"), Tr::tr("With company")},
                    {{percentText(people[schema.coverage][person])}}};
    for (const IntegerField* count : {&schema.companions, &schema.outings, &schema.accompanied})
        facts.rows.first() << countText(people[*count][person]);
    for (const QString& column : rosterColumnsOf(ties).mid(0, 3)) {
        facts.header << column;
        facts.rows.first() << disclosure.label(people[column], people[column].codes[person]);
    }
    sheet.addTable(facts);
    if (!result->rowsOf(tiesSchema.weeks.person, id).empty())
        sheet.addFigure({buildView({library, ties, weeklyTrendView(), disclosure, {{{id}}}, true}, progress)},
                        Tr::tr("A week with few hours online has few outings, so compare the two bars."));
    if (const FollowUp followUp = CheckInReview(library->project()).about(id); followUp.decided != noInteger) {
        sheet.add(Report::Block::Kind::Subheading, describeFollowUp(followUp, Clock(ties.zone)));
        if (disclosure.revealsIdentities())
            sheet.add(Report::Block::Kind::Text, followUp.note);
    }
    sheet.add(Report::Block::Kind::Heading, Tr::tr("Limits of the evidence"));
    sheet.add(Report::Block::Kind::Text, analysisCalled(ties.type).limits);
    sheet.add(Report::Block::Kind::Aside, analysisCalled(ties.type).method);
    return sheet;
}

} // namespace wayglass
