#include "core/analysis/behaviour/habit.h"

#include "core/base/rounding.h"
#include "core/base/tr.h"

namespace wayglass {

namespace {

using HabitTable = BehaviourSchema::Habits;

constexpr std::array<std::pair<RealField HabitTable::*, double Habit::*>, 5> habitNumbers{
    {{&HabitTable::topShare, &Habit::topShare},
     {&HabitTable::topTwoShare, &Habit::topTwoShare},
     {&HabitTable::variety, &Habit::variety},
     {&HabitTable::repeats, &Habit::repeats},
     {&HabitTable::chanceRepeats, &Habit::chanceRepeats}}};

QString describeSpread(const Habit& habit, bool isOfPlaces) {
    if (habit.topShare >= 0.6)
        return isOfPlaces ? Tr::tr("mostly one place") : Tr::tr("mostly one partner");
    if (habit.topTwoShare >= 0.75)
        return isOfPlaces ? Tr::tr("mostly two places") : Tr::tr("mostly two partners");
    const int count = qRound(habit.variety);
    if (habit.topShare * habit.variety >= 2.5)
        return (isOfPlaces ? Tr::tr("a favourite among some %1 places") : Tr::tr("a favourite among some %1 partners"))
            .arg(count);
    return (isOfPlaces ? Tr::tr("spread over some %1 places") : Tr::tr("spread over some %1 partners")).arg(count);
}

} // namespace

Habit measureHabit(std::span<const Code> events) {
    const std::vector<PartnerCount> ranked = rankPartners(events);
    const auto total = double(events.size());
    Habit habit{.topShare = ranked[0].second / total};
    habit.topTwoShare = habit.topShare + (ranked.size() > 1 ? ranked[1].second / total : 0);
    double entropy = 0;
    for (const auto& [partner, count] : ranked) {
        entropy -= count / total * std::log(count / total);
        habit.chanceRepeats += count / total * (count - 1) / (total - 1);
    }
    habit.variety = std::exp(entropy);
    for (std::size_t event = 1; event < events.size(); ++event)
        habit.repeats += events[event] == events[event - 1] ? 1 / (total - 1) : 0;
    return habit;
}

Habit typicalHabit(std::span<const Habit> habits, std::span<const Code> members) {
    Habit typical;
    for (const auto& [field, number] : habitNumbers) {
        std::vector<double> values;
        for (const Code member : members)
            values.push_back(habits[member].*number);
        typical.*number = median(std::move(values));
    }
    return typical;
}

QString describeHabit(const Habit& habit, bool isOfPlaces, const QString& haunt) {
    if (!haunt.isEmpty())
        return Tr::tr("often at %1; %2").arg(haunt, describeHabit(habit, isOfPlaces, {}));
    if (habit.topShare >= 0.99)
        return isOfPlaces ? Tr::tr("only one place") : Tr::tr("only one partner");
    if (habit.topShare >= 0.9)
        return isOfPlaces ? Tr::tr("nearly always one place") : Tr::tr("nearly always one partner");
    const double burstiness = (habit.repeats - habit.chanceRepeats) / (1 - habit.chanceRepeats);
    return (burstiness >= 0.5                         ? Tr::tr("%1, in long bursts")
            : burstiness >= 0.15                      ? Tr::tr("%1, in short bursts")
            : habit.repeats < habit.chanceRepeats / 2 ? Tr::tr("%1, in turn")
                                                      : Tr::tr("%1, in no set order"))
        .arg(describeSpread(habit, isOfPlaces));
}

std::array<Column, 5> habitColumns(const HabitTable& schema, std::span<const Habit> habits) {
    std::array<Column, 5> columns;
    auto column = columns.begin();
    for (const auto& [field, number] : habitNumbers)
        *column++ = (schema.*field).from(habits, [&](const Habit& habit) { return rounded(habit.*number, 1000); });
    return columns;
}

Habit habitInRow(const HabitTable& schema, const Table& table, Row row) {
    Habit habit;
    for (const auto& [field, number] : habitNumbers)
        habit.*number = table[schema.*field][row];
    return habit;
}

} // namespace wayglass
