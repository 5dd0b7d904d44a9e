#include "core/tasks/check_in_review.h"

#include "core/analysis/ties/standing.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/store/project.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wayglass {

namespace {

constexpr QLatin1StringView followUpSetting("people/check-in-decisions");
constexpr QLatin1StringView listsSetting("people/check-in-lists");
constexpr qsizetype mostRememberedLists = 8;
constexpr std::size_t mostTrendWeeks = 8;

QString lastDayOf(const EntryInfo& result) {
    return result.facts["last_record"].toString().left(10);
}

/// Outings with a companion in each of a person's last weeks; a dash where they were not seen.
QString trendOf(const Table& weeks, const QString& id, const Clock& clock, const std::vector<Instant>& allWeeks) {
    const Column& people = weeks["person"];
    QMap<std::int64_t, std::int64_t> accompanied;
    for (const Code& found : std::ranges::equal_range(people.codes, people.codeOf(id)))
        accompanied[dayOf(clock.toWallTime(weeks["week"].integers[&found - people.codes.data()]))] =
            weeks["accompanied"].integers[&found - people.codes.data()];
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

CheckInReview::CheckInReview(const Project& project)
    : m_pseudonyms(project.key()), m_saved(project.setting(followUpSetting)) {
    for (const QJsonValue each : QJsonDocument::fromJson(m_saved.toUtf8()).array())
        m_followUps[each["person"].toString()] = {
            FollowUp::State(std::max<qsizetype>(followUpIds().indexOf(each["decision"].toString()), 0)),
            each["note"].toString(), each["decided"].toInteger() * microsPerSecond};
    const QJsonObject lists = QJsonDocument::fromJson(project.setting(listsSetting).toUtf8()).object();
    for (const QString& day : lists.keys())
        m_lists[day] = lists[day].toVariant().toStringList();
}

FollowUp CheckInReview::about(const QString& id) const {
    return m_followUps.value(m_pseudonyms.person(id));
}

Edit CheckInReview::deciding(const QString& id, FollowUp::State state, const QString& note) const {
    if (note.size() > longestNote)
        throw UsageError(Tr::tr("A note can have at most %1 characters.").arg(longestNote));
    QMap<QString, FollowUp> followUps = m_followUps;
    const FollowUp earlier = followUps.take(m_pseudonyms.person(id));
    if (state != FollowUp::State::Open || !note.isEmpty())
        followUps[m_pseudonyms.person(id)] = {
            state, note, earlier.state == state && earlier.decided != noInteger ? earlier.decided : now()};
    QJsonArray kept;
    for (const auto& [person, followUp] : followUps.asKeyValueRange())
        kept.append(QJsonObject{{"person", person},
                                {"decision", followUpIds()[int(followUp.state)]},
                                {"note", followUp.note},
                                {"decided", qint64(followUp.decided / microsPerSecond)}});
    return {{0, m_saved}, {0, jsonText(kept)}, followUpSetting};
}

Table CheckInReview::workingList(const Entry& result) const {
    struct Line {
        Row row;
        QString name;
        FollowUp followUp;
        bool isNew;
    };

    const Table& listed = result.table("check_in");
    const auto later = m_lists.lowerBound(lastDayOf(result.info));
    std::vector<Line> lines;
    for (Row row = 0; row < listed.rowCount(); ++row) {
        const QString name = m_pseudonyms.person(listed["person"].label(row));
        lines.emplace_back(row, name, m_followUps.value(name),
                           later != m_lists.begin() && !std::prev(later)->contains(name));
    }
    std::ranges::sort(lines, {},
                      [](const Line& line) { return std::tuple(line.followUp.state, !line.isNew, line.name); });

    std::vector<Row> rows;
    std::ranges::transform(lines, std::back_inserter(rows), &Line::row);
    Table table = takeRows(listed, rows);
    const Table& people = result.table("people");
    const std::vector<Code> codesInPeople = table["person"].codesAmong(people["person"].labels);
    const Ragged<Row> rowsInPeople = rowsByCode(people["person"]);
    std::vector<Instant> weeks = result.table("weeks")["week"].integers;
    sortUnique(weeks);
    const Clock clock(result.info.zone);
    QStringList trends;
    QStringList notes;
    for (const Line& line : lines) {
        trends << trendOf(result.table("weeks"), listed["person"].label(line.row), clock, weeks);
        notes << line.followUp.note;
    }
    Table list{"reviewed"};
    list.add(table["person"], table["status"], makeColumn<ColumnType::Integer>("new", lines, &Line::isNew),
             makeColumn<ColumnType::Text>(
                 "decision", lines, [](const Line& line) { return line.followUp.state; }, followUpIds()),
             makeColumn<ColumnType::Time>("decided", lines,
                                          [](const Line& line) {
                                              return line.followUp.state == FollowUp::State::Open
                                                         ? noInteger
                                                         : line.followUp.decided;
                                          }),
             makeColumn<ColumnType::Real>(
                 "coverage", table["person"].codes,
                 [&](Code person) { return people["coverage"].reals[rowsInPeople[codesInPeople[person]].front()]; }),
             textColumn("trend", trends), table["reason"], textColumn("note", notes));
    return list;
}

void CheckInReview::rememberList(Project& project, const Entry& result) {
    const Table* listed = result.find("check_in");
    if (!listed || result.info.facts.contains("selection"))
        return;
    const Pseudonyms pseudonyms(project.key());
    QStringList names;
    for (Row row = 0; row < listed->rowCount(); ++row)
        names << pseudonyms.person((*listed)["person"].label(row));
    names.sort();
    QJsonObject lists = QJsonDocument::fromJson(project.setting(listsSetting).toUtf8()).object();
    lists[lastDayOf(result.info)] = QJsonArray::fromStringList(names);
    while (lists.size() > mostRememberedLists)
        lists.erase(lists.begin());
    project.setSetting(listsSetting, jsonText(lists));
}

} // namespace wayglass
