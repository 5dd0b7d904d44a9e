#include "core/analysis/ties/standing.h"

#include "core/base/tr.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/poisson.hpp>

namespace wayglass {

namespace {

/// A shortfall counts as real if chance would give it this rarely.
constexpr double largestChance = 0.001;
/// A decline must also be a shortfall against what is typical, so the split alone may be less rare.
constexpr double largestChanceOfSplit = 0.008;
/// With fewer, a student cannot be told from a computer on a desk.
constexpr int leastOutings = 8;

/// Of at most `count` where `expected` is due.
double chanceOfShortfall(int count, double expected) {
    return expected > 0 ? boost::math::cdf(boost::math::poisson(expected), count) : 1;
}

/// Of at most `count` of `total` falling in a stretch that is due a `share` of them.
double chanceOfSplit(int count, int total, double share) {
    return boost::math::cdf(boost::math::binomial(total, std::clamp(share, 0.0, 1.0)), count);
}

void countAccompanied(Standing& standing, std::vector<Encounter>& encounters, Second tolerance) {
    std::ranges::sort(encounters, {},
                      [](const Encounter& encounter) { return std::pair(encounter.start, encounter.end); });
    for (Second busyUntil = -1; const Encounter& encounter : encounters) {
        const auto week = std::ranges::lower_bound(standing.weeks, encounter.day / 7, {}, &CompanyWeek::week);
        if (encounter.start > busyUntil && week != standing.weeks.end()) {
            ++week->accompanied;
            ++standing.accompanied;
        }
        busyUntil = std::max({busyUntil, encounter.end, encounter.start + tolerance});
    }
}

/// Sets each week's typical company from everybody's, so that a holiday lowers what is expected of all.
void setTypical(std::vector<Standing>& standings, const std::vector<bool>& isObserved, int weekCount) {
    std::vector<double> accompanied(weekCount);
    std::vector<double> hours(weekCount);
    for (std::size_t person = 0; person < standings.size(); ++person) {
        for (const CompanyWeek& week : standings[person].weeks) {
            accompanied[week.week] += isObserved[person] ? week.accompanied : 0;
            hours[week.week] += isObserved[person] ? week.observedHours : 0;
        }
    }
    std::vector<double> ratios;
    for (std::size_t person = 0; person < standings.size(); ++person) {
        Standing& standing = standings[person];
        for (CompanyWeek& week : standing.weeks)
            standing.typical += week.typical =
                hours[week.week] > 0 ? week.observedHours * accompanied[week.week] / hours[week.week] : 0;
        if (isObserved[person] && standing.typical > 0)
            ratios.push_back(standing.accompanied / standing.typical);
    }
    // From the mean to the median: where most people's companions are not in the data, having none is typical.
    const double scale = median(ratios);
    for (Standing& standing : standings) {
        standing.typical *= scale;
        for (CompanyWeek& week : standing.weeks)
            week.typical *= scale;
    }
}

/// The position of the week from which company is most surely lower; 0 if it is from none.
std::size_t findDecline(const Standing& standing, double largestRatio) {
    std::size_t found = 0;
    double leastChance = largestChanceOfSplit;
    int before = 0;
    double dueBefore = 0;
    for (std::size_t week = 1; week < standing.weeks.size(); ++week) {
        before += standing.weeks[week - 1].accompanied;
        dueBefore += standing.weeks[week - 1].typical;
        const int after = standing.accompanied - before;
        const double dueAfter = standing.typical - dueBefore;
        if (dueBefore <= 0 || dueAfter <= 1e-9 || after / dueAfter > largestRatio * before / dueBefore ||
            chanceOfShortfall(after, dueAfter) > largestChance)
            continue;
        if (const double chance = chanceOfSplit(after, standing.accompanied, dueAfter / standing.typical);
            chance < leastChance) {
            leastChance = chance;
            found = week;
        }
    }
    return found;
}

/// For each person, how well the best observed of their likely partners was observed, against a typical person; 1
/// if they have none. Somebody whose only friend is rarely online cannot be seen in company.
std::vector<double> partnersSeen(const std::vector<Tie>& ties, const Coverage& coverage) {
    std::vector<double> seen(coverage.share.size(), -1);
    for (const Tie& tie : ties) {
        if (tie.confidence <= 0.5)
            break;
        seen[tie.a] = std::max(seen[tie.a], coverage.share[tie.b] / coverage.typical);
        seen[tie.b] = std::max(seen[tie.b], coverage.share[tie.a] / coverage.typical);
    }
    std::ranges::replace_if(seen, [](double share) { return !(share >= 0 && share <= 1); }, 1);
    return seen;
}

Status statusOf(Standing& standing, double partnerSeen, const TieSettings& settings) {
    standing.declineFrom = findDecline(standing, settings.declinePercent / 100);
    if (standing.declineFrom > 0)
        return Status::Declining;
    const double expected = standing.typical * partnerSeen;
    if (standing.outings >= leastOutings && standing.accompanied <= expected * settings.fewPercent / 100 &&
        chanceOfShortfall(standing.accompanied, expected) < largestChance)
        return Status::FewCompanions;
    return standing.companions > 0 ? Status::Connected : Status::InsufficientData;
}

} // namespace

const QStringList& statusIds() {
    static const QStringList ids{"connected", "few_companions", "declining", "insufficient_data"};
    return ids;
}

QString statusTitle(Status status) {
    return QStringList{Tr::tr("Connected"), Tr::tr("Few observed companions"), Tr::tr("Company declining"),
                       Tr::tr("Too little data")}
        .at(int(status));
}

std::vector<Standing> assessPeople(const Movement& movement, const Coverage& coverage,
                                   const std::vector<Occasion>& occasions, const std::vector<Tie>& ties,
                                   const TieSettings& settings, const Progress& progress) {
    const std::size_t people = movement.visits.size();
    const Ragged<std::uint32_t> endsOf = groupIndices(2 * ties.size(), people, [&](std::size_t end) {
        const Tie& tie = ties[end / 2];
        return !tie.areCompanions ? noCode : end % 2 == 0 ? tie.a : tie.b;
    });
    std::vector<Standing> standings(people);
    forEachIndex(people, 64, progress, [&](std::size_t person) {
        Standing& standing = standings[person];
        standing.companions = int(endsOf[person].size());
        standing.outings = int(std::ranges::count(
            std::span(occasions).subspan(movement.visits.offsets[person], movement.visits[person].size()),
            Occasion::Chosen));
        for (const ObservedWeek& week : coverage.weeks[person])
            standing.weeks.emplace_back(week.week, week.hours);
        std::vector<Encounter> encounters;
        for (const std::uint32_t end : endsOf[person])
            std::ranges::copy_if(ties[end / 2].encounters, std::back_inserter(encounters), &Encounter::isCompany);
        countAccompanied(standing, encounters, Second(settings.toleranceMinutes * 60));
    });
    std::vector<bool> isObserved;
    for (Code person = 0; person < people; ++person)
        isObserved.push_back(coverage.isEnough(person, settings.cleaning));
    setTypical(standings, isObserved, movement.period.days() / 7 + 2);
    const std::vector<double> partnerSeen = partnersSeen(ties, coverage);
    for (Code person = 0; person < people; ++person)
        if (isObserved[person])
            standings[person].status = statusOf(standings[person], partnerSeen[person], settings);
    return standings;
}

} // namespace wayglass
