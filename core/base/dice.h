#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace wayglass {

/// Random numbers that follow from a list of keys alone, on every platform. Two students who roll the dice of their
/// group and day agree on a plan without sharing state. The generator is SplitMix64, since seeding must cost nothing.
class Dice {
public:
    Dice(std::initializer_list<std::int64_t> keys) {
        for (const std::int64_t key : keys)
            m_state = next() ^ std::uint64_t(key);
    }

    std::uint64_t next() {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    double unit() { return double(next() >> 11) * 0x1p-53; }

    bool chance(double probability) { return unit() < probability; }

    int below(int count) { return int(next() % std::uint64_t(count)); }

    /// Bell-shaped around zero.
    int jitter(int deviation) { return int((unit() + unit() + unit() - 1.5) * 2 * deviation); }

    int pick(const std::vector<int>& choices) { return choices[below(int(choices.size()))]; }

private:
    std::uint64_t m_state = 0;
};

} // namespace wayglass
