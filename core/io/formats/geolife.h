#pragma once

#include "core/io/formats/source.h"

namespace wayglass {

/// Takes the PERSON/Trajectory/*.plt files and each PERSON/labels.txt out of `files`, as one source or none.
std::vector<Source> takeGeolife(std::vector<InputFile>& files);

OpenSource openGeolife(const Source& source, const ImportOptions& options);

} // namespace wayglass
