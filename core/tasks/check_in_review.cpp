#include "core/tasks/check_in_review.h"

#include "core/analysis/ties/check_in_table.h"
#include "core/analysis/ties/standing.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/tasks/annotating.h"

#include <QJsonArray>

namespace wayglass {

namespace {

constexpr std::size_t mostRememberedLists = 8;
constexpr std::size_t mostTrendWeeks = 8;

QString lastDayOf(const EntryInfo& result) {
    return result[tiesSchema.lastRecord].left(10);
}

/// Outings with a companion in each of a person's last weeks; a dash where they were not seen.
QString trendOf(const Table& weeks, const QString& id, const Clock& clock, const std::vector<Instant>& allWeeks) {
    const auto& schema = tiesSchema.weeks;
    const Column& people = weeks[schema.person];
    QMap<std::int64_t, std::int64_t> accompanied;
    for (const Row row : rowsOfSortedCode(people, people.codeOf(id)))
        accompanied[dayOf(clock.toWallTime(weeks[schema.week][row]))] = weeks[schema.accompanied][row];
    QStringList counts;
    for (const Instant week : std::span(allWeeks).last(std::min(allWeeks.size(), mostTrendWeeks))) {
        const auto found = accompanied.constFind(dayOf(clock.toWallTime(week)));
        counts << (found == accompanied.cend() ? QString("–") : QString::number(*found));
    }
    return counts.join(" › ");
}

} // namespace

QStringList followUpIds() {
    return {"open", "contacted", "dismissed"};
}

CheckInReview::CheckInReview(const Project& project) : m_pseudonyms(project.key()) {
    for (const Annotation& each : project.annotations(annotations::followUp)) {
        const qsizetype state = followUpIds().indexOf(each.value["decision"].toString());
        m_followUps[each.people.value(0)] = {FollowUp::State(std::max<qsizetype>(state, 0)),
                                             each.value["note"].toString(),
                                             each.value["decided"].toInteger() * microsPerSecond};
    }
    for (const Annotation& list : project.annotations(annotations::checkInList))
        m_lists[list.subject] = list.value["listed"].toVariant().toStringList();
}

FollowUp CheckInReview::about(const QString& id) const {
    return m_followUps.value(m_pseudonyms.person(id));
}

Table CheckInReview::workingList(const Entry& result) const {
    struct Line {
        Row row;
        QString name;
        FollowUp followUp;
        bool isNew;
    };

    const Table& listed = result[tiesSchema.checkIn];
    const auto later = m_lists.lowerBound(lastDayOf(result.info));
    std::vector<Line> lines;
    for (Row row = 0; row < listed.rowCount(); ++row) {
        const QString name = m_pseudonyms.person(listed[tiesSchema.checkIn.person].label(row));
        lines.emplace_back(row, name, m_followUps.value(name),
                           later != m_lists.begin() && !std::prev(later)->contains(name));
    }
    std::ranges::sort(lines, {},
                      [](const Line& line) { return std::tuple(line.followUp.state, !line.isNew, line.name); });

    std::vector<Row> rows;
    std::ranges::transform(lines, std::back_inserter(rows), &Line::row);
    const Table ordered = takeRows(listed, rows);
    const Column& ids = ordered[tiesSchema.checkIn.person];
    const Column& everybody = result[tiesSchema.people.person];
    const std::vector<Code> codesInPeople = ids.codesAmong(everybody.labels);
    const Ragged<Row> rowsInPeople = rowsByCode(everybody);
    std::vector<Instant> weeks = result[tiesSchema.weeks.week];
    sortUnique(weeks);
    const Clock clock(result.info.zone);
    std::vector<double> shares;
    QStringList trends;
    QStringList reasons;
    QStringList notes;
    for (Row row = 0; row < lines.size(); ++row) {
        shares.push_back(result[tiesSchema.people.coverage][rowsInPeople[codesInPeople[ids.codes[row]]].front()]);
        trends << trendOf(result[tiesSchema.weeks], ids.label(row), clock, weeks);
        reasons << checkInReason(result, lines[row].row, ReasonLength::Brief);
        notes << lines[row].followUp.note;
    }
    const auto decidedAt = [](const Line& line) {
        return line.followUp.state == FollowUp::State::Open ? noInteger : line.followUp.decided;
    };
    const WorkingListTable& schema = workingListTable;
    return schema.make(ids, tiesSchema.checkIn.status.columnIn(ordered), schema.isNew.from(lines, &Line::isNew),
                       schema.decision.from(lines, [](const Line& line) { return line.followUp.state; }),
                       schema.decided.from(lines, decidedAt), schema.coverage.from(shares),
                       schema.trend.fromText(trends), schema.reason.fromText(reasons), schema.note.fromText(notes));
}

void recordFollowUp(Project& project, const QString& person, std::optional<FollowUp::State> state,
                    const std::optional<QString>& note) {
    if (note && note->size() > CheckInReview::longestNote)
        throw UsageError(Tr::tr("A note can have at most %1 characters.").arg(CheckInReview::longestNote));
    project.atomically([&] {
        const FollowUp earlier = CheckInReview(project).about(person);
        FollowUp later{state.value_or(earlier.state), note.value_or(earlier.note), earlier.decided};
        if (later.state != earlier.state || later.decided == noInteger)
            later.decided = now();
        const Annotation annotation{annotations::followUp,
                                    {},
                                    {Pseudonyms(project.key()).person(person)},
                                    {{"decision", followUpIds()[int(later.state)]},
                                     {"note", later.note},
                                     {"decided", qint64(later.decided / microsPerSecond)}}};
        if (later.state == FollowUp::State::Open && later.note.isEmpty())
            project.removeAnnotation(annotation);
        else
            annotate(project, annotation);
    });
}

void rememberCheckInList(Draft& draft, const Entry& result) {
    const Table* listed = result.find(tiesSchema.checkIn.name());
    if (!listed || tiesSchema.selection.isIn(result.info))
        return;
    const Pseudonyms pseudonyms(draft.project().key());
    QStringList names;
    for (Row row = 0; row < listed->rowCount(); ++row)
        names << pseudonyms.person((*listed)[tiesSchema.checkIn.person].label(row));
    names.sort();
    draft.onCommit([day = lastDayOf(result.info), names](Project& project) {
        annotate(project, {annotations::checkInList, day, {}, {{"listed", QJsonArray::fromStringList(names)}}});
        const std::vector<Annotation> lists = project.annotations(annotations::checkInList);
        for (std::size_t oldest = 0; oldest + mostRememberedLists < lists.size(); ++oldest)
            project.removeAnnotation(lists[oldest]);
    });
}

} // namespace wayglass
