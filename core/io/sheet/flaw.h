#pragma once

#include <QStringList>

#include <cstdint>

namespace wayglass {

/// Why a row is set aside.
enum class Flaw : std::uint8_t {
    None,
    /// Exports that were joined end to end repeat their header, which is passed over and not counted.
    RepeatedHeader,
    BrokenQuote,
    CutOff,
    ExtraCells,
    NoRecord,
    BadText,
    NoId,
    RoundedId,
    NoPlace,
    NoTime,
    BadTime,
    TimeOutOfRange,
    BadDuration,
    EndBeforeStart,
    BadEvent,
    BadNumber,
    BadMapClass,
    NoPosition,
    NullIsland,
    Swapped,
    Projected,
    OutsideSystem,
    OffTheGlobe
};

/// What a project stores of each flaw, in their order.
const QStringList& flawIds();

QString describeFlaw(Flaw flaw);

} // namespace wayglass
