#pragma once

#include "core/analysis/places/places_schema.h"
#include "core/analysis/precision_recall_table.h"
#include "core/analysis/ties/standing.h"

namespace wayglass {

struct TiesSchema : ScoredSchema {
    /// Strongest first.
    struct Ties : TableSchema {
        using TableSchema::TableSchema;
        PersonField a{this, "a"};
        PersonField b{this, "b"};
        RealField score{this, "score"};
        IntegerField areCompanions{this, "companions"};
        IntegerField encounters{this, "encounters"};
        IntegerField days{this, "days"};
        IntegerField places{this, "places"};
        IntegerField commonCompanions{this, "common_companions"};
    } ties{this, "ties", Grain::PerPerson};

    /// The roster's columns follow these.
    struct People : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        EnumField<Status> status{this, "status", statusIds()};
        RealField coverage{this, "coverage"};
        IntegerField companions{this, "companions"};
        IntegerField group{this, "group"};
        IntegerField outings{this, "outings"};
        IntegerField accompanied{this, "accompanied"};
        RealField typical{this, "typical"};
    } people{this, "people", Grain::PerPerson};

    /// Whom to check in with, and the facts that `checkInReason` words.
    struct CheckIn : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        EnumField<Status> status{this, "status", statusIds()};
        RealField coverage{this, "coverage", Presence::Optional};
        IntegerField outings{this, "outings", Presence::Optional};
        /// The week in which a decline begins. The next two then count from there.
        TimeField since{this, "since", Presence::Optional};
        IntegerField accompanied{this, "accompanied", Presence::Optional};
        IntegerField expected{this, "expected", Presence::Optional};
        IntegerField accompaniedBefore{this, "accompanied_before", Presence::Optional};
        /// In place of those facts, in a result from a project of format 1 or 2.
        TextField reason{this, "reason", Presence::Optional};
    } checkIn{this, "check_in", Grain::PerPerson};

    /// By person.
    struct Weeks : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        TimeField week{this, "week"};
        RealField observedHours{this, "observed_hours"};
        IntegerField accompanied{this, "accompanied"};
        RealField typical{this, "typical"};
    } weeks{this, "weeks", Grain::PerPerson};

    /// Those of each tie in turn. One without a time is of a little-used place that both go to.
    struct Encounters : TableSchema {
        using TableSchema::TableSchema;
        PersonField a{this, "a"};
        PersonField b{this, "b"};
        StartField start{this, "start"};
        EndField end{this, "end"};
        PlaceField place{this, "place"};
        RealField weight{this, "weight"};
    } encounters{this, "encounters", Grain::PerPerson};

    /// By person, without those in passing.
    struct Visits : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        StartField start{this, "start"};
        EndField end{this, "end"};
        PlaceField place{this, "place"};
        EnumField<Occasion> occasion{this, "occasion", occasionIds()};
    } visits{this, "visits", Grain::PerPerson};

    PlacesTable places{this, "places", Grain::Impersonal};

    Fact<qint64> peopleCount{this, "people"};
    Fact<qint64> pairsOfCompanions{this, "pairs_of_companions"};
    Fact<qint64> groupCount{this, "groups"};
    Fact<qint64> days{this, "days"};
    Fact<qint64> placesWithoutPosition{this, "places_without_position", 0};
    /// The people of each Status.
    std::array<Fact<qint64>, 4> byStatus{
        {{this, "connected"}, {this, "few_companions"}, {this, "declining"}, {this, "insufficient_data"}}};
};

inline const TiesSchema tiesSchema;

/// The roster's columns in a result.
inline QStringList rosterColumnsOf(const EntryInfo& result) {
    const TableSummary* people = tiesSchema.people.summaryIn(result);
    return people ? people->columns.mid(std::ssize(tiesSchema.people.fields())) : QStringList();
}

} // namespace wayglass
