#include "core/analysis/link/learned_links.h"

#include "core/analysis/link/pair_features.h"
#include "core/analysis/link/shortlist.h"
#include "core/analysis/link/timing.h"
#include "core/base/tr.h"
#include "core/learn/choice_model.h"

namespace wayglass {

namespace {

constexpr std::size_t questionsPerSide = 3000;
/// Where everybody goes everywhere, as on a campus, habits tell little; so a further few are listed by moments alone.
constexpr int shortlistPerMoment = 4;

/// The two best scores that a person has with anyone.
struct Leaders {
    double best = 0;
    double second = 0;

    void add(double score) {
        second = std::max(second, std::min(score, best));
        best = std::max(best, score);
    }
};

/// The pairs in which each is well ahead of the other's next best.
std::vector<std::pair<Trail, Trail>> clearPairs(const Sides& sides, const Options& shortlist) {
    constexpr double clearLead = 1.15;
    std::array leaders{std::vector<Leaders>(sides[0].size()), std::vector<Leaders>(sides[1].size())};
    for (std::size_t a = 0; a < shortlist.size(); ++a)
        for (const Option& option : shortlist[a]) {
            leaders[0][a].add(option.score);
            leaders[1][option.other].add(option.score);
        }
    std::vector<std::pair<Trail, Trail>> pairs;
    for (std::size_t a = 0; a < shortlist.size(); ++a)
        for (const auto& [b, score] : shortlist[a])
            if (score > clearLead * std::max(leaders[0][a].second, leaders[1][b].second) &&
                std::min(sides[0][a].size(), sides[1][b].size()) > 2)
                pairs.emplace_back(sides[0][a], sides[1][b]);
    return pairs;
}

/// How the plainest pairs differ, with one cut of each kind in case there are few.
std::vector<Cut> cutsToImitate(const Sides& sides, const Options& byHabit, const Options& byMoment) {
    std::vector<Cut> cuts{{Split::RandomDays}, {Split::EarlierAndLater}, {Split::RandomOutings, 0.3}};
    for (const auto& [a, b] : clearPairs(sides, byHabit))
        if (compareTiming(a, b).impossible < 0.1)
            cuts.push_back(cutBetween(a, b));
    // Friends coincide now and then too, but not most of the time.
    for (const auto& [a, b] : clearPairs(sides, byMoment))
        if (const Timing timing = compareTiming(a, b); timing.together > 0.6 && timing.coincidences > 4)
            cuts.push_back(cutBetween(a, b));
    // The plainest pairs are the most alike, so some of the practice must be harder than they are.
    for (std::size_t index = 0; index < cuts.size(); index += 3)
        cuts[index].isEstranged = true;
    return cuts;
}

/// Asks for the other half of people's trails, from each half in turn.
void askOfHalves(const Sides& halves, const LinkSettings& settings, std::vector<Question>& questions,
                 const Progress& progress) {
    const PairFeatures features(halves, progress.part(0, 0.5));
    const std::size_t people = halves[0].size();
    for (const int side : {0, 1}) {
        const Progress part = progress.part(0.5 + 0.25 * side, 0.75 + 0.25 * side);
        const std::size_t stride = 2 * people / questionsPerSide + 1;
        const Options found =
            unionOf(searchOtherSide(features.profiles(), side, settings.shortlist, stride, part.part(0, 0.4)),
                    searchOtherSide(features.moments(), side, settings.shortlist / shortlistPerMoment, stride,
                                    part.part(0.4, 0.5)));
        std::vector<Question> asked(people);
        forEachIndex(people, 16, part.part(0.5, 1), [&](std::size_t person) {
            if (halves[1 - side][person].empty())
                return;
            Question& question = asked[person];
            question.poolSize = float(people);
            for (const Option& option : found[person]) {
                if (option.other == person)
                    question.answer = int(&option - found[person].data());
                features.append(side ? option.other : person, side ? person : option.other, question.features);
            }
        });
        for (Question& question : asked)
            if (!question.features.empty())
                questions.push_back(std::move(question));
    }
}

std::vector<Question> practiceQuestions(const Sides& sides, const std::vector<Cut>& cuts, const LinkSettings& settings,
                                        const Progress& progress) {
    std::vector<Question> questions;
    for (const int side : {0, 1}) {
        // Few people are cut several times over, as far as the length of their trails allows.
        const std::size_t affordable = 2'000'000 / (sides[side].items.size() + 1);
        const int rounds =
            int(std::clamp<std::size_t>(std::min(questionsPerSide / 2 / sides[side].size(), affordable), 1, 6));
        for (int round = 0; round < rounds; ++round) {
            const Progress part =
                progress.part((side + double(round) / rounds) / 2, (side + (round + 1.0) / rounds) / 2);
            askOfHalves(halve(sides[side], cuts, settings.seed * 100 + 10 * side + round + 1, part), settings,
                        questions, part);
        }
    }
    return questions;
}

/// From 0 to 1. A model that saw a handful of people has learnt them by heart.
double trustInTraining(const Sides& sides) {
    double people = 0;
    for (const Trails& trails : sides)
        for (std::size_t person = 0; person < trails.size(); ++person)
            people += trails[person].size() > 1;
    return people * people / (people * people + 30 * 30);
}

/// The log of how much likelier the data is under these log ratios than if nobody were on both sides, when half are.
double supportFor(const Options& options, std::size_t others) {
    double support = 0;
    for (std::size_t a = 0; a < options.size(); ++a) {
        double ratios = 0;
        for (const Option& option : options[a])
            ratios += std::exp(std::min(option.score, 30.0));
        support += std::log1p(ratios / double(others));
    }
    return support;
}

/// Scores each pair with its log likelihood ratio. What halves teach about the calendar may not hold across two
/// networks, so networks that cannot see it have an equal say, unless the data is better explained without them.
Options weighPairs(Options full, const Sides& sides, const PairFeatures& features, const ChoiceModel& model,
                   const Progress& progress) {
    const double trust = trustInTraining(sides);
    Options hedged = full;
    forEachIndex(full.size(), 16, progress, [&](std::size_t a) {
        std::vector<float> described;
        for (const Option& option : full[a])
            features.append(a, option.other, described);
        const ChoiceModel::LogRatios learnt = model.logRatios(described);
        for (std::size_t index = 0; index < full[a].size(); ++index) {
            const double likeness =
                PairFeatures::plainLikeness(std::span(described).subspan(index * PairFeatures::width()));
            const double untrained = 16 * (likeness - 0.5);
            full[a][index].score = std::lerp(untrained, learnt.full[index], trust);
            hedged[a][index].score = std::lerp(untrained, (learnt.full[index] + learnt.sturdy[index]) / 2, trust);
        }
    });
    return supportFor(full, sides[1].size()) > supportFor(hedged, sides[1].size()) ? full : hedged;
}

} // namespace

Options learnedScores(const Sides& sides, const LinkSettings& settings, const Progress& progress) {
    const PairFeatures features(sides, progress.part(0, 0.12, Tr::tr("Shortlisting")));
    const Options byHabit = shortlistPairs(features.profiles(), settings.shortlist, progress.part(0.12, 0.23));
    const Options byMoment =
        shortlistPairs(features.moments(), settings.shortlist / shortlistPerMoment, progress.part(0.23, 0.25));
    Options options = unionOf(byHabit, byMoment);
    if (options.items.empty())
        return options;
    const std::vector<Question> questions = practiceQuestions(sides, cutsToImitate(sides, byHabit, byMoment), settings,
                                                              progress.part(0.25, 0.55, Tr::tr("Training on halves")));
    const ChoiceModel model(questions, PairFeatures::width(), PairFeatures::widthOfHabits(), settings.seed,
                            progress.part(0.55, 0.7));
    options =
        weighPairs(std::move(options), sides, features, model, progress.part(0.7, 0.97, Tr::tr("Comparing people")));
    inferPairs(options, sides[1].size(), progress.part(0.97, 1));
    // One record shows that somebody was there, but no habit, and cannot be halved to learn how much it says.
    for (std::size_t a = 0; a < options.size(); ++a)
        for (Option& option : options[a])
            if (sides[0][a].size() == 1 || sides[1][option.other].size() == 1)
                option.score /= 2;
    return options;
}

} // namespace wayglass
