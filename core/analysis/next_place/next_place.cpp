#include "core/analysis/next_place/next_place.h"

#include "core/analysis/next_place/ranker.h"
#include "core/analysis/places/place_categories.h"
#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"

#include <QSet>

namespace wayglass {

namespace {

/// The other methods and settings are tried on about so many visits.
constexpr std::size_t mostComparedVisits = 30'000;

struct NextPlaceSettings {
    NextPlaceMethod method = NextPlaceMethod::Boosted;
    PatternSettings patterns;
    CleaningSettings cleaning;
    PlaceSettings places;
};

Bindings bindNextPlace(NextPlaceSettings& settings) {
    Bindings bindings{
        {settings.method,
         {.id = "method",
          .title = Tr::tr("Method"),
          .help = Tr::tr("Which method's predictions are kept. All four are scored."),
          .choices = nextPlaceMethods(),
          .isAdvanced = false}},
        {settings.patterns.alpha,
         {.id = "alpha",
          .title = Tr::tr("Weight of categories"),
          .help = Tr::tr("Patterns: how much the tree of categories counts against the tree of places (α)."),
          .most = 1}},
        {settings.patterns.beta,
         {.id = "beta",
          .title = Tr::tr("Weight of earlier stops"),
          .help = Tr::tr("Patterns: what a stop counts against the one after it (β)."),
          .most = 1}},
        {settings.patterns.supportPercent,
         {.id = "support",
          .title = Tr::tr("Least support"),
          .help = Tr::tr("Patterns: the share of days that a pattern must occur on."),
          .unit = "%",
          .most = 100}},
        {settings.patterns.longest,
         {.id = "longest",
          .title = Tr::tr("Longest pattern"),
          .help = Tr::tr("Patterns: the most stops in one."),
          .least = 2,
          .most = 12}},
        {settings.patterns.groups,
         {.id = "groups",
          .title = Tr::tr("Groups of people"),
          .help = Tr::tr("Patterns: how many groups of similar people share a tree of places. Automatic takes one for "
                         "every two people."),
          .most = 300,
          .zeroIsAutomatic = true}}};
    std::ranges::move(bindCleaning(settings.cleaning), std::back_inserter(bindings));
    for (Binding& binding : bindPlaces(settings.places)) {
        if (binding.parameter.id == "method")
            std::tie(binding.parameter.id, binding.parameter.title) = std::pair("place-method", Tr::tr("Places by"));
        bindings.push_back(std::move(binding));
    }
    return bindings;
}

struct Outcome {
    Code predicted = noCode;
    float probability = 0;
    /// Of the actual place, from 1; 0 if it was not guessed.
    int rank = 0;
};

struct Score {
    double visits = 0;
    double first = 0;
    double firstFive = 0;
    double reciprocal = 0;

    void add(std::span<const Outcome> outcomes) {
        for (const Outcome& outcome : outcomes) {
            ++visits;
            first += outcome.rank == 1 ? 1 : 0;
            firstFive += outcome.rank >= 1 && outcome.rank <= 5 ? 1 : 0;
            reciprocal += outcome.rank > 0 ? 1.0 / outcome.rank : 0;
        }
    }

    double share(double sum) const { return rounded(sum / visits, 1e4); }
};

/// For every `stride`-th person.
Ragged<Outcome> tryPredictor(const Histories& histories, const Predictor& predictor, std::size_t stride,
                             const Progress& progress) {
    return buildLists<Outcome>(histories.stops.size(), 2, progress, [&] {
        return [&](std::size_t person, std::vector<Outcome>& outcomes) {
            const std::span<const Stop> stops = histories.stops[person];
            std::size_t next = histories.learnt(person).size();
            if (person % stride != 0 || next == stops.size())
                return;
            for (const Guesses& guesses : predictor.predict(Code(person), stops.first(stops.size() - 1), next)) {
                const auto found = std::ranges::find(guesses, stops[next++].site, &Guess::site);
                outcomes.emplace_back(guesses.empty() ? noCode : guesses.front().site,
                                      guesses.empty() ? 0 : guesses.front().probability,
                                      found == guesses.end() ? 0 : int(found - guesses.begin() + 1));
            }
        };
    });
}

Score scoreOf(const Ragged<Outcome>& outcomes, std::size_t stride) {
    Score score;
    for (std::size_t person = 0; person < outcomes.size(); person += stride)
        score.add(outcomes[person]);
    return score;
}

Table predictionsTable(const Histories& histories, const Ragged<Outcome>& outcomes) {
    std::vector<std::pair<const Stop*, std::size_t>> visits;
    for (std::size_t person = 0; person < outcomes.size(); ++person)
        for (std::size_t visit = histories.learnt(person).size(); visit < histories.stops[person].size(); ++visit)
            visits.emplace_back(&histories.stops[person][visit], visit);
    const QStringList names = namesOf(histories.sites);
    const auto& schema = nextPlaceSchema.predictions;
    return schema.makeBulk(
        schema.person.from(ownersOf(outcomes), {}, histories.people),
        schema.visit.from(visits, [](const auto& visit) { return visit.second; }),
        schema.actual.from(
            visits, [](const auto& visit) { return visit.first->site; }, names),
        schema.predicted.from(outcomes.items, &Outcome::predicted, names),
        schema.probability.from(outcomes.items,
                                [](const Outcome& outcome) { return rounded(outcome.probability, 1e3); }),
        schema.rank.from(outcomes.items,
                         [](const Outcome& outcome) { return outcome.rank > 0 ? outcome.rank : noInteger; }),
        schema.time.from(visits,
                         [&](const auto& visit) { return histories.period.instantAt((visit.first - 1)->end); }));
}

/// The outcomes are in the order of the methods.
Table methodComparisonTable(const std::vector<Ragged<Outcome>>& outcomes, std::size_t stride) {
    std::vector<Score> scores;
    for (const Ragged<Outcome>& tried : outcomes)
        scores.push_back(scoreOf(tried, stride));
    const auto share = [&](const RealField& field, double Score::* sum) {
        return field.from(scores, [&](const Score& score) { return score.share(score.*sum); });
    };
    const auto& schema = nextPlaceSchema.comparison;
    return schema.make(schema.method.from(indicesBelow(scores.size())), schema.visits.from(scores, &Score::visits),
                       share(schema.top1, &Score::first), share(schema.top5, &Score::firstFive),
                       share(schema.reciprocalRank, &Score::reciprocal));
}

Table scoresByPersonTable(const Histories& histories, const std::vector<Ragged<Outcome>>& outcomes) {
    const auto& schema = nextPlaceSchema.people;
    const std::vector<Code> people = indicesBelow(histories.stops.size());
    const auto top1 = [&](NextPlaceMethod method) {
        return schema.top1[int(method)].from(people, [&](Code person) {
            Score own;
            own.add(outcomes[int(method)][person]);
            return own.share(own.first);
        });
    };
    using enum NextPlaceMethod;
    return schema.make(schema.person.from(people, {}, histories.people),
                       schema.visits.from(people, [&](Code person) { return histories.stops[person].size(); }),
                       top1(Boosted), top1(TransPredict), top1(Semantic), top1(Markov));
}

/// The accuracy of `semantic` as each of its settings varies alone.
Table sensitivityTable(const Histories& histories, const std::shared_ptr<const Patterns>& patterns,
                       const PatternSettings& settings, std::size_t stride, const Progress& progress) {
    std::vector<PatternSetting> names;
    std::vector<std::pair<double, double>> points;
    const auto vary = [&](PatternSetting name, double PatternSettings::* setting,
                          std::initializer_list<double> values) {
        for (const double value : values) {
            PatternSettings varied = settings;
            varied.*setting = value;
            const bool isSupport = setting == &PatternSettings::supportPercent;
            if (isSupport && stride > 4)
                continue;
            const SemanticPredictor predictor(
                histories, isSupport ? std::make_shared<Patterns>(histories, varied, progress.part(0, 0)) : patterns,
                varied);
            const Score score = scoreOf(tryPredictor(histories, predictor, stride, progress.part(0, 0)), stride);
            names.push_back(name);
            points.emplace_back(isSupport ? value / 100 : value, score.share(score.first));
            progress.advance(double(names.size()) / 17);
        }
    };
    vary(PatternSetting::Alpha, &PatternSettings::alpha, {0, 0.2, 0.4, 0.6, 0.8, 1});
    vary(PatternSetting::Beta, &PatternSettings::beta, {0, 0.2, 0.4, 0.6, 0.8, 1});
    vary(PatternSetting::Support, &PatternSettings::supportPercent, {3, 6, 11, 20, 40});
    const auto& schema = nextPlaceSchema.sensitivity;
    return schema.make(schema.setting.from(names), schema.value.from(points, &std::pair<double, double>::first),
                       schema.top1.from(points, &std::pair<double, double>::second));
}

double modeAccuracy(const Histories& histories, const TransPredictor& predictor, std::size_t stride) {
    double right = 0;
    double count = 0;
    for (std::size_t person = 0; person < histories.stops.size(); person += stride) {
        const std::span<const Stop> stops = histories.stops[person];
        std::size_t next = histories.learnt(person).size();
        for (const TravelMode mode : next < stops.size() ? predictor.predictModes(stops.first(stops.size() - 1), next)
                                                         : std::vector<TravelMode>()) {
            right += mode == stops[next].mode && mode != TravelMode::Unknown ? 1 : 0;
            count += stops[next++].mode != TravelMode::Unknown ? 1 : 0;
        }
    }
    return rounded(right / std::max(count, 1.0), 1e4);
}

Findings predictNextPlaces(const Inputs& inputs, const NextPlaceSettings& settings, const Progress& progress) {
    const Histories histories =
        traceHistories(inputs, settings.cleaning, settings.places, progress.part(0, 0.15, Tr::tr("Finding stays")));
    std::size_t tested = 0;
    for (std::size_t person = 0; person < histories.stops.size(); ++person)
        tested += histories.stops[person].size() - histories.learnt(person).size();
    if (tested == 0)
        throw Error(Tr::tr("Nobody has the five visits that it takes to learn from some and predict another."));
    const std::size_t stride = tested / mostComparedVisits + 1;
    const auto patterns = std::make_shared<const Patterns>(histories, settings.patterns,
                                                           progress.part(0.15, 0.2, Tr::tr("Mining patterns")));
    const Ranker ranker(histories, settings.places.seed, progress.part(0.2, 0.7, Tr::tr("Learning")));
    const TransPredictor transPredict(histories, patterns, settings.patterns, settings.places.seed,
                                      progress.part(0.7, 0.75));
    const SemanticPredictor semantic(histories, patterns, settings.patterns);
    const MarkovPredictor markov;
    std::vector<Ragged<Outcome>> outcomes;
    for (const Predictor* predictor :
         std::initializer_list<const Predictor*>{&ranker, &transPredict, &semantic, &markov}) {
        const bool isKept = outcomes.size() == std::size_t(settings.method);
        outcomes.push_back(tryPredictor(histories, *predictor, isKept ? 1 : stride,
                                        progress.part(0.75, isKept ? 0.9 : 0.75, Tr::tr("Predicting"))));
    }
    const Ragged<Outcome>& kept = outcomes[std::size_t(settings.method)];
    const NextPlaceSchema& schema = nextPlaceSchema;
    Findings findings;
    findings.tables.push_back(predictionsTable(histories, kept));
    findings.tables.push_back(methodComparisonTable(outcomes, stride));
    findings.tables.push_back(scoresByPersonTable(histories, outcomes));
    findings.tables.push_back(sensitivityTable(histories, patterns, settings.patterns, stride, progress.part(0.9, 1)));
    findings.tables.push_back(visitsTable(histories));
    findings.tables.push_back(historyPlacesTable(histories));
    const QStringList models = settings.method == NextPlaceMethod::Boosted ? ranker.models() : QStringList();
    findings.tables.push_back(schema.models.make(schema.models.model.fromText(models)));

    const Score score = scoreOf(kept, 1);
    const Score baseline = scoreOf(outcomes.back(), stride);
    const std::vector<Code>& actual = findings.tables.front()[schema.predictions.actual].codes;
    const auto isPlaced = [](const Site& site) { return site.position.isKnown(); };
    QJsonObject& facts = findings.facts;
    schema.predictionCount.set(facts, qint64(tested));
    schema.placeCount.set(facts, QSet<Code>(actual.begin(), actual.end()).size());
    schema.top1.set(facts, score.share(score.first));
    schema.top5.set(facts, score.share(score.firstFive));
    schema.markovTop1.set(facts, baseline.share(baseline.first));
    schema.nextModeAccuracy.set(facts, modeAccuracy(histories, transPredict, stride));
    schema.wasSupportRaised.set(facts, std::ranges::any_of(patterns->ofPerson, &PatternTree::wasPruned) ||
                                           std::ranges::any_of(patterns->ofGroup, &PatternTree::wasPruned));
    schema.hasPositions.set(facts, std::ranges::any_of(histories.sites, isPlaced));
    schema.first.set(facts, inputs["data"]->info[dataSchema.first]);
    schema.last.set(facts, inputs["data"]->info[dataSchema.last]);
    return findings;
}

QString summarizeNextPlace(const EntryInfo& result, int /*smallestGroup*/) {
    const NextPlaceSchema& schema = nextPlaceSchema;
    QStringList sentences{
        Tr::tr("The first guess was right for %1 of %2 later visits to %3 places, and one of the first five for %4.")
            .arg(percentText(result[schema.top1]), countText(result[schema.predictionCount]),
                 countText(result[schema.placeCount]), percentText(result[schema.top5]))};
    if (savedSettings(bindNextPlace, result.parameters).method != NextPlaceMethod::Markov)
        sentences << Tr::tr("Guessing the usual next place gets %1.").arg(percentText(result[schema.markovTop1]));
    if (result[schema.wasSupportRaised])
        sentences << Tr::tr("Where there were too many patterns, the least support was raised.");
    return sentences.join(' ');
}

} // namespace

std::vector<Choice> nextPlaceMethods() {
    const QStringList& ids = nextPlaceSchema.comparison.method.ids();
    return {{ids[0], Tr::tr("Boosted")},
            {ids[1], "TransPredict"},
            {ids[2], Tr::tr("Semantic")},
            {ids[3], Tr::tr("Markov")}};
}

NextPlaceModel::NextPlaceModel(const Entry& result, const Progress& progress) : histories(historiesOf(result)) {
    const NextPlaceSettings saved = savedSettings(bindNextPlace, result.info.parameters);
    settings = saved.patterns;
    patterns = std::make_shared<Patterns>(histories, settings, progress);
    if (saved.method == NextPlaceMethod::Boosted)
        predictor = std::make_unique<Ranker>(histories, result[nextPlaceSchema.models.model].labels);
    else if (saved.method == NextPlaceMethod::TransPredict)
        predictor = std::make_unique<TransPredictor>(histories, patterns, settings, saved.places.seed, progress);
    else if (saved.method == NextPlaceMethod::Semantic)
        predictor = std::make_unique<SemanticPredictor>(histories, patterns, settings);
    else
        predictor = std::make_unique<MarkovPredictor>();
}

Analysis declareNextPlace() {
    Analysis analysis{
        .id = "next-place",
        .title = Tr::tr("Next place"),
        .purpose = Tr::tr("Learns where people go next, and tests that on the last fifth of each person's visits."),
        .inputs = categorizedMovementInputs(),
        .summarize = summarizeNextPlace,
        .method = Tr::tr("Each prediction uses only what was known at the end of the visit before it."),
        .limits = Tr::tr("Scores hold for these people's later visits. A place that nobody has visited before cannot "
                         "be predicted."),
        .manual = "next-place.md",
        .products = {Product::PersonAttributes},
        .schema = &nextPlaceSchema};
    analysis.inputs.push_back({"modes",
                               Tr::tr("Travel modes"),
                               Tr::tr("A result of Travel mode for these people, for the trips that have no label."),
                               {},
                               Product::TravelModes});
    analysis.implement(bindNextPlace, predictNextPlaces);
    return analysis;
}

} // namespace wayglass
