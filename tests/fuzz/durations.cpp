#include "core/io/formats/cell_format.h"
#include "core/io/values/values.h"
#include "tests/fuzz/harness.h"

#include <charconv>

/// Durations, and the other values that a cell can hold.
void wayglass::fuzzOne(std::string_view bytes) {
    readDuration(bytes, 60);
    readDegrees(bytes);
    readEvent(bytes);
    readId(bytes, bytes.size() % 2 == 0);
    secondsPerUnitOf(QString::fromUtf8(bytes));
    std::string buffer;
    const std::size_t bar = bytes.find('|');
    CellFormat(int(bytes.size()), bytes.substr(0, bar)).spell(bytes.substr(bar + 1), false, buffer);
    double expected = 0;
    const char* const end = std::to_address(bytes.end());
    if (const auto parsed = std::from_chars(std::to_address(bytes.begin()), end, expected);
        parsed.ec == std::errc() && parsed.ptr == end && std::isfinite(expected))
        check(readNumber(bytes) == expected);
}
