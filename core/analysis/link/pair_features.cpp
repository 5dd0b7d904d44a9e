#include "core/analysis/link/pair_features.h"

#include "core/analysis/link/timing.h"

namespace wayglass {

namespace {

constexpr auto learnedAspects = [] {
    using enum Aspect::Of;
    return std::to_array<Aspect>({{Cell, 10},
                                  {Cell, 30},
                                  {Cell, 100},
                                  {Cell, 300},
                                  {Cell, 1000},
                                  {Cell, 3000},
                                  {Cell, 10'000},
                                  {Cell, 40'000},
                                  {Cell, 200'000},
                                  {End, 60},
                                  {End, 400},
                                  {Move, 300},
                                  {Hour, 300, 3},
                                  {Hour, 0, 1},
                                  {Date, 150, 1},
                                  {Date, 2000, 7 * 24},
                                  {Date, 0, 24},
                                  {Date, 0, 7 * 24},
                                  {Date, 0, 30 * 24}});
}();

constexpr std::size_t featuresOfSizes = 3;
constexpr std::size_t featuresPerAspect = 4;
constexpr std::size_t featuresOfTrails = 14;

constexpr std::size_t firstOfCalendar =
    std::ranges::find(learnedAspects, Aspect::Of::Date, &Aspect::of) - learnedAspects.begin();

double logDaysBetween(Instant a, Instant b) {
    return std::log1p(double(std::abs(a - b)) / microsPerDay);
}

} // namespace

PairFeatures::PairFeatures(const Sides& sides, const Progress& progress)
    : m_sides(sides), m_profiles(buildProfiles(sides, learnedAspects, progress)) {
    for (const int side : {0, 1})
        for (std::size_t person = 0; person < sides[side].size(); ++person)
            m_logDays[side].push_back(std::log1p(float(daysSeen(sides[side][person]))));
}

std::size_t PairFeatures::width() {
    return featuresOfSizes + learnedAspects.size() * featuresPerAspect + featuresOfTrails;
}

std::size_t PairFeatures::widthOfHabits() {
    return featuresOfSizes + firstOfCalendar * featuresPerAspect;
}

std::span<const Profiles> PairFeatures::moments() const {
    return profiles().subspan(firstOfCalendar, 1);
}

void PairFeatures::append(std::size_t a, std::size_t b, std::vector<float>& features) const {
    const Trail first = m_sides[0][a];
    const Trail second = m_sides[1][b];
    const auto [fewerDays, moreDays] = std::minmax(m_logDays[0][a], m_logDays[1][b]);
    features.insert(features.end(), {fewerDays, moreDays, std::log(float(std::min(first.size(), second.size())))});
    for (const Profiles& profiles : m_profiles) {
        const ProfileOverlap overlap = overlapOf(profiles, a, b);
        features.insert(features.end(), {std::sqrt(overlap.cosine), std::log(1 + overlap.rarity), overlap.contained,
                                         std::sqrt(overlap.surprise)});
    }
    constexpr std::size_t mostProbes = 100;
    const Timing timing = compareTiming(first, second, mostProbes);
    const double sizes = std::log(double(first.size()) / double(second.size()));
    const std::array<double, featuresOfTrails> ofTrails{std::sqrt(timing.sameMinutes),
                                                        std::sqrt(timing.sameDay),
                                                        timing.withinSpan,
                                                        timing.together,
                                                        std::sqrt(timing.impossible),
                                                        timing.logHoursApart,
                                                        timing.logKilometresApart,
                                                        std::log1p(timing.coincidences),
                                                        std::log1p(timing.conflicts),
                                                        logDaysBetween(first.front().time, second.front().time),
                                                        logDaysBetween(first.back().time, second.back().time),
                                                        std::sqrt(moreDays - fewerDays),
                                                        std::abs(sizes),
                                                        std::abs(sizes - m_logDays[0][a] + m_logDays[1][b])};
    features.insert(features.end(), ofTrails.begin(), ofTrails.end());
}

double PairFeatures::plainLikeness(std::span<const float> features) {
    double sum = 0;
    int count = 0;
    for (std::size_t index = 0; index < learnedAspects.size(); ++index)
        if (learnedAspects[index].cellMetres > 0) {
            sum += std::pow(features[featuresOfSizes + index * featuresPerAspect], 2);
            ++count;
        }
    return sum / count;
}

} // namespace wayglass
