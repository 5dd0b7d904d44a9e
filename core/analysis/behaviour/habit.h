#pragma once

#include "core/analysis/behaviour/behaviour_schema.h"
#include "core/analysis/behaviour/chain.h"

namespace wayglass {

/// A stream in a few plain numbers, whatever the states are.
struct Habit {
    /// The share of the most frequent partner, and of the first two.
    double topShare = 0;
    double topTwoShare = 0;
    /// The number of equally frequent partners that would have the same entropy.
    double variety = 0;
    /// The share of events with the same partner as the one before, and what it would be in random order.
    double repeats = 0;
    double chanceRepeats = 0;
};

Habit measureHabit(std::span<const Code> events);
/// The median of each number.
Habit typicalHabit(std::span<const Habit> habits, std::span<const Code> members);

/// Such as "mostly one partner, in long bursts". `haunt` is a place that sets a cluster apart, or empty.
QString describeHabit(const Habit& habit, bool isOfPlaces, const QString& haunt);

/// A column for each number.
std::array<Column, 5> habitColumns(const BehaviourSchema::Habits& schema, std::span<const Habit> habits);
Habit habitInRow(const BehaviourSchema::Habits& schema, const Table& table, Row row);

} // namespace wayglass
