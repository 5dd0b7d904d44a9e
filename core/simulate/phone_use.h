#pragma once

#include "core/simulate/simulation.h"

namespace wayglass {

/// Synthetic phone sensors during browsing, gaming, typing, calling and video: phone_study.csv with labels, and
/// phone_week.csv, of other people, without. In phone_traits.csv, `sociability` shapes what those do, and `stress` is
/// drawn at random.
void writePhoneUse(const Simulation& simulation, const QString& folder);

} // namespace wayglass
