#pragma once

#include "core/analysis/movement/movement.h"

namespace wayglass {

enum class HabitMethod { Spectral, Knn };
enum class Representation { Combined, Transitions, Limit, NStep };
enum class Alignment { Rank, Identity };
enum class Direction { Sent, Received, Both };

struct BehaviourSettings {
    HabitMethod method = HabitMethod::Spectral;
    Representation representation = Representation::Combined;
    int clusters = 0;
    int leastInteractions = 30;
    Alignment alignment = Alignment::Rank;
    Direction direction = Direction::Sent;
    /// η.
    double leastSharePercent = 2;
    /// Without the state for the rest.
    int states = 10;
    double smoothing = 1;
    /// ε.
    double tolerance = 0.001;
    int neighbours = 30;
    int voters = 5;
    int resamples = 4;
    int seed = 1;
    CleaningSettings cleaning;
};

std::vector<Choice> habitMethods();
std::vector<Choice> representations();
Bindings bindBehaviour(BehaviourSettings& settings);

} // namespace wayglass
