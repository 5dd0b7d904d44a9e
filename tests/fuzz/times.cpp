#include "tests/fuzz/harness.h"

#include <ranges>

/// Each line is a cell. What a reader remembers of earlier cells must not change how it reads a later one.
void wayglass::fuzzOne(std::string_view bytes) {
    static const Clock clock("America/New_York");
    const auto order = DateOrder(bytes.size() % 4);
    TimeReader reader(clock, order);
    DateOrderEvidence evidence;
    DateOrderEvidence::Spellings spellings;
    for (const auto line : bytes | std::views::split('\n')) {
        const std::string_view cell(line);
        evidence.add(cell, spellings);
        Instant afresh = 0;
        const bool isTime = TimeReader(clock, order).readAfresh(cell, INT64_MIN, afresh);
        const std::optional<Instant> time = reader.read(cell);
        check(time.has_value() == isTime && (!time || *time == afresh));
        check(!time || reader.read(clock.iso(*time).toStdString()) == time);
    }
    evidence.order();
}
