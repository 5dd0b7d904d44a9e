#pragma once

#include "core/analysis/movement/visit_filter.h"

namespace wayglass {

/// How much went on somewhere, and how many distinct people it stands for.
struct Tally {
    std::int64_t seconds = 0;
    std::int32_t visits = 0;
    std::int32_t people = 0;
    Code latest = noCode;

    /// A person's visits must be added one after another.
    void add(Code person, Second duration) {
        seconds += duration;
        ++visits;
        people += int(std::exchange(latest, person) != person);
    }

    /// Adds a tally of other people.
    void merge(const Tally& other) {
        seconds += other.seconds;
        visits += other.visits;
        people += other.people;
    }
};

/// A small number for each visit, such as its colour. At most one of the two is set.
struct VisitLabels {
    std::size_t count = 0;
    std::span<const std::uint8_t> ofPerson;
    /// By the hour of the day.
    std::span<const std::uint8_t> ofHour;

    std::uint8_t at(const VisitFilter& filter, Code person, Second second) const {
        return !ofPerson.empty() ? ofPerson[person] : !ofHour.empty() ? ofHour[filter.slotOfDay(second) / 4] : 0;
    }
};

/// For each site, the total and then a tally for each label.
std::vector<Tally> tallySites(const VisitFilter& filter, const VisitLabels& labels, const Progress& progress);

std::vector<std::int64_t> countVisitsByPerson(const VisitFilter& filter, const Progress& progress);

/// The direct trips from one site to another.
struct SiteFlow {
    Code from = 0;
    Code to = 0;
    Tally trips;
    /// The commonest.
    std::uint8_t label = 0;
};

/// The trips that leave at a selected time, from or to a selected site, and take no longer than `longestTrip`. Busiest
/// first.
std::vector<SiteFlow> tallyFlows(const VisitFilter& filter, const VisitLabels& labels, Second longestTrip,
                                 const Progress& progress);

/// Who is at each site in each half hour of the day.
struct Occupancy {
    static constexpr int steps = 48;

    /// By site, then by half hour.
    std::vector<Tally> cells;
    /// The selected time in each half hour, over all days.
    std::array<std::int64_t, steps> seconds{};

    const Tally& at(std::size_t site, int step) const { return cells[site * steps + step]; }

    /// The people present on average; NaN at a time that is not selected.
    double mean(std::size_t site, int step) const {
        return seconds[step] > 0 ? double(at(site, step).seconds) / double(seconds[step]) : notANumber;
    }

    double mean(std::size_t cell) const { return mean(siteOfCell(cell), stepOfCell(cell)); }

    static Code siteOfCell(std::size_t cell) { return Code(cell / steps); }

    static int stepOfCell(std::size_t cell) { return int(cell % steps); }

    /// The time at which each starts.
    static QStringList stepNames();
};

Occupancy tallyOccupancy(const VisitFilter& filter, const Progress& progress);

} // namespace wayglass
