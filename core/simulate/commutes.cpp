#include "core/simulate/commutes.h"

#include "core/base/dice.h"
#include "core/base/output_file.h"
#include "core/simulate/campus.h"

#include <QDateTime>
#include <QDir>

namespace wayglass {

namespace {

struct Vehicle {
    const char* mode;
    double speed;
    double metresBetweenHalts;
    int haltSeconds;
    /// The streets that it keeps to are this far apart.
    double gridMetres;
};

constexpr std::array<Vehicle, 5> vehicles{{{"walk", 1.4, 500, 20, 100},
                                           {"bike", 4.4, 900, 25, 200},
                                           {"bus", 8.5, 450, 30, 1000},
                                           {"car", 10, 800, 30, 500},
                                           {"train", 17, 1500, 35, 3000}}};

/// One person's track, on a town's grid of streets.
class Commuter {
public:
    Commuter(int number, int seed, QByteArray& log)
        : m_id("T" + QByteArray::number(101 + number)), m_dice({seed, number, 77}), m_log(log) {
        const auto near = [&](Point around, int metres) {
            return around + Point{double(m_dice.jitter(metres)), double(m_dice.jitter(metres))};
        };
        m_vehicle = 1 + number % 4;
        const double angle = 6.283 * m_dice.unit();
        m_at = m_home = Point{std::cos(angle), std::sin(angle)} * (2000 + 900.0 * m_vehicle);
        m_work = Campus::inBlock(m_dice.below(5), m_dice.below(4), {0.5, 0.5});
        m_errands = {near(m_home, 900), near(m_work, 1500), near({-1500, 1200}, 50), near({2500, -1500}, 50)};
    }

    void live(int day) {
        const qint64 midnight = 1'725'206'400 + qint64{day} * 86'400;
        const bool isWorkday = day % 7 < 5;
        waitUntil(midnight + (isWorkday ? 7 : 10) * 3600 + m_dice.jitter(900));
        travelTo(isWorkday ? m_work : m_errands[2 + day % 2]);
        waitUntil(midnight + (isWorkday ? 17 : 14) * 3600 + m_dice.jitter(1500));
        // Each errand has its own evening of the week, mostly.
        if (const int errand = (day + m_vehicle) % 7; m_dice.chance(errand < 3 ? 0.85 : 0.1)) {
            travelTo(m_errands[errand % 3]);
            waitUntil(m_time + 3600 + m_dice.jitter(900));
        }
        travelTo(m_home);
    }

private:
    void record(const char* mode) {
        const LatLon position = Campus::toLatLon(m_at + Point{m_dice.jitter(40) / 10.0, m_dice.jitter(40) / 10.0});
        m_log += m_id + ',' + QByteArray::number(m_time) + ',' + QByteArray::number(position.lat, 'f', 6) + ',' +
                 QByteArray::number(position.lon, 'f', 6) + ',' + mode + '\n';
    }

    void waitUntil(qint64 time) {
        for (m_time = m_time == 0 ? time - 7200 : m_time; m_time < time; m_time += 600)
            record("");
    }

    void ride(const Vehicle& vehicle, Point goal) {
        const double pace = vehicle.speed * (0.7 + 0.6 * m_dice.unit());
        for (const Point corner : {Point{goal.x, m_at.y}, goal}) {
            for (int halt = 0; m_at != corner; m_time += 10) {
                record(vehicle.mode);
                const double metres = 10 * pace * (0.75 + 0.5 * m_dice.unit());
                if (halt > 0)
                    halt -= 10;
                else if (m_dice.chance(metres / vehicle.metresBetweenHalts))
                    halt = vehicle.haltSeconds + m_dice.jitter(10);
                else
                    m_at = length(corner - m_at) <= metres ? corner
                                                           : m_at + (corner - m_at) * (metres / length(corner - m_at));
            }
        }
    }

    void travelTo(Point goal) {
        const Vehicle& vehicle = vehicles[length(goal - m_at) < 900 ? 0
                                          : m_dice.chance(0.85)     ? m_vehicle
                                                                    : 1 + m_dice.below(3)];
        const auto onGrid = [&](Point point) {
            return Point{std::round(point.x / vehicle.gridMetres), std::round(point.y / vehicle.gridMetres)} *
                   vehicle.gridMetres;
        };
        ride(vehicles[0], onGrid(m_at));
        ride(vehicle, onGrid(goal));
        ride(vehicles[0], goal);
    }

    QByteArray m_id;
    Dice m_dice;
    QByteArray& m_log;
    int m_vehicle = 0;
    Point m_home;
    Point m_work;
    std::array<Point, 4> m_errands;
    Point m_at;
    qint64 m_time = 0;
};

} // namespace

void writeCommutes(const Simulation& simulation, const QString& folder) {
    QByteArray log = "person,time,lat,lon,mode\n";
    for (int number = 0; number < std::max(simulation.students / 45, 4); ++number) {
        Commuter commuter(number, simulation.seed, log);
        for (int day = 0; day < simulation.days; ++day)
            commuter.live(day);
    }
    writeFile(QDir(folder).filePath("commutes.csv"), [&](QIODevice& out) { out.write(log); });
}

} // namespace wayglass
