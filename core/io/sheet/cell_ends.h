#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace wayglass {

constexpr bool endsCell(char character, char separator) {
    return character == separator || character == '\n' || character == '\r' || (separator == ' ' && character == '\t');
}

/// Sets a bit for each byte that `endsCell`, and one for the position after the last byte.
void markCellEnds(std::string_view text, char separator, std::vector<std::uint64_t>& marks);

} // namespace wayglass
