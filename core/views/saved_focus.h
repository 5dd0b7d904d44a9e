#pragma once

#include "core/store/project.h"
#include "core/tasks/report_plan.h"
#include "core/views/focus.h"

#include <QRectF>

namespace wayglass {

/// A focus and a camera as a project keeps them, with people under their pseudonyms. For a worker thread.
struct SavedFocus {
    Focus focus;
    std::optional<QRectF> world;

    QJsonObject toJson(const Project& project) const;
    /// Without the people whom the entry does not have.
    static SavedFocus fromJson(QJsonObject saved, const Project& project, const EntryInfo& entry);
    bool operator==(const SavedFocus&) const = default;
};

/// How many people a pin was made of, whether or not its entry still has them.
qsizetype peopleInPin(const Pin& pin);

/// A pin of a view as it is shown, without the selected people whom the entry does not have.
Pin pinOf(const Project& project, const EntryInfo& entry, const QString& view, SavedFocus shown);

} // namespace wayglass
