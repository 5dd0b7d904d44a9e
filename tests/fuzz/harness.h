#pragma once

#include "core/io/formats/source.h"

#include <cstdint>

namespace wayglass {

/// What a fuzz target does with one input. An Error is a fair answer; a crash or a failed `check` is a finding.
void fuzzOne(std::string_view bytes);

void check(bool holds);

/// Writes a file in a folder that lasts as long as the process, and returns its path.
QString writeInput(const QString& name, std::string_view bytes);

/// Imports files as the product does, and checks that the counts of rows add up.
void importWhole(const std::vector<Source>& sources, ImportOptions options);

/// Checks that two sheets hold the same rows on the same lines, unless one of them is refused.
void checkSameRows(const Sheet& first, const Sheet& second);

} // namespace wayglass
