#include "core/simulate/phone_use.h"

#include "core/base/dice.h"
#include "core/base/output_file.h"
#include "core/base/parallel.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>

#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

namespace wayglass {

namespace {

constexpr int phoneHertz = 25;

struct PhoneActivity {
    const char* name;
    /// How the phone is held, in radians from lying flat.
    double pitch;
    double roll;
    /// The hand's slow movement, in radians.
    double sway;
    double tapsPerSecond;
    double tapStrength;
    /// The share of time that a reserved and an outgoing person spend on it.
    std::array<double, 2> appeal;
};

constexpr std::array<PhoneActivity, 5> phoneActivities{{{"browsing", 0.7, 0, 0.02, 0.7, 0.5, {0.3, 0.2}},
                                                        {"gaming", 0.1, 0.7, 0.035, 2.6, 0.7, {0.22, 0.1}},
                                                        {"typing", 0.6, 0, 0.022, 2.2, 0.55, {0.14, 0.33}},
                                                        {"calling", 1.1, -0.9, 0.06, 0.05, 0.4, {0.06, 0.25}},
                                                        {"video", 0.1, 0.85, 0.018, 0.2, 0.4, {0.28, 0.12}}}};

class PhoneUser {
public:
    PhoneUser(const QByteArray& id, Dice dice, bool isLabelled)
        : m_id(id), m_dice(dice), m_isLabelled(isLabelled), m_vigour(0.7 + 0.7 * m_dice.unit()),
          m_pace(0.65 + 0.7 * m_dice.unit()), m_slant(0.15 * noise()) {}

    /// Picks the phone up at about this hour.
    void pickUp(int day, double hour) {
        const QDateTime midnight = Simulation::firstDay.addDays(day).startOfDay(QTimeZone(8 * 3600));
        m_milliseconds = midnight.toMSecsSinceEpoch() + qint64((hour + 3 * m_dice.unit()) * 3600) * 1000;
    }

    void useFreely(bool isOutgoing) {
        double left = m_dice.unit();
        const PhoneActivity* chosen = phoneActivities.data();
        while ((left -= chosen->appeal[isOutgoing ? 1 : 0]) > 0 && chosen != &phoneActivities.back())
            ++chosen;
        use(*chosen, 12 + m_dice.below(10));
    }

    void use(const PhoneActivity& activity, int seconds) {
        constexpr double gravity = 9.81;
        const std::array held{activity.pitch + m_slant + 0.12 * noise(), activity.roll + 0.1 * noise()};
        const double tapChance = activity.tapsPerSecond * m_pace * (0.6 + 0.8 * m_dice.unit()) / phoneHertz;
        for (int sample = 0; sample < seconds * phoneHertz; ++sample, m_milliseconds += 1000 / phoneHertz) {
            // Each angle is a damped spring that the hand pushes about.
            for (int axis = 0; axis < 2; ++axis) {
                m_speed[axis] +=
                    0.4 * (held[axis] - m_angle[axis]) - 0.25 * m_speed[axis] + activity.sway * m_vigour * noise();
                m_angle[axis] += m_speed[axis] / phoneHertz;
            }
            m_ring =
                -0.45 * m_ring + (m_dice.chance(tapChance) ? activity.tapStrength * m_vigour * (1 + m_dice.unit()) : 0);
            const auto [pitch, roll] = m_angle;
            write({gravity * std::cos(pitch) * std::sin(roll) + 0.04 * noise(),
                   gravity * std::sin(pitch) + 0.04 * noise(),
                   gravity * std::cos(pitch) * std::cos(roll) + m_ring + 0.05 * noise(), m_speed[0] + 0.15 * m_ring,
                   m_speed[1] + 0.1 * m_ring * noise(), 0.3 * m_speed[1] + 0.01 * noise()},
                  activity);
        }
    }

    const QByteArray& log() const { return m_log; }

private:
    double noise() { return m_dice.jitter(10'000) / 1e4; }

    void write(const std::array<double, 6>& readings, const PhoneActivity& activity) {
        std::array<char, 160> line{};
        char* const last = &line.back();
        // Phones do not sample evenly.
        char* end = std::to_chars(line.data(), last, m_milliseconds + m_dice.below(5)).ptr;
        for (const double reading : readings) {
            *end++ = ',';
            end = std::to_chars(end, last, float(std::round(reading * 100) / 100)).ptr;
        }
        m_log.append(m_id).append(',').append(line.data(), end - line.data());
        if (m_isLabelled)
            m_log.append(',').append(activity.name);
        m_log.append('\n');
    }

    QByteArray m_id;
    Dice m_dice;
    bool m_isLabelled;
    double m_vigour;
    double m_pace;
    double m_slant;
    QByteArray m_log;
    qint64 m_milliseconds = 0;
    std::array<double, 2> m_angle{0.5, 0};
    std::array<double, 2> m_speed{};
    double m_ring = 0;
};

QByteArray studyLog(int number, int seed) {
    PhoneUser user("tester-" + QByteArray::number(number + 1), {seed, 71, number}, true);
    for (int round = 0; round < 3; ++round) {
        user.pickUp(0, 9 + 4 * round);
        for (std::size_t step = 0; step < phoneActivities.size(); ++step)
            user.use(phoneActivities[(number + step * (round + 1)) % phoneActivities.size()], 18);
    }
    return user.log();
}

QByteArray volunteerId(int number) {
    return "volunteer-" + QByteArray::number(number + 1);
}

QByteArray weekLog(int number, const Simulation& simulation) {
    PhoneUser user(volunteerId(number), {simulation.seed, 72, number}, false);
    for (int day = 0; day < std::clamp(simulation.days / 4, 1, 7); ++day) {
        for (const double hour : {7.5 + number % 3, 13.0 + number % 4, 20.0}) {
            user.pickUp(day, hour);
            user.useFreely(number % 2 == 1);
            user.useFreely(number % 2 == 1);
        }
    }
    return user.log();
}

} // namespace

void writePhoneUse(const Simulation& simulation, const QString& folder) {
    const auto write = [&](const char* name, const QByteArray& header, int people, const auto& logOf) {
        std::vector<QByteArray> logs(people);
        forEachIndex(logs.size(), 1, {}, [&](std::size_t person) { logs[person] = logOf(int(person)); });
        writeFile(QDir(folder).filePath(name), [&](QIODevice& out) {
            out.write(header + '\n');
            for (const QByteArray& log : logs)
                out.write(log);
        });
    };
    const QByteArray columns = "person,time,ax,ay,az,gx,gy,gz";
    const int volunteers = std::max(simulation.students / 40, 12);
    write("phone_study.csv", columns + ",activity", volunteers / 3,
          [&](int number) { return studyLog(number, simulation.seed); });
    write("phone_week.csv", columns, volunteers, [&](int number) { return weekLog(number, simulation); });
    write("phone_traits.csv", "id,sociability,stress", volunteers, [&](int number) -> QByteArray {
        return volunteerId(number) + (number % 2 == 1 ? ",outgoing," : ",reserved,") +
               (Dice{simulation.seed, 73, number}.chance(0.5) ? "high\n" : "low\n");
    });
}

} // namespace wayglass
