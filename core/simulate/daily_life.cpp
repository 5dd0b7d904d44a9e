#include "core/simulate/daily_life.h"

#include "core/base/clock.h"
#include "core/base/dice.h"

#include <algorithm>
#include <array>
#include <optional>

namespace wayglass {

namespace {

constexpr int minute = 60;
constexpr int hour = secondsPerHour;

/// Keys that keep the dice of different decisions apart.
enum Decision { TimetableDice = 2, CircleDice, OwnDice, HolidayDice, AddressDice };

struct Appointment {
    int start = 0;
    int end = 0;
    int building = 0;
    int room = 0;
};

/// A time of day at which people go out, alone or with friends.
struct FreeSlot {
    int start;
    int spread;
    int minutes;
    bool isMeal;
    double circleChance;
    double ownChance;
    bool isOnDaysOffOnly;
};

constexpr std::array<FreeSlot, 5> freeSlots{{
    {7 * hour + 15 * minute, 10 * minute, 16, true, 0.06, 0.55, false},
    {12 * hour + 5 * minute, 14 * minute, 26, true, 0.3, 0.85, false},
    {15 * hour, 50 * minute, 100, false, 0.3, 0.4, true},
    {18 * hour + 10 * minute, 16 * minute, 28, true, 0.3, 0.8, false},
    {19 * hour + 50 * minute, 22 * minute, 90, false, 0.22, 0.5, false},
}};

/// The third Monday and Tuesday: no lessons, and many students away.
bool isHoliday(int day) {
    return day == 14 || day == 15;
}

class DayPlanner {
public:
    DayPlanner(const Campus& campus, const Population& population, int student, int day, int seed)
        : m_campus(campus), m_student(population.students[student]), m_index(student), m_day(day), m_seed(seed),
          m_dice{seed, OwnDice, student, day} {}

    void live(std::vector<SimulatedSession>& sessions) {
        if (isHoliday(m_day) && Dice{m_seed, HolidayDice, m_index}.chance(0.45))
            return;
        const bool isDayOff = m_day % 7 >= 5 || isHoliday(m_day);
        if (!isDayOff)
            planLessons();
        for (std::size_t slot = 0; slot < freeSlots.size(); ++slot)
            if (isDayOff || !freeSlots[slot].isOnDaysOffOnly)
                planFreeTime(int(slot));
        std::ranges::sort(m_plan, {}, &Appointment::start);
        follow(sessions);
    }

private:
    int anyRoom(int building, Dice& dice) const { return dice.below(m_campus.buildings()[building].accessPoints); }

    void planLessons() {
        const std::vector<int>& faculties = m_campus.buildingsFor(Use::Teaching);
        for (const int start : {8 * hour, 10 * hour, 14 * hour, 16 * hour}) {
            Dice timetable{m_seed, TimetableDice, m_student.studyClass, m_day % 7, start};
            const int building =
                timetable.chance(0.6) ? faculties[m_student.studyClass % faculties.size()] : timetable.pick(faculties);
            const int room = anyRoom(building, timetable);
            if (timetable.chance(0.6) && m_dice.chance(0.92))
                m_plan.push_back(
                    {start - 2 * minute + m_dice.jitter(90), start + 96 * minute + m_dice.jitter(60), building, room});
        }
    }

    Appointment outing(const FreeSlot& slot, Dice& dice, int near) const {
        constexpr std::array leisure{Use::Library, Use::Library, Use::Library, Use::Sport,
                                     Use::Sport,   Use::Shop,    Use::Club};
        const std::vector<int>& venues =
            m_campus.buildingsFor(slot.isMeal ? Use::Canteen : leisure[dice.below(leisure.size())]);
        const int nearest = std::ranges::min(venues, {}, [&](int venue) { return m_campus.walk(near, venue).seconds; });
        const int building = dice.chance(0.65) ? nearest : dice.pick(venues);
        const int start = slot.start + dice.jitter(slot.spread);
        return {start, start + int(slot.minutes * minute * (0.6 + 0.8 * dice.unit())), building,
                anyRoom(building, dice)};
    }

    void planFreeTime(int slotIndex) {
        const FreeSlot& slot = freeSlots[slotIndex];
        for (const int circle : m_student.circles) {
            Dice plan{m_seed, CircleDice, circle, m_day, slotIndex};
            if (m_day >= m_student.withdrawsOnDay || !plan.chance(slot.circleChance) || !m_dice.chance(0.8))
                continue;
            const Appointment agreed =
                outing(slot, plan, Dice{m_seed, CircleDice, circle}.pick(m_campus.buildingsFor(Use::Dormitory)));
            const int room = m_dice.chance(0.7) ? agreed.room : anyRoom(agreed.building, m_dice);
            return m_plan.push_back(
                {agreed.start + m_dice.jitter(50), agreed.end + m_dice.jitter(50), agreed.building, room});
        }
        if (m_dice.chance(slot.ownChance))
            m_plan.push_back(outing(slot, m_dice, m_student.dormitory));
    }

    /// Walks from one appointment to the next, by way of home where there is time.
    void follow(std::vector<SimulatedSession>& sessions) {
        const int home = m_student.dormitory;
        const auto walking = [&](int from, int to) { return m_campus.walk(from, to).seconds; };
        std::vector<Appointment> day{{0, 0, home, m_student.bedroom}};
        for (Appointment next : m_plan) {
            const Appointment last = day.back();
            const int backHome = last.end + walking(last.building, home);
            if (last.building != home && next.start - walking(home, next.building) - backHome > 25 * minute)
                day.push_back({backHome, 0, home, m_student.bedroom});
            if (day.back().building == home)
                day.back().end = next.start - walking(home, next.building);
            next.start = std::max(next.start, day.back().end + walking(day.back().building, next.building));
            if (next.start + 5 * minute < next.end)
                day.push_back(next);
        }
        if (day.back().building != home)
            day.push_back({day.back().end + walking(day.back().building, home), 0, home, m_student.bedroom});
        day.back().end = secondsPerDay - 1;
        for (std::size_t index = 0; index < day.size(); ++index)
            if (m_dice.chance(m_student.onlineShare))
                log(day[index], index + 1 < day.size() ? day[index + 1].building : day[index].building, sessions);
        if (m_student.hasLaptop && m_dice.chance(0.5))
            sessions.push_back({m_dice.below(9 * hour), 16 * hour + m_dice.below(7 * hour),
                                m_campus.buildings()[home].firstAccessPoint + m_student.bedroom, m_index,
                                addressOf(-1)});
    }

    std::uint64_t addressOf(int device) const { return Dice{m_seed, AddressDice, m_index, device}.next() >> 16; }

    void log(const Appointment& visit, int nextBuilding, std::vector<SimulatedSession>& sessions) {
        const std::uint64_t address = addressOf(m_student.changesAddress ? (m_day + m_index) / 12 : 0);
        const auto add = [&](int start, int end, int building, int room) {
            if (start <= end && end < secondsPerDay)
                sessions.push_back({start, end, m_campus.buildings()[building].firstAccessPoint + room, m_index,
                                    address, m_dice.chance(0.004)});
        };
        int start = visit.start;
        if (visit.end - start > 10 * minute && m_dice.chance(0.15)) {
            const int hop = start + m_dice.below(visit.end - start - minute);
            add(start, hop, visit.building, visit.room);
            start = hop + 20 + m_dice.below(40);
            add(hop, start, visit.building, anyRoom(visit.building, m_dice));
        }
        add(start, visit.end, visit.building, visit.room);
        for (const auto& [outdoor, seconds] : m_campus.walk(visit.building, nextBuilding).passes)
            if (visit.building != nextBuilding && m_dice.chance(0.96))
                add(visit.end + seconds - 15, visit.end + seconds + 15, outdoor, anyRoom(outdoor, m_dice));
    }

    const Campus& m_campus;
    const Student& m_student;
    int m_index;
    int m_day;
    int m_seed;
    Dice m_dice;
    std::vector<Appointment> m_plan;
};

} // namespace

void liveDay(const Campus& campus, const Population& population, int student, int day, int seed,
             std::vector<SimulatedSession>& sessions) {
    DayPlanner(campus, population, student, day, seed).live(sessions);
}

} // namespace wayglass
