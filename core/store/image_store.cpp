#include "core/store/image_store.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <QFileInfo>

namespace wayglass {

void saveImages(const Database& database, qint64 entryId, const std::vector<MapImage>& images,
                const Progress& progress) {
    for (const auto& [key, data] : images) {
        progress.check();
        database.execute("INSERT OR IGNORE INTO images VALUES (?, ?, ?, ?, ?)",
                         {entryId, key.level, key.x, key.y, data});
    }
}

QByteArray loadImage(const Database& database, qint64 entryId, const TileKey& key) {
    Statement query(database, "SELECT data FROM images WHERE entry_id = ? AND level = ? AND x = ? AND y = ?",
                    {entryId, key.level, key.x, key.y});
    return query.step() ? QByteArrayView(query.bytes(0)).toByteArray() : QByteArray();
}

TileSet readMbtiles(const QString& path, const Progress& progress) {
    constexpr qint64 mostBytes = qint64{1} << 30;
    constexpr int deepestLevel = 24;
    const QString tooLarge = Tr::tr("A set of tiles can be 1 GB at most. Use an extract of a smaller area.");
    if (QFileInfo(path).size() > mostBytes)
        throw Error(tooLarge);
    TileSet set;
    qint64 bytes = 0;
    try {
        const Database file(path, Database::Foreign{progress});
        for (Statement query(file, "SELECT name, value FROM metadata LIMIT 1000"); query.step();)
            set.metadata[query.text(0)] = query.text(1);
        const qint64 coarsest = set.metadata["format"] == "pbf" ? file.integer("SELECT max(zoom_level) FROM tiles") : 0;
        Statement query(
            file,
            "SELECT zoom_level, tile_column, tile_row, tile_data FROM tiles WHERE zoom_level BETWEEN max(?, 0) AND ?",
            {coarsest, deepestLevel});
        while (bytes <= mostBytes && query.step()) {
            const qint64 across = qint64{1} << std::clamp<qint64>(query.integer(0), 0, deepestLevel);
            bytes += std::ssize(query.bytes(3)) + 64;
            // The format counts rows from the south.
            if (std::min(query.integer(1), query.integer(2)) >= 0 &&
                std::max(query.integer(1), query.integer(2)) < across)
                set.tiles.push_back(
                    {{std::countr_zero(quint64(across)), int(query.integer(1)), int(across - 1 - query.integer(2))},
                     QByteArrayView(query.bytes(3)).toByteArray()});
        }
    } catch (const Error&) {
        progress.check();
        throw Error(Tr::tr("The file is damaged or cut off."));
    }
    if (bytes > mostBytes)
        throw Error(tooLarge);
    if (set.tiles.empty())
        throw Error(Tr::tr("The file holds no tiles."));
    return set;
}

} // namespace wayglass
