#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace wayglass {

/// As `a == b`. For the few bytes of a cell, the call into the C library costs more than the comparison.
inline bool sameText(std::string_view a, std::string_view b) {
    if (a.size() != b.size())
        return false;
    const auto differenceAt = [&](std::size_t position) {
        std::uint64_t first = 0;
        std::uint64_t second = 0;
        std::memcpy(&first, a.data() + position, sizeof first);
        std::memcpy(&second, b.data() + position, sizeof second);
        return first ^ second;
    };
    const bool hasWords = a.size() >= 8;
    std::uint64_t difference = hasWords ? differenceAt(a.size() - 8) : 0;
    for (std::size_t position = 0; position + 8 < a.size(); position += 8)
        difference |= differenceAt(position);
    for (std::size_t position = 0; !hasWords && position < a.size(); ++position)
        if (a[position] != b[position])
            return false;
    return difference == 0;
}

} // namespace wayglass
