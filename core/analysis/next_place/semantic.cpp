#include "core/analysis/next_place/semantic.h"

#include <map>

namespace wayglass {

namespace {

constexpr std::size_t mostMergedPeople = 300;
constexpr std::size_t mostMaximalPatterns = 8;
constexpr std::size_t mostStopsInDay = 50;
/// Support is a share, which so many days tell well enough.
constexpr std::size_t mostGroupDays = 2000;
constexpr std::size_t mostForestRows = 20'000;

/// A trajectory is a day. A stop that lasts the night ends one and starts the next.
void appendDays(std::span<const Stop> stops, const Period& period, Code Stop::* item, std::vector<Sequence>& days) {
    for (std::size_t end = stops.size(); end > 0;) {
        const int day = period.dayAt(stops[end - 1].start);
        Sequence sequence;
        for (std::size_t index = end;
             index > 0 && period.dayAt(stops[index - 1].end) >= day && sequence.size() < mostStopsInDay; --index)
            sequence.insert(sequence.begin(), stops[index - 1].*item);
        while (end > 0 && period.dayAt(stops[end - 1].start) >= day)
            --end;
        if (sequence.size() > 1)
            days.push_back(std::move(sequence));
    }
}

Sequence itemsOf(std::span<const Stop> stops, Code Stop::* item) {
    Sequence items;
    std::ranges::transform(stops, std::back_inserter(items), item);
    return items;
}

} // namespace

double mstpSimilarity(const std::vector<Sequence>& a, const std::vector<Sequence>& b) {
    double sum = 0;
    for (const Sequence& own : a)
        for (const Sequence& other : b)
            sum +=
                double(longestCommonSubsequence(own, other)) * (0.5 / double(own.size()) + 0.5 / double(other.size()));
    return sum / double(std::max<std::size_t>(a.size() * b.size(), 1));
}

std::span<const Stop> currentDay(std::span<const Stop> path, const Period& period) {
    std::size_t count = 1;
    while (count < path.size() && period.dayAt(path[path.size() - count - 1].end) >= period.dayAt(path.back().end))
        ++count;
    return path.last(count);
}

Patterns::Patterns(const Histories& histories, const PatternSettings& settings, const Progress& progress)
    : ofPerson(histories.stops.size()), groupOf(ofPerson.size()) {
    std::vector<std::vector<Sequence>> maximal(ofPerson.size());
    forEachIndex(ofPerson.size(), 4, progress.part(0, 0.4), [&](std::size_t person) {
        std::vector<Sequence> days;
        appendDays(histories.learnt(person), histories.period, &Stop::category, days);
        ofPerson[person] = PatternTree(days, settings.supportPercent / 100, settings.longest, progress);
        maximal[person] = ofPerson[person].maximalPatterns(mostMaximalPatterns);
    });
    merged = indicesBelow(ofPerson.size());
    std::ranges::stable_sort(merged, std::greater(), [&](Code person) { return histories.learnt(person).size(); });
    merged.resize(std::min(merged.size(), mostMergedPeople));
    // People share most of their patterns, so each is compared with the hierarchy's people once.
    std::map<Sequence, std::vector<double>> likeness;
    for (const std::vector<Sequence>& patterns : maximal)
        for (const Sequence& pattern : patterns)
            likeness[pattern];
    std::vector<decltype(likeness)::value_type*> distinct;
    for (auto& each : likeness)
        distinct.push_back(&each);
    forEachIndex(distinct.size(), 16, progress.part(0.4, 0.6), [&](std::size_t index) {
        for (const std::vector<Sequence> pattern{distinct[index]->first}; const Code other : merged)
            distinct[index]->second.push_back(mstpSimilarity(pattern, maximal[other]));
    });
    const auto similaritiesOf = [&](Code person) {
        std::vector<double> row(merged.size());
        for (const Sequence& pattern : maximal[person])
            std::ranges::transform(row, likeness.at(pattern), row.begin(), [&](double sum, double each) {
                return sum + each / double(maximal[person].size());
            });
        return row;
    };
    std::vector<std::vector<double>> similarities;
    std::ranges::transform(merged, std::back_inserter(similarities), similaritiesOf);
    merges = mergeByAverage(similarities);
    const std::vector<int> groups =
        cutHierarchy(merges, settings.groups > 0 ? settings.groups : (merged.size() + 1) / 2);
    for (Code person = 0; person < groupOf.size(); ++person) {
        const std::vector<double> row = similaritiesOf(person);
        const auto own = std::ranges::find(merged, person);
        groupOf[person] =
            groups[own != merged.end() ? own - merged.begin() : std::ranges::max_element(row) - row.begin()];
    }
    ofGroup.resize(std::ranges::max(groups) + 1);
    const Ragged<std::uint32_t> members =
        groupIndices(groupOf.size(), ofGroup.size(), [&](std::size_t person) { return groupOf[person]; });
    forEachIndex(ofGroup.size(), 1, progress.part(0.6, 1), [&](std::size_t group) {
        std::vector<Sequence> days;
        for (const Code person : members[group])
            appendDays(histories.learnt(person), histories.period, &Stop::site, days);
        std::vector<Sequence> sample;
        for (std::size_t day = 0; day < days.size(); day += days.size() / mostGroupDays + 1)
            sample.push_back(std::move(days[day]));
        // Of one member's days: over all of a large group's, nobody's home would be frequent.
        ofGroup[group] = PatternTree(sample, settings.supportPercent / 100 / double(members[group].size()),
                                     settings.longest, progress);
    });
}

std::vector<SemanticPredictor::Match> SemanticPredictor::matches(Code person, std::span<const Stop> path) const {
    const std::span<const Stop> day = currentDay(path, m_histories.period);
    std::vector<Match> found;
    for (std::size_t stops = std::min<std::size_t>(day.size(), m_settings.longest - 1); stops > 0; --stops) {
        Match match{stops};
        const double ofPlaces = m_patterns->ofGroup[m_patterns->groupOf[person]].score(
            itemsOf(day.last(stops), &Stop::site), m_settings.beta, match.place);
        const double ofCategories = m_patterns->ofPerson[person].score(itemsOf(day.last(stops), &Stop::category),
                                                                       m_settings.beta, match.category);
        match.score = std::lerp(ofPlaces, ofCategories, m_settings.alpha);
        if (match.place && !match.place->children.empty())
            found.push_back(match);
    }
    std::ranges::stable_sort(found, std::greater(), &Match::score);
    return found;
}

std::size_t SemanticPredictor::matchedStops(Code person, std::span<const Stop> path) const {
    const std::vector<Match> found = matches(person, path);
    return found.empty() ? 0 : found.front().stops;
}

Guesses SemanticPredictor::candidates(Code person, std::span<const Stop> path) const {
    const PatternTree& places = m_patterns->ofGroup[m_patterns->groupOf[person]];
    Guesses guesses;
    for (const Match& match : matches(person, path)) {
        for (const std::uint32_t child : match.place->children) {
            const Code site = places[child].item;
            if (std::ranges::contains(guesses, site, &Guess::site))
                continue;
            const auto known = std::ranges::find(path, site, &Stop::site);
            const QString& named = m_histories.sites[site].category;
            const Code category = known != path.end()
                                      ? known->category
                                      : Code(m_histories.categories.indexOf(named.isEmpty() ? "other" : named));
            const PatternTree::Node* meaning =
                match.category ? m_patterns->ofPerson[person].child(*match.category, category) : nullptr;
            guesses.emplace_back(
                site, float(m_settings.beta * match.score +
                            std::lerp(places[child].support, meaning ? meaning->support : 0, m_settings.alpha)));
        }
    }
    rankGuesses(guesses, path.back().site);
    return guesses;
}

std::vector<Guesses> SemanticPredictor::predict(Code person, std::span<const Stop> path, std::size_t from) const {
    std::vector<Guesses> all;
    for (std::size_t count = from; count <= path.size(); ++count)
        fillWithUsualPlaces(all.emplace_back(candidates(person, path.first(count))), path.first(count));
    return all;
}

TransPredictor::TransPredictor(const Histories& histories, std::shared_ptr<const Patterns> patterns,
                               const PatternSettings& settings, int seed, const Progress& progress)
    : SemanticPredictor(histories, std::move(patterns), settings), m_stops(histories) {
    Features features;
    std::vector<float> modes;
    std::size_t learnt = 0;
    for (std::size_t person = 0; person < histories.stops.size(); ++person)
        learnt += histories.learnt(person).size();
    for (std::size_t person = 0, seen = 0; person < histories.stops.size(); ++person) {
        const std::span<const Stop> stops = histories.learnt(person);
        for (std::size_t next = 1; next < stops.size(); ++next) {
            if (stops[next].mode != TravelMode::Unknown && seen++ % (learnt / mostForestRows + 1) == 0) {
                appendFeatures(stops.first(next), features);
                modes.push_back(float(stops[next].mode));
            }
        }
    }
    if (!modes.empty())
        m_forest = TreeModel::forest(features, modes, travelModeCount, 20, seed, progress);
}

void TransPredictor::appendFeatures(std::span<const Stop> path, Features& features) const {
    const Stop& before = path[path.size() - std::min<std::size_t>(path.size(), 2)];
    const Stop& now = path.back();
    features.width = 4;
    features.values.insert(
        features.values.end(),
        {float(distanceMetres(m_stops.sites[before.site].position, m_stops.sites[now.site].position)),
         float(now.start - before.end), float(now.category), float(now.mode)});
}

std::vector<TravelMode> TransPredictor::predictModes(std::span<const Stop> path, std::size_t from) const {
    Features features;
    for (std::size_t count = from; count <= path.size(); ++count)
        appendFeatures(path.first(count), features);
    const std::vector<float> chances = m_forest ? m_forest->predict(features) : std::vector<float>();
    std::vector<TravelMode> modes(features.rows(), TravelMode::Unknown);
    for (std::size_t row = 0; m_forest && row < modes.size(); ++row) {
        const std::span own = std::span(chances).subspan(row * travelModeCount, travelModeCount);
        modes[row] = TravelMode(std::ranges::max_element(own) - own.begin());
    }
    return modes;
}

std::vector<Guesses> TransPredictor::predict(Code person, std::span<const Stop> path, std::size_t from) const {
    std::array<Guesses, travelModeCount + 1> emitted;
    for (const Stop& stop : m_stops.learnt(person)) {
        Guesses& places = emitted[int(stop.mode)];
        const auto found = std::ranges::find(places, stop.site, &Guess::site);
        ++(found != places.end() ? *found : places.emplace_back(stop.site)).probability;
    }
    std::vector<Guesses> all;
    // Of the chain's product, only the last emission differs between candidates.
    for (std::size_t count = from; const TravelMode mode : predictModes(path, from)) {
        const Guesses& places = emitted[int(mode)];
        Guesses& guesses = all.emplace_back(candidates(person, path.first(count)));
        for (Guess& guess : guesses) {
            const auto found = std::ranges::find(places, guess.site, &Guess::site);
            guess.probability = (found != places.end() ? found->probability : 0) + guess.probability / 2;
        }
        if (guesses.empty())
            guesses = places;
        rankGuesses(guesses, path[count - 1].site);
        fillWithUsualPlaces(guesses, path.first(count++));
    }
    return all;
}

} // namespace wayglass
