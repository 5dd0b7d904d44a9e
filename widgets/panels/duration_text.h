#pragma once

#include <QString>

namespace wayglass {

/// "45 min", "3.5 h".
QString durationText(double seconds);
/// The same, and "12 s".
QString briefDurationText(double seconds);

} // namespace wayglass
