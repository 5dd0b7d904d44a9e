#include "core/analysis/ties/contact_evidence.h"

namespace wayglass {

namespace {

/// Proximity badges log a contact about this often, so a call of that length counts as one more record.
constexpr double secondsPerRecord = 20;
/// Contact that everybody is taken to have with others, so that a lone message does not make a tie.
constexpr double unseenContact = 5;
/// The share of contact at which a tie is as likely as not.
constexpr double evenShare = 0.08;
constexpr double contactSteepness = 2.5;

class ContactEvidence : public Evidence {
public:
    explicit ContactEvidence(const Contacts& contacts)
        : m_encounters(contacts.encounters), m_totals(m_encounters.size(), unseenContact) {
        for (std::size_t person = 0; person < m_totals.size(); ++person)
            for (const Encounter& encounter : m_encounters[person])
                m_totals[person] += encounter.weight;
    }

    double rescore(double score, const CommonCompanions& common) const override {
        return score + contactSteepness * std::log1p(2.5 * common.overlap);
    }

    void appendEncounters(Code person, std::vector<Encounter>& encounters) const override {
        encounters.insert(encounters.end(), m_encounters[person].begin(), m_encounters[person].end());
    }

    double score(Code a, Code b, const PairTally& tally) const override {
        return contactSteepness * std::log((tally.together + 0.25) / std::sqrt(m_totals[a] * m_totals[b]) / evenShare);
    }

private:
    const Ragged<Encounter>& m_encounters;
    std::vector<double> m_totals;
};

/// Joins one person's records by partner and day. A long day counts for less than as much spread over several.
void joinByDay(std::vector<Encounter>& records, std::vector<Encounter>& encounters) {
    std::ranges::sort(records, {},
                      [](const Encounter& record) { return std::tuple(record.other, record.start, record.end); });
    const std::size_t first = encounters.size();
    for (const Encounter& record : records) {
        if (encounters.size() == first || encounters.back().other != record.other ||
            encounters.back().day != record.day) {
            encounters.push_back(record);
            continue;
        }
        encounters.back().end = std::max(encounters.back().end, record.end);
        encounters.back().weight += record.weight;
    }
    for (Encounter& encounter : std::span(encounters).subspan(first))
        encounter.weight = std::sqrt(encounter.weight);
}

} // namespace

Contacts traceContacts(const Entry& data, const Progress& progress) {
    const Table& records = data.records();
    const std::array sides{&records["sender"], &records["receiver"]};
    Contacts contacts{
        .movement = {.period = Period(data), .people = sides[0]->labels + sides[1]->labels, .hasDurations = false}};
    Movement& movement = contacts.movement;
    movement.people.sort();
    movement.people.removeDuplicates();
    const std::array codes{sides[0]->codesAmong(movement.people), sides[1]->codesAmong(movement.people)};
    // Each record has two ends: twice its row, and that plus one.
    const auto personAt = [&](std::size_t end) { return codes[end % 2][sides[end % 2]->codes[end / 2]]; };
    const Ragged<std::uint32_t> ends = groupIndices(2 * records.rowCount(), movement.people.size(), personAt);
    const std::vector<Instant>& times = records["time"].integers;
    const Column* durations = records.find("duration");

    contacts.encounters = buildLists<Encounter>(ends.size(), 64, progress, [&] {
        return [&, own = std::vector<Encounter>()](std::size_t person, std::vector<Encounter>& encounters) mutable {
            own.clear();
            for (const std::uint32_t end : ends[person]) {
                const Second start = movement.period.secondAt(times[end / 2]);
                const double seconds = durations && !durations->isMissing(end / 2)
                                           ? std::min<double>(durations->reals[end / 2], secondsPerDay)
                                           : 0;
                if (personAt(end ^ 1) != person)
                    own.emplace_back(personAt(end ^ 1), start, start + Second(seconds), noCode,
                                     float(1 + seconds / secondsPerRecord), std::int16_t(movement.period.dayAt(start)));
            }
            joinByDay(own, encounters);
        };
    });
    for (std::size_t person = 0; person < ends.size(); ++person) {
        for (const Encounter& encounter : contacts.encounters[person])
            movement.visits.items.emplace_back(encounter.start, encounter.start);
        movement.visits.closeList();
        std::ranges::sort(movement.visits[person], {}, &Visit::start);
    }
    return contacts;
}

std::unique_ptr<Evidence> contactEvidence(const Contacts& contacts) {
    return std::make_unique<ContactEvidence>(contacts);
}

} // namespace wayglass
