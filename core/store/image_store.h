#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"

namespace wayglass {

class Database;

// The images of base maps, within the caller's transaction.

void saveImages(const Database& database, qint64 entryId, const std::vector<MapImage>& images,
                const Progress& progress);
/// Empty if there is none.
QByteArray loadImage(const Database& database, qint64 entryId, const TileKey& key);

/// What an MBTiles file holds.
struct TileSet {
    QMap<QString, QString> metadata;
    std::vector<MapImage> tiles;
};

/// Of vector tiles, only the finest level is read. Throws Error for a file that is damaged or past the limit.
TileSet readMbtiles(const QString& path, const Progress& progress);

} // namespace wayglass
