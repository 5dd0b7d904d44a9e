#pragma once

#include "core/analysis/movement/movement.h"

#include <QJsonArray>

namespace wayglass {

/// The names and categories that the user has given to places. A plain value.
class PlaceEdits {
public:
    /// The input of an analysis that carries them, as its fact "edits".
    static constexpr const char* input = "place-edits";

    /// Each has a `name` and a `category`, and is for the `place` of that name or the spot at `lat` and `lon`.
    explicit PlaceEdits(QJsonArray edits = {}) : m_edits(std::move(edits)) {}

    const QJsonArray& all() const { return m_edits; }

    /// The position among `all` of a site's edit, or -1. The places of tracks are numbered anew in each run, so they
    /// are known by their position.
    qsizetype find(const Site& site, bool isOfTracks) const;

    Site edited(const Site& site, bool isOfTracks) const;

private:
    QJsonArray m_edits;
};

} // namespace wayglass
