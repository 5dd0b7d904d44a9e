#include "core/simulate/simulation.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/ragged.h"
#include "core/base/tr.h"
#include "core/simulate/campus_map.h"
#include "core/simulate/daily_life.h"
#include "core/simulate/messages.h"

#include <QDate>
#include <QDir>
#include <QtEndian>

namespace wayglass {

namespace {

void appendClockTime(QByteArray& out, const QByteArray& date, int second) {
    out += date;
    char mark = ' ';
    for (const int part : {second / 3600, second / 60 % 60, second % 60})
        out.append(std::exchange(mark, ':')).append(char('0' + part / 10)).append(char('0' + part % 10));
}

QByteArray logOfDay(const Campus& campus, const Population& population, int day, int seed) {
    std::vector<SimulatedSession> sessions;
    for (int student = 0; student < std::ssize(population.students); ++student)
        liveDay(campus, population, student, day, seed, sessions);
    std::ranges::stable_sort(sessions, {}, &SimulatedSession::start);
    const QByteArray date = Simulation::firstDay.addDays(day).toString(Qt::ISODate).toLatin1();
    QByteArray log;
    for (const SimulatedSession& session : sessions) {
        const std::uint64_t address = qToLittleEndian(session.address);
        log.append(session.isAnonymous ? QByteArrayView("--") : population.students[session.student].id).append(',');
        log.append(QByteArray::fromRawData(reinterpret_cast<const char*>(&address), 6).toHex(':')).append(',');
        appendClockTime(log.append(campus.accessPointNames()[session.accessPoint]).append(','), date, session.start);
        appendClockTime(log.append(','), date, session.end);
        log.append('\n');
    }
    return log;
}

} // namespace

qint64 writeSimulation(const Simulation& simulation, const QString& folder, const Progress& progress) {
    const Campus campus;
    const Population population = enrol(campus, simulation.students, simulation.days, simulation.seed);
    const QDir directory(folder);
    // A real export may well be called sessions.csv, so only an earlier simulation is overwritten.
    const bool holdsSimulation = directory.exists("campus.geojson") && directory.exists("truth.csv");
    for (const char* name : {"sessions.csv", "access_points.csv", "campus.geojson", "roster.csv", "friends.csv",
                             "truth.csv", "messages.csv", "habits.csv"})
        if (!holdsSimulation && directory.exists(name))
            throw Error(Tr::tr("%1 would be overwritten. Choose another folder.").arg(directory.filePath(name)));
    directory.mkpath(".");
    qint64 sessions = 0;
    writeFile(directory.filePath("sessions.csv"), [&](QIODevice& out) {
        out.write("Username,Client MAC,AP Name,Connect Time,Disconnect Time\n");
        constexpr int daysAtOnce = 4;
        for (int first = 0; first < simulation.days; first += daysAtOnce) {
            std::vector<QByteArray> logs(std::min(daysAtOnce, simulation.days - first));
            const double done = double(first) / simulation.days;
            forEachIndex(logs.size(), 1, progress.part(done, done), [&](std::size_t day) {
                logs[day] = logOfDay(campus, population, first + int(day), simulation.seed);
            });
            for (const QByteArray& log : logs) {
                out.write(log);
                sessions += log.count('\n');
            }
        }
    });
    for (const auto& [name, content] : {std::pair{"access_points.csv", campus.accessPointsCsv()},
                                        {"campus.geojson", campusGeoJson(campus)},
                                        {"roster.csv", population.rosterCsv(campus)},
                                        {"friends.csv", population.friendsCsv()},
                                        {"messages.csv", messagesCsv(population, simulation.days, simulation.seed)},
                                        {"habits.csv", habitsCsv(population, simulation.seed)},
                                        {"truth.csv", population.truthCsv()}})
        writeFile(directory.filePath(name), [&](QIODevice& out) { out.write(content); });
    return sessions;
}

} // namespace wayglass
