#pragma once

#include "core/tasks/care_task.h"
#include "core/tasks/data_check.h"
#include "core/tasks/report_plan.h"

namespace wayglass {

/// The names of a review's results.
inline constexpr QLatin1StringView reviewRoutes("campus-routes");
inline constexpr QLatin1StringView reviewTies("campus-ties");

/// The data sets of a review, by name. Only the log is required.
struct CampusFiles {
    QString log;
    QString places;
    QString roster;

    bool operator==(const CampusFiles&) const = default;
};

/// What an overview of a campus shows. An entry that the project lacks has the id 0.
struct CampusResults {
    EntryInfo log;
    EntryInfo routes;
    EntryInfo ties;

    /// The newest ties of a whole WiFi log, with that log and its newest routes.
    static CampusResults among(const std::vector<EntryInfo>& entries);
    /// The campus template, which names nobody.
    std::vector<Pin> pins() const;
};

/// Throws UsageError if a data set is of another kind than its part needs.
std::vector<Remark> checkCampusFiles(const Project& project, const CampusFiles& files, const Care& care,
                                     const Progress& progress);

/// Applies the rules, finds routes if the access points have positions, finds ties, and gives an empty report the
/// campus template, in one transaction. The results replace those of the last review.
CareOutcome runCampusReview(Project& project, const CampusFiles& files, const CareChange& changeRules,
                            const Progress& progress);

/// An access point as a user has placed it.
struct Placing {
    QString building;
    LatLon position;
};

/// Gives access points a position, and a building if one is named, in a list of places that is made if need be.
CareOutcome placeAccessPoints(Project& project, const QString& name, const QMap<QString, Placing>& placings,
                              const Progress& progress = {});

} // namespace wayglass
