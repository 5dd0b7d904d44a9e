#pragma once

#include "core/base/progress.h"
#include "core/model/entry.h"

#include <QDate>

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

/// A project's rules for its records. A plain value.
struct Care {
    /// A fix this near a sensitive place counts as being there.
    static constexpr double sensitiveReachMetres = 100;
    static constexpr int mostRetentionDays = 36'500;
    static constexpr int mostSmallestGroup = 1000;

    int smallestGroup = 10;
    /// 0 keeps records for ever.
    int retentionDays = 0;
    std::vector<SensitivePlace> sensitivePlaces;
    /// Days on a data set's own clock that routes and ties leave out.
    std::set<QDate> holidays;

    static Care load(const Project& project);
    void save(Project& project) const;

    QStringList sensitiveNames() const;
    /// Keeps what is known of the places that stay.
    void setSensitiveNames(const QStringList& names);
    /// Learns the access points and positions of sensitive places from the records of a list of places.
    void learnFrom(const Table& places);
    /// Records before this have expired. It moves once a day.
    Instant earliestKept() const;

    bool operator==(const Care&) const = default;
};

/// The table of a log that holds its rows at sensitive places, so that they can come back.
inline constexpr QLatin1StringView sensitiveTable("sensitive");

/// Puts a log's sensitive rows back among its records.
void rejoinSensitiveRows(Entry& data);
/// Drops a data set's expired rows, and moves rows into or out of the sensitive table. Returns whether any moved.
bool applyCare(Entry& data, const Care& care, const Progress& progress);

} // namespace wayglass
