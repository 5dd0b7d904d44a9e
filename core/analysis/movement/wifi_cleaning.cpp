#include "core/analysis/movement/wifi_cleaning.h"

#include "core/model/sorting.h"

namespace wayglass {

namespace {

/// A join that no leave answers within this time has lost its leave.
constexpr Second longestOpenSession = secondsPerDay;
/// A still device spends this share of its time in one building.
constexpr double stillShare = 0.95;

/// A stretch at one access point. A sighting has no end of its own, so it reaches further for the next.
struct Spell : Visit {
    bool isSighting = false;
};

/// Adds up time by key, for the few keys that one visit or device has.
class TimeTally {
public:
    void clear() { m_totals.clear(); }

    void add(Code key, Second seconds) {
        const auto found = std::ranges::find(m_totals, key, &Total::first);
        (found != m_totals.end() ? *found : m_totals.emplace_back(key, 0)).second += seconds + 1;
    }

    Code longest() const { return std::ranges::max(m_totals, {}, &Total::second).first; }

    double longestShare() const {
        const auto sum = std::accumulate(m_totals.begin(), m_totals.end(), 0.0,
                                         [](double total, const Total& each) { return total + each.second; });
        return std::ranges::max(m_totals, {}, &Total::second).second / sum;
    }

private:
    using Total = std::pair<Code, double>;
    std::vector<Total> m_totals;
};

struct Device {
    std::vector<Spell> spells;
    int moves = 0;
    bool isStill = false;
};

class WifiCleaner {
public:
    WifiCleaner(const Table& records, const Period& period, const std::vector<Code>& siteOfRoom,
                const CleaningSettings& settings)
        : m_period(period), m_siteOfRoom(siteOfRoom), m_settings(settings), m_rooms(records["place"].codes),
          m_starts(records["start"].integers), m_devices(records.find("device")), m_ends(records.find("end")),
          m_events(records.find("event")) {}

    void clean(std::size_t beginRow, std::size_t endRow, std::vector<Visit>& visits) {
        std::vector<Device> devices = devicesOf(beginRow, endRow);
        std::ranges::stable_sort(devices, std::greater(), &Device::moves);
        m_accepted.clear();
        for (const Device& device : devices)
            if (!isLeftBehind(device, devices))
                accept(device.spells);
        joinIntoVisits(visits);
    }

private:
    std::vector<Device> devicesOf(std::size_t beginRow, std::size_t endRow) {
        const auto deviceOf = [&](Row row) { return m_devices ? m_devices->codes[row] : noCode; };
        m_rows.resize(endRow - beginRow);
        std::iota(m_rows.begin(), m_rows.end(), Row(beginRow));
        if (!std::ranges::is_sorted(m_rows, {}, deviceOf))
            std::ranges::stable_sort(m_rows, {}, deviceOf);
        std::vector<Device> devices;
        for (auto first = m_rows.begin(), last = first; first != m_rows.end(); first = last) {
            last = std::find_if(first, m_rows.end(), [&](Row row) { return deviceOf(row) != deviceOf(*first); });
            Device& device = devices.emplace_back(spellsOf({first, last}));
            m_tally.clear();
            for (Code previous = device.spells.front().site; const Spell& spell : device.spells) {
                device.moves += std::exchange(previous, spell.site) != spell.site;
                m_tally.add(spell.site, spell.duration());
            }
            device.isStill = m_tally.longestShare() >= stillShare;
        }
        return devices;
    }

    /// One device is in one place at a time, so a spell ends no later than the next elsewhere begins.
    std::vector<Spell> spellsOf(std::span<const Row> rows) const {
        std::vector<Spell> spells;
        spells.reserve(rows.size());
        bool awaitsLeave = false;
        for (const Row row : rows) {
            const Second start = m_period.secondAt(m_starts[row]);
            const bool hasEnd = m_ends && m_ends->integers[row] != noInteger;
            const bool isLeave = m_events && m_events->integers[row] == 0 && !hasEnd;
            const Spell spell{{start, hasEnd ? m_period.secondAt(m_ends->integers[row]) : start,
                               m_siteOfRoom[m_rooms[row]], m_rooms[row]},
                              !hasEnd && !m_events};
            if (!spells.empty()) {
                Spell& previous = spells.back();
                // On roaming, the old access point's leave may be logged after the new one's join.
                if (isLeave && awaitsLeave && previous.room != spell.room)
                    continue;
                const bool wasOpen = awaitsLeave && start - previous.start <= (isLeave || previous.site == spell.site
                                                                                   ? longestOpenSession
                                                                                   : m_settings.sightingMinutes * 60);
                if (wasOpen || (previous.end > start && previous.site != spell.site))
                    previous.end = start;
            }
            awaitsLeave = m_events && !isLeave && !hasEnd;
            spells.push_back(spell);
        }
        return spells;
    }

    static bool isLeftBehind(const Device& device, const std::vector<Device>& devices) {
        return device.isStill && std::ranges::any_of(devices, [&](const Device& other) {
                   return other.moves > 3 * device.moves && other.spells.front().start < device.spells.back().end &&
                          device.spells.front().start < other.spells.back().end;
               });
    }

    /// Takes the spells that no more mobile device contradicts.
    void accept(const std::vector<Spell>& spells) {
        const auto trusted = std::ptrdiff_t(m_accepted.size());
        std::ptrdiff_t first = 0;
        for (const Spell& spell : spells) {
            while (first < trusted && m_accepted[first].end <= spell.start)
                ++first;
            bool isContradicted = false;
            for (std::ptrdiff_t other = first;
                 !isContradicted && other < trusted && m_accepted[other].start < spell.end; ++other)
                isContradicted = m_accepted[other].site != spell.site && m_accepted[other].end > spell.start;
            if (!isContradicted)
                m_accepted.push_back(spell);
        }
        std::ranges::inplace_merge(m_accepted, m_accepted.begin() + trusted, {}, &Spell::start);
    }

    /// The next spell that continues a visit, directly or after a hop elsewhere; or the end of the spells.
    std::size_t continuationOf(const Visit& visit, std::size_t last) const {
        for (std::size_t next = last + 1; next < m_accepted.size(); ++next) {
            const Spell& spell = m_accepted[next];
            const double gapMinutes = m_accepted[last].isSighting ? m_settings.sightingMinutes : m_settings.gapMinutes;
            if (spell.start - visit.end > std::max(gapMinutes, next > last + 1 ? m_settings.hopMinutes : 0) * 60)
                break;
            if (spell.site == visit.site)
                return next;
            if (spell.end - m_accepted[last + 1].start >= m_settings.hopMinutes * 60)
                break;
        }
        return m_accepted.size();
    }

    void joinIntoVisits(std::vector<Visit>& visits) {
        for (std::size_t first = 0, last = 0; first < m_accepted.size(); first = last + 1) {
            Visit visit = m_accepted[first];
            m_tally.clear();
            for (std::size_t next = first; next < m_accepted.size(); next = continuationOf(visit, last)) {
                last = next;
                visit.end = std::max(visit.end, m_accepted[last].end);
                m_tally.add(m_accepted[last].room, m_accepted[last].duration());
            }
            visit.room = m_tally.longest();
            if (last + 1 < m_accepted.size())
                visit.end = std::min(visit.end, m_accepted[last + 1].start);
            visits.push_back(visit);
        }
    }

    const Period& m_period;
    const std::vector<Code>& m_siteOfRoom;
    const CleaningSettings& m_settings;
    const std::vector<Code>& m_rooms;
    const std::vector<Instant>& m_starts;
    const Column* m_devices;
    const Column* m_ends;
    const Column* m_events;

    std::vector<Row> m_rows;
    std::vector<Spell> m_accepted;
    TimeTally m_tally;
};

} // namespace

Ragged<Visit> cleanWifiLog(const Table& records, const Period& period, const std::vector<Code>& siteOfRoom,
                           const CleaningSettings& settings, const Progress& progress) {
    const std::vector<std::size_t> offsets = codeOffsets(records["person"]);
    return buildLists<Visit>(offsets.size() - 2, 16, progress, [&] {
        return [&, cleaner = WifiCleaner(records, period, siteOfRoom, settings)](std::size_t person,
                                                                                 std::vector<Visit>& visits) mutable {
            cleaner.clean(offsets[person], offsets[person + 1], visits);
        };
    });
}

} // namespace wayglass
