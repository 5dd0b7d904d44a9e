#include "core/tasks/data_check.h"

#include "core/analysis/movement/sites.h"
#include "core/base/tr.h"
#include "core/model/person.h"
#include "core/privacy/small_groups.h"

#include <QLocale>

namespace wayglass {

namespace {

/// Less than this share of the records or people changes no finding.
constexpr double harmlessShare = 0.05;

Remark checkLength(const DailyTraffic& traffic, const Care& care) {
    qint64 days = 0;
    for (std::size_t day = 0; day < traffic.records.size(); ++day)
        days += traffic.records[day] > 0 && !care.holidays.contains(traffic.first.addDays(qint64(day)));
    const QString covered = Tr::tr("Days with records, holidays aside: %1.").arg(days) + ' ';
    if (days < 14)
        return {"length", false,
                covered + Tr::tr("That is too short to tell friends from chance with any confidence. Add a longer "
                                 "export if you can.")};
    return {"length", true,
            covered + (traffic.records.size() < 42
                           ? Tr::tr("That is enough to find companions. Slow changes show better after six weeks.")
                           : Tr::tr("That is enough to find companions and to see change."))};
}

Remark checkQuietDays(const DailyTraffic& traffic, const Care& care) {
    std::set<QDate> quiet;
    for (std::size_t day = 0; day < traffic.records.size(); ++day)
        if (const QDate date = traffic.first.addDays(qint64(day));
            traffic.isQuiet(day) && !care.holidays.contains(date))
            quiet.insert(date);
    if (quiet.empty())
        return {"quiet_days", true, Tr::tr("No day is unusually quiet, apart from any holidays.")};
    return {
        "quiet_days", false,
        Tr::tr(
            "These days are unusually quiet: %1. If they were holidays or the network was down, mark them as holidays.")
            .arg(describeDays(quiet))};
}

/// On a campus the quietest hours are those before dawn.
Remark checkClock(const Entry& log) {
    const Clock clock(log.info.zone);
    const std::vector<Instant>& times = timesOf(log.records());
    std::array<qint64, 24> byHour{};
    for (std::size_t row = 0; row < times.size(); row += times.size() / 200'000 + 1)
        ++byHour[secondOfDay(clock.toWallTime(times[row])) / secondsPerHour];
    const qint64 beforeDawn = byHour[2] + byHour[3] + byHour[4];
    const QString zone = QString::fromUtf8(log.info.zone);
    if (8 * beforeDawn <= std::accumulate(byHour.begin(), byHour.end(), qint64(0)))
        return {"clock", true, Tr::tr("Nights are quiet, as they should be if the times are in %1.").arg(zone)};
    return {"clock", false,
            Tr::tr("The log is busier between 02:00 and 05:00 than on average, so %1 may be the wrong time zone. If it "
                   "is, import the log again in the right one.")
                .arg(zone)};
}

Remark checkRows(const EntryInfo& log) {
    const double unusable = double(log.count("rejected")) / double(std::max<qint64>(log.count("read"), 1)) +
                            double(log.count("rows_of_unknown_people")) / double(log.count("rows"));
    if (unusable == 0)
        return {"rows", true, Tr::tr("Every row could be read and has a user.")};
    const bool isFine = unusable < harmlessShare;
    return {"rows", isFine,
            Tr::tr("Rows left out: %1 that could not be read, and %2 without a user.")
                    .arg(countText(log.count("rejected")), countText(log.count("rows_of_unknown_people"))) +
                ' ' +
                (isFine ? Tr::tr("That is too few to matter.")
                        : Tr::tr("That is enough to hide some company. The Data page lists the unread rows."))};
}

Remark checkPlaces(const Entry& log, const Entry* places) {
    const Column& named = log.records()["place"];
    std::vector<Code> siteOfName;
    const std::vector<Site> sites = sitesOfPlaces(named.labels, places, siteOfName);
    std::vector<bool> isUnplaced;
    for (const Code site : siteOfName)
        isUnplaced.push_back(!sites[site].position.isKnown());
    const auto unplaced = std::ranges::count(isUnplaced, true);
    if (unplaced == 0)
        return {"places", true,
                Tr::tr("All %1 access points in the log have a position.").arg(countText(named.labels.size()))};
    if (unplaced == named.labels.size())
        return {"places", false,
                Tr::tr("No access point has a position, so there will be no map and no routes. Choose a list of access "
                       "points, or place them on the map.")};
    const double share =
        double(std::ranges::count_if(named.codes, [&](Code name) { return name != noCode && isUnplaced[name]; })) /
        double(named.size());
    return {"places", share < harmlessShare,
            Tr::tr("%1 of %2 access points have no position, so %3 of the records are on no map or route. They still "
                   "count for company.")
                .arg(countText(unplaced), countText(named.labels.size()), percentText(share))};
}

Remark checkRoster(const Entry& log, const Entry* roster, int smallestGroup) {
    if (!roster)
        return {"roster", false, Tr::tr("There is no roster, so classes and dormitories cannot be compared.")};
    Column enrolled = roster->records().columns.front();
    readAsAbout(enrolled, log.records()["person"].labels);
    const qint64 unseen = std::ranges::count(enrolled.codesAmong(log.records()["person"].labels), noCode);
    const qint64 seen = enrolled.labels.size() - unseen;
    const qint64 others = log.info.count("people") - seen;
    if (seen == 0)
        return {"roster", false,
                Tr::tr("Nobody on the roster is in the log. Check that both use the same kind of id.")};
    QString text = Tr::tr("%1 of the %2 people on the roster are in the log.")
                       .arg(partOfTotalText(seen, unseen, smallestGroup), countText(enrolled.labels.size()));
    if (others > 0)
        text += ' ' + Tr::tr("Users who are not on the roster, such as staff and guests: %1. They are analysed too.")
                          .arg(headCountText(others, smallestGroup));
    return {"roster", double(unseen) < 4 * harmlessShare * double(enrolled.labels.size()), text};
}

Remark checkCoverage(const Entry& log, int smallestGroup) {
    const std::vector<double>& shares = log.table("coverage")["share_of_days"].reals;
    const auto rare = std::ranges::count_if(shares, [](double share) { return share < 0.25; });
    if (rare == 0)
        return {"coverage", true, Tr::tr("Everybody was online on at least a quarter of the days.")};
    return {"coverage", 3 * rare < std::ssize(shares),
            Tr::tr("%1 of %2 people were online on less than a quarter of the days. Being rarely online puts nobody on "
                   "the check-in list.")
                .arg(partOfTotalText(rare, std::ssize(shares) - rare, smallestGroup), countText(std::ssize(shares)))};
}

} // namespace

DailyTraffic::DailyTraffic(const Entry& log) {
    const Clock clock(log.info.zone);
    const std::vector<Instant>& times = timesOf(log.records());
    if (times.empty())
        return;
    const auto [earliest, latest] = std::ranges::minmax(times);
    const std::int64_t firstDay = dayOf(clock.toWallTime(earliest));
    first = dateOfDay(firstDay);
    records.resize(dayOf(clock.toWallTime(latest)) - firstDay + 1);
    for (const Instant time : times)
        ++records[std::clamp<std::int64_t>(dayOf(clock.toWallTime(time)) - firstDay, 0, std::ssize(records) - 1)];
    std::array<std::vector<qint64>, 2> alike;
    for (std::size_t day = 0; day < records.size(); ++day)
        alike[first.addDays(qint64(day)).dayOfWeek() > Qt::Friday].push_back(records[day]);
    for (int isWeekend = 0; isWeekend < 2; ++isWeekend) {
        std::ranges::sort(alike[isWeekend]);
        m_usual[isWeekend] = alike[isWeekend].empty() ? 0 : double(alike[isWeekend][alike[isWeekend].size() * 2 / 3]);
    }
}

double DailyTraffic::shareOfUsual(std::size_t day) const {
    const double usual = m_usual[first.addDays(qint64(day)).dayOfWeek() > Qt::Friday];
    return usual > 0 ? double(records[day]) / usual : 1;
}

std::vector<Remark> checkCampusData(const Entry& log, const Entry* places, const Entry* roster, const Care& care,
                                    int smallestGroup) {
    if (log.info.count("people") == 0)
        return {{"rows", false, Tr::tr("\"%1\" has no rows.").arg(log.info.name)}};
    const DailyTraffic traffic(log);
    std::vector<Remark> remarks{checkLength(traffic, care),
                                checkQuietDays(traffic, care),
                                checkClock(log),
                                checkRows(log.info),
                                checkPlaces(log, places),
                                checkRoster(log, roster, smallestGroup),
                                checkCoverage(log, smallestGroup)};
    std::ranges::stable_sort(remarks, {}, &Remark::isFine);
    return remarks;
}

QString describeDays(const std::set<QDate>& days) {
    constexpr qsizetype mostRuns = 12;
    const auto words = [](QDate day) { return QLocale().toString(day, Tr::tr("d MMM")); };
    QStringList runs;
    for (const QDate day : days) {
        if (days.contains(day.addDays(-1)))
            continue;
        QDate last = day;
        while (days.contains(last.addDays(1)))
            last = last.addDays(1);
        runs << (last == day ? words(day) : words(day) + " – " + words(last));
    }
    return runs.mid(0, mostRuns).join(", ") + (runs.size() > mostRuns ? ", …" : "");
}

} // namespace wayglass
