#pragma once

#include "core/views/focus.h"
#include "core/views/library.h"

#include <QRectF>

namespace wayglass {

/// What the Explore page shows, as the project keeps it between sessions. People are kept by pseudonym.
struct ExploreState {
    QString data;
    Focus focus;
    std::optional<QRectF> world;

    /// Both use the file, so they are for a worker thread.
    static ExploreState load(const Library& library);
    void save(Project& project) const;

    bool operator==(const ExploreState&) const = default;
};

} // namespace wayglass
