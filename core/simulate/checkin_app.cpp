#include "core/simulate/checkin_app.h"

#include "core/base/dice.h"
#include "core/base/output_file.h"
#include "core/simulate/daily_life.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>

namespace wayglass {

namespace {

QByteArray checkinsOf(const Campus& campus, const Population& population, int student, const QByteArray& account,
                      const Simulation& simulation, Dice dice) {
    // Some check in daily and some hardly ever, so that matches of every confidence appear.
    const double eagerness = 0.01 + 0.3 * std::pow(dice.unit(), 2);
    QByteArray rows;
    for (int day = 0; day < simulation.days; ++day) {
        std::vector<SimulatedSession> sessions;
        liveDay(campus, population, student, day, simulation.seed, sessions);
        for (const SimulatedSession& session : sessions) {
            const Building& building = *std::ranges::find_if(campus.buildings(), [&](const Building& each) {
                return unsigned(session.accessPoint - each.firstAccessPoint) < unsigned(each.accessPoints);
            });
            if (building.use == Use::Dormitory || session.end - session.start < 600 || !dice.chance(eagerness))
                continue;
            const int second = session.start + dice.below(300);
            const LatLon position =
                Campus::toLatLon(building.centre + Point{double(dice.jitter(12)), double(dice.jitter(12))});
            const QDateTime wall = Simulation::firstDay.addDays(day).startOfDay(QTimeZone::UTC).addSecs(second);
            rows += account + wall.toString(",yyyy-MM-dd HH:mm:ss").toLatin1() +
                    QString::asprintf(",%.6f,%.6f\n", position.lat, position.lon).toLatin1();
        }
    }
    return rows;
}

} // namespace

void writeCheckinApp(const Simulation& simulation, const QString& folder, const Progress& progress) {
    const Campus campus;
    QByteArray checkins = "user,time,latitude,longitude\n";
    QByteArray accounts = "a,b\n";
    for (const bool isOnWifi : {true, false}) {
        Simulation lives = simulation;
        lives.seed += !isOnWifi;
        const Population population = enrol(campus, lives.students, lives.days, lives.seed);
        for (int student = 0; student < lives.students; ++student) {
            progress.check();
            Dice dice{simulation.seed, student, isOnWifi, 0xA99};
            if (!dice.chance(isOnWifi ? 0.6 : 0.1))
                continue;
            const QByteArray account = "app-" + QByteArray::number(dice.next() >> 16, 16);
            const QByteArray rows = checkinsOf(campus, population, student, account, lives, dice);
            checkins += rows;
            if (isOnWifi && !rows.isEmpty())
                accounts += population.students[student].id + ',' + account + '\n';
        }
    }
    writeFile(QDir(folder).filePath("app_checkins.csv"), [&](QIODevice& out) { out.write(checkins); });
    writeFile(QDir(folder).filePath("app_accounts.csv"), [&](QIODevice& out) { out.write(accounts); });
}

} // namespace wayglass
