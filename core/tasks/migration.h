#pragma once

#include "core/store/project.h"

namespace wayglass {

/// Opens a project of any format. An earlier one is migrated in one transaction, or in memory if it is read-only.
std::shared_ptr<Project> openProject(const QString& path, const QString& passphrase = {},
                                     const Progress& progress = {});

} // namespace wayglass
