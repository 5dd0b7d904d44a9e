#pragma once

#include "core/analysis/movement/movement.h"

#include <QJsonArray>

namespace wayglass {

/// The names and categories that the user has given to places, as a project's setting keeps them.
class PlaceEdits {
public:
    static constexpr const char* setting = "state/places";

    explicit PlaceEdits(const QString& text = {});

    /// The places of tracks are numbered anew in each run, so they are known by their position.
    Site edited(const Site& site, bool isOfTracks) const;
    /// The setting's text with a further edit.
    QString with(const Site& site, bool isOfTracks, const QString& name, const QString& category) const;

private:
    qsizetype find(const Site& site, bool isOfTracks) const;

    QJsonArray m_edits;
};

} // namespace wayglass
