#include "core/model/selection.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QLocale>
#include <QSet>

namespace wayglass {

std::vector<bool> Selection::coversPeople(const QStringList& ids) const {
    const QSet<QString> wanted(people.begin(), people.end());
    std::vector<bool> covered(ids.size(), true);
    for (qsizetype person = 0; !people.isEmpty() && person < ids.size(); ++person)
        covered[person] = wanted.contains(ids[person]);
    return covered;
}

QString Selection::describeTimes(const Clock& clock) const {
    QStringList parts;
    if (hasPeriod()) {
        const auto isMidnight = [&](Instant end) {
            return end == INT64_MIN || end == INT64_MAX || secondOfDay(clock.toWallTime(end)) == 0;
        };
        const bool isDays = isMidnight(from) && isMidnight(to);
        const QString date = Tr::tr("d MMM yyyy");
        const QString pattern = isDays ? date : date + " HH:mm";
        const bool isOneDay =
            from != INT64_MIN && to != INT64_MAX && dayOf(clock.toWallTime(from)) == dayOf(clock.toWallTime(to - 1));
        const QString first = from == INT64_MIN ? "…" : clock.format(from, pattern);
        const QString last = to == INT64_MAX ? "…" : clock.format(isDays ? to - 1 : to, isOneDay ? "HH:mm" : pattern);
        parts << (isOneDay && isDays ? first : first + " – " + last);
    }
    QStringList days;
    for (int weekday = 0; weekdays != everyWeekday && weekday < 7; ++weekday)
        if (coversWeekday(weekday))
            days << QLocale().dayName(weekday + 1, QLocale::ShortFormat);
    if (toHour - fromHour != 24)
        days << timeOfDayText(fromHour * secondsPerHour) + "–" + timeOfDayText(toHour * secondsPerHour);
    parts << days.join(' ');
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString Selection::describe(const Clock& clock) const {
    QStringList parts{people.isEmpty()     ? QString()
                      : people.size() == 1 ? Tr::tr("One person")
                                           : Tr::tr("%1 people").arg(countText(people.size())),
                      describeTimes(clock), area.empty() ? QString() : Tr::tr("Within the drawn area")};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QJsonObject Selection::toJson() const {
    QJsonArray corners;
    for (const LatLon corner : area)
        corners.append(QJsonArray{corner.lon, corner.lat});
    QJsonObject object{{"people", people.size()},
                       {"from_hour", fromHour},
                       {"to_hour", toHour},
                       {"weekdays", int(weekdays)},
                       {"area", corners}};
    if (from != INT64_MIN)
        object["from"] = qint64(from / microsPerSecond);
    if (to != INT64_MAX)
        object["to"] = qint64(to / microsPerSecond);
    return object;
}

Selection Selection::fromJson(const QJsonObject& object) {
    const auto instant = [&](const char* key, Instant otherwise) {
        const QJsonValue seconds = object[QLatin1StringView(key)];
        return seconds.isDouble() ? std::clamp<Instant>(seconds.toInteger(), 0, UINT32_MAX) * microsPerSecond
                                  : otherwise;
    };
    Selection selection{QStringList(std::clamp(object["people"].toInt(), 0, 10'000'000)),
                        instant("from", INT64_MIN),
                        instant("to", INT64_MAX),
                        std::clamp(object["from_hour"].toInt(), 0, 23),
                        std::clamp(object["to_hour"].toInt(24), 0, 24),
                        unsigned(object["weekdays"].toInt(everyWeekday)) & everyWeekday};
    for (const QJsonValue corner : object["area"].toArray())
        selection.area.emplace_back(corner[1].toDouble(), corner[0].toDouble());
    return selection;
}

} // namespace wayglass
