#pragma once

#include "core/io/formats/source.h"
#include "core/model/entry.h"

namespace wayglass {

/// Reads sources into one data set: sorted, without duplicates, and described.
/// The records of `earlier` are kept and count as neither read nor kept. `screen` removes records that may not enter,
/// and returns how many.
Entry readDataSet(const std::vector<Source>& sources, ImportOptions options, const Progress& progress,
                  std::optional<Entry> earlier = {}, const std::function<qint64(Table&)>& screen = {});

} // namespace wayglass
