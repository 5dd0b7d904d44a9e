#include "core/analysis/behaviour/streams.h"

#include "core/analysis/visits/visits.h"
#include "core/base/error.h"
#include "core/base/tr.h"

namespace wayglass {

namespace {

Streams interactionStreams(const Table& records, Direction direction, const Progress& progress) {
    const std::array sides{&records["sender"], &records["receiver"]};
    QStringList ids = sides[0]->labels + sides[1]->labels;
    ids.sort();
    ids.removeDuplicates();
    const std::array codes{sides[0]->codesAmong(ids), sides[1]->codesAmong(ids)};
    // Each record has two ends: twice its row for the sender, and that plus one for the receiver.
    const auto personAt = [&](std::size_t end) {
        const Code code = sides[end % 2]->codes[end / 2];
        return code == noCode ? noCode : codes[end % 2][code];
    };
    Ragged<Code> ends = groupIndices(2 * records.rowCount(), ids.size(), [&](std::size_t end) {
        const bool isWanted = direction == Direction::Both || (end % 2 == 0) == (direction == Direction::Sent);
        return isWanted && personAt(end ^ 1) != noCode && personAt(end ^ 1) != personAt(end) ? personAt(end) : noCode;
    });
    const std::vector<Instant>& times = records["time"].integers;
    forEachIndex(ends.size(), 256, progress, [&](std::size_t person) {
        std::ranges::stable_sort(ends[person], {}, [&](Code end) { return times[end / 2]; });
        for (Code& end : ends[person])
            end = personAt(end ^ 1);
    });
    return {ids, std::move(ends), ids};
}

Streams placeStreams(const Movement& movement) {
    Streams streams{.people = movement.people, .partners = movement.siteNames(), .arePlaces = true};
    if (!movement.stays.empty())
        streams.trackSites = movement.sites;
    for (std::size_t person = 0; person < movement.visits.size(); ++person) {
        for (const Visit& visit : movement.visits[person])
            if (visit.site != noCode)
                streams.events.items.push_back(visit.site);
        streams.events.closeList();
    }
    return streams;
}

} // namespace

Streams readStreams(const Inputs& inputs, const BehaviourSettings& settings, const Progress& progress) {
    const Entry& data = *inputs["data"];
    const Streams all = data.info.type == kindId(Kind::Interactions)
                            ? interactionStreams(data.records(), settings.direction, progress)
                            : placeStreams(visitsOf(inputs, "data", settings.cleaning, progress));
    Streams kept{.partners = all.partners, .arePlaces = all.arePlaces, .trackSites = all.trackSites};
    std::size_t longest = 0;
    for (std::size_t person = 0; person < all.events.size(); ++person) {
        const std::span<const Code> events = all.events[person];
        longest = std::max(longest, events.size());
        if (std::ssize(events) < settings.leastInteractions) {
            kept.leftOut += events.empty() ? 0 : 1;
            continue;
        }
        kept.people << all.people[qsizetype(person)];
        kept.events.items.insert(kept.events.items.end(), events.begin(), events.end());
        kept.events.closeList();
    }
    if (kept.people.size() < 2)
        throw Error(Tr::tr("Fewer than two people have %1 interactions or visits; the most is %2. Ask for fewer events "
                           "(--min-interactions).")
                        .arg(settings.leastInteractions)
                        .arg(longest));
    return kept;
}

} // namespace wayglass
