#pragma once

#include "core/simulate/simulation.h"

namespace wayglass {

/// A second network over the same campus: a check-in app that most students use now and then, under other ids, and
/// some who are not on the WiFi. Writes app_checkins.csv, and in app_accounts.csv which account is which student.
void writeCheckinApp(const Simulation& simulation, const QString& folder, const Progress& progress);

} // namespace wayglass
