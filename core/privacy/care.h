#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"

#include <QDate>
#include <QJsonArray>

#include <set>

namespace wayglass {

class Project;

/// A building, access point, venue or category whose records enter no view and no analysis.
struct SensitivePlace {
    /// As the data names it, or a position as "LAT, LON".
    QString name;
    /// What lists of places have said of it. Kept here, so that deleting such a list frees nothing.
    QStringList members;
    std::vector<LatLon> positions;

    bool operator==(const SensitivePlace&) const = default;
};

/// Unknown unless the name is "LAT, LON".
LatLon positionInName(const QString& name);

/// Without letter case, and without the underscores by which a result tells a roster's column from its own.
QString rosterColumnKey(const QString& name);

/// A project's rules for its records. A plain value.
struct Care {
    /// A fix this near a sensitive place counts as being there.
    static constexpr double sensitiveReachMetres = 100;
    static constexpr int mostRetentionDays = 36'500;
    static constexpr int mostSmallestGroup = 1000;

    int smallestGroup = 10;
    /// Older records are withheld. 0 keeps them for ever.
    int retentionDays = 0;
    std::vector<SensitivePlace> sensitivePlaces;
    /// Days on a data set's own clock that routes and ties leave out.
    std::set<QDate> holidays;
    /// The user's word on the columns of any roster, by `rosterColumnKey`: whether all values are shown, or none.
    QMap<QString, bool> showsColumn;

    static Care load(const Project& project);
    void save(Project& project) const;

    /// Those of which the user has said so.
    QStringList shownColumns() const { return showsColumn.keys(true); }

    QStringList hiddenColumns() const { return showsColumn.keys(false); }

    QStringList sensitiveNames() const;
    /// Keeps what is known of the places that stay.
    void setSensitiveNames(const QStringList& names);
    /// Learns the access points and positions of sensitive places from the records of a list of places.
    void learnFrom(const Table& places);

    bool operator==(const Care&) const = default;
};

/// Puts a log's sensitive rows back among its records.
void rejoinSensitiveRows(Entry& data);
/// Moves a log's rows into or out of its sensitive table, and describes it anew. Returns whether any moved.
bool setAsideSensitiveRows(Entry& data, const Care& care, const Progress& progress);

/// Whether any table of a result names a sensitive place, or has a position at one.
bool showsSensitivePlace(const Entry& result, const Care& care);

/// Days as ISO dates.
QJsonArray daysToJson(const std::set<QDate>& days);
std::set<QDate> daysFromJson(const QJsonValue& days);

} // namespace wayglass
