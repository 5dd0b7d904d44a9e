#pragma once

#include "core/model/table.h"

#include <QJsonObject>
#include <QMap>

#include <memory>
#include <optional>

namespace wayglass {

struct TableSummary {
    QString name;
    qint64 rows = 0;
    QStringList columns;
};

/// What a project lists about a data set or a result. It names no person.
struct EntryInfo {
    /// Set by the project, and new each time the entry is saved.
    qint64 id = 0;
    QString name;
    bool isResult = false;
    /// A data set's kind or a result's analysis.
    QString type;
    /// The zone that times are shown in.
    QByteArray zone = "UTC";
    /// Counts and measures, from which the summary is worded in the reader's language.
    QJsonObject facts;
    QJsonObject parameters;
    /// The names of the data sets that a result was made from, by input.
    QMap<QString, QString> inputs;
    /// Whether one of them has changed since.
    bool isOutdated = false;
    Instant saved = 0;
    std::vector<TableSummary> tables;
    /// Set if it holds, or was made from, records before this time, which have expired. A data set is then listed and
    /// loaded without them, and a result is withheld.
    std::optional<Instant> expiredBefore;

    /// Whether a result may not be shown. It stays in the file.
    bool isWithheld() const { return isResult && (expiredBefore || facts.contains("withheld")); }

    template <KeyOf<EntryInfo> Key>
    auto operator[](const Key& fact) const {
        return fact.readFrom(*this);
    }

#ifndef WAYGLASS_NO_NAMES_AS_LITERALS
    qint64 count(QLatin1StringView fact) const { return facts[fact].toInteger(); }

    qint64 count(const char* fact) const { return count(QLatin1StringView(fact)); }

    /// A fact that is a time, to the second.
    std::optional<Instant> instant(const char* fact) const;
    /// The day of such a fact, in the entry's zone.
    QDate date(const char* fact) const;
#endif
};

/// Why a result is withheld, and what to do about it.
QString whyWithheld(const EntryInfo& result);

/// Null if there is none.
const EntryInfo* entryCalled(const QString& name, const std::vector<EntryInfo>& entries);
/// Throws UsageError, naming the entries there are, if there is none.
const EntryInfo& requireEntry(const QString& name, const std::vector<EntryInfo>& entries);

/// An object or an array, as a project stores it.
QString jsonText(const QJsonValue& value);

/// Whether a base map is a plan or raster tiles, and not shapes.
inline bool isPicture(const EntryInfo& map) {
    return map.facts.contains("plan_pixels") || map.facts.contains("tile_levels");
}

/// A tile of the usual web map, counted from the north-west.
struct TileKey {
    int level = 0;
    int x = 0;
    int y = 0;
};

/// A tile, or a plan under the key 0, 0, 0, as its file had it.
struct MapImage {
    TileKey key;
    QByteArray data;
};

/// The table of a log that holds its rows at sensitive places, so that they can come back.
inline constexpr QLatin1StringView sensitiveTable("sensitive");

/// A data set or a result. Its first table is the main one. Never changed once shared between threads.
struct Entry {
    EntryInfo info;
    std::vector<Table> tables;
    /// Saved with the entry, but loaded one by one.
    std::vector<MapImage> images;

    const Table* find(const QString& table) const;
    /// Throws UsageError, naming the tables there are, if there is no such table.
    const Table& table(const QString& name) const;

    const Table& records() const { return tables.front(); }

    template <KeyOf<Entry> Key>
    decltype(auto) operator[](const Key& key) const {
        return key.readFrom(*this);
    }

#ifdef WAYGLASS_NO_NAMES_AS_LITERALS
    const Table* find(const char*) const = delete;
    const Table& table(const char*) const = delete;
#endif
};

using EntryPtr = std::shared_ptr<const Entry>;

} // namespace wayglass
