#pragma once

#include <QString>

#include <cmath>
#include <optional>
#include <string_view>

namespace wayglass {

/// Whether a cell is empty or says "unknown" in one of the usual ways.
bool isUnknown(std::string_view cell);

/// A finite number, with a decimal point or a decimal comma.
double numberOrNan(std::string_view cell);

inline std::optional<double> readNumber(std::string_view cell) {
    const double number = numberOrNan(cell);
    return std::isnan(number) ? std::nullopt : std::optional(number);
}

/// Degrees, which may have minutes, seconds and a compass letter.
std::optional<double> readDegrees(std::string_view cell);

/// Seconds in "3900", "01:05:00" or "1 hr 5 mins". A bare number counts in `unitSeconds`.
std::optional<double> readDuration(std::string_view cell, double unitSeconds = 1);

/// The unit that a header such as "Duration (min)" names.
std::optional<double> secondsPerUnitOf(const QString& header);
/// What takes values under this header to metres, m/s² and rad/s; 1 if it names no other unit.
double metresPerUnitOf(const QString& header);
double accelerationUnitOf(const QString& header);
double rotationUnitOf(const QString& header);

/// 1 for a word that means joining a network, 0 for leaving it.
std::optional<int> readEvent(std::string_view cell);

/// Text without the guards that spreadsheets put around it.
QString readText(std::string_view cell);

/// An id, with MAC addresses in one spelling. Twelve decimal digits count as a MAC address only for a device.
QString readId(std::string_view cell, bool isDevice);

/// Whether a spreadsheet has rounded this id, as in 2.024E+09.
bool isRoundedId(std::string_view cell);

} // namespace wayglass
