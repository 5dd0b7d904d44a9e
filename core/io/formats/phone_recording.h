#pragma once

#include "core/io/formats/source.h"

namespace wayglass {

/// Takes the files of each Sensor Logger or phyphox export out of `files`. Both apps write a file for each sensor.
std::vector<Source> takeRecordings(std::vector<InputFile>& files);

/// Acceleration, with gravity if that was recorded, and the gyroscope interpolated to its times. For tracks, Sensor
/// Logger's locations.
OpenSource openRecording(const Source& source, const ImportOptions& options, const Progress& progress);

/// Whether a file's name says that its x, y and z are not acceleration.
bool isOtherSensor(const QString& fileName);

} // namespace wayglass
