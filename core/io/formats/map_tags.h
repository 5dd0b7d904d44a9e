#pragma once

#include "core/model/kind.h"

#include <optional>

class OGRFeature;

namespace wayglass {

/// What people go to a feature with this tag for; empty if it does not say.
QString categoryOfTag(const QString& key, const QString& value);

/// A feature's OpenStreetMap tags, whether they are fields, packed into one, or as vector tiles spell them.
class MapTags {
public:
    enum class Style { Fields, Osm, VectorTile };

    MapTags(const OGRFeature& feature, Style style);

    QString operator[](const char* key) const;

    /// Nothing for a shape that is not drawn.
    std::optional<MapClass> mapClass(int dimension) const;
    /// What people go there for; empty if the tags do not say.
    QString category() const;

private:
    QString field(const char* name) const;
    std::optional<MapClass> classOfArea() const;
    std::optional<MapClass> classOfLine() const;

    const OGRFeature& m_feature;
    Style m_style;
    QString m_packed;
};

} // namespace wayglass
