#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/movement/period.h"
#include "core/base/ragged.h"

namespace wayglass {

/// A building, a venue, or a spot where tracks linger.
struct Site {
    QString name;
    LatLon position;
    /// Empty if nothing says.
    QString category;
};

QStringList namesOf(const std::vector<Site>& sites);

struct Visit {
    Second start = 0;
    Second end = 0;
    Code site = noCode;
    /// The access point that served most of the visit.
    Code room = noCode;

    Second duration() const { return end - start; }

    bool operator==(const Visit&) const = default;
};

/// What a track says of a visit besides. The visit ends when the person was last seen there.
struct Stay {
    LatLon position;
    /// The first fix after it; -1 if there is none.
    Second nextSeen = -1;
    /// The gaps in recording within it.
    Second unseen = 0;
};

struct CleaningSettings {
    double hopMinutes = 2;
    double gapMinutes = 5;
    double sightingMinutes = 25;
    double stayRadiusMetres = 200;
    double stayMinutes = 20;
    double fastestKmh = 300;
    double leastCoveragePercent = 25;

    bool operator==(const CleaningSettings&) const = default;
};

Bindings bindCleaning(CleaningSettings& settings);

enum class PlaceMethod { Dbscan, KMeans };

/// How the stays in tracks are gathered into places.
struct PlaceSettings {
    PlaceMethod method = PlaceMethod::Dbscan;
    double reachMetres = 0;
    int clusters = 0;
    int seed = 1;

    bool operator==(const PlaceSettings&) const = default;
};

Bindings bindPlaces(PlaceSettings& settings);

/// Where each person was and when, from a WiFi log, check-ins or tracks.
struct Movement {
    Period period;
    QStringList people;
    std::vector<Site> sites;
    /// By person, in order of time.
    Ragged<Visit> visits;
    /// False for check-ins that have only a time.
    bool hasDurations = true;
    /// For tracks, one for each visit.
    std::vector<Stay> stays;
    /// Fixes that were left out.
    std::int64_t outliers = 0;

    QStringList siteNames() const { return namesOf(sites); }
};

/// `places` may be null.
Movement traceMovement(const Entry& data, const Entry* places, const CleaningSettings& settings,
                       const Progress& progress, const PlaceSettings& gathering = {});

/// The table `places`: place, lat, lon.
Table placesTable(const Movement& movement);
/// The inputs "data" and "places", as every analysis of movement takes them.
std::vector<Input> movementInputs();

} // namespace wayglass
