#pragma once

#include "tests/support/window_driver.h"

namespace wayglass {

/// Prints how long a step takes to settle, and the longest time that the window's thread was held during it.
void measure(const std::string& step, const std::function<void()>& work);

/// Opens the project that the first argument names, or the sample, in a window of 1600×1000, and takes the tour.
int runTour(int argc, char** argv, void (*tour)(WindowDriver&));

} // namespace wayglass
