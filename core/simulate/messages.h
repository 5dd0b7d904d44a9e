#pragma once

#include "core/simulate/students.h"

namespace wayglass {

/// Who writes to whom and when. Each student keeps to one of five habits, with friends as their first partners.
QByteArray messagesCsv(const Population& population, int days, int seed);
/// The habit that is planted in each student.
QByteArray habitsCsv(const Population& population, int seed);

} // namespace wayglass
