#include "core/analysis/traits/traits.h"

#include "core/analysis/motion/motion_schema.h"
#include "core/analysis/traits/trait_classes.h"
#include "core/analysis/traits/trait_features.h"
#include "core/analysis/traits/traits_schema.h"
#include "core/base/dice.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/learn/shrunken_centroids.h"
#include "core/privacy/small_groups.h"

#include <QLocale>

#include <cmath>
#include <map>
#include <ranges>

namespace wayglass {

namespace {

constexpr double significanceLevel = 0.05;
constexpr int mostDayCounts = 14;

struct TraitSettings {
    QString trait;
    int permutations = 999;
    int seed = 1;
};

Bindings bindTraits(TraitSettings& settings) {
    return {
        {settings.trait,
         {.id = "trait",
          .title = Tr::tr("Trait"),
          .help = Tr::tr("The column of the roster to predict. Numbers with many values are split at their median."),
          .isAdvanced = false,
          .columnOf = "roster"}},
        {settings.permutations,
         {.id = "permutations",
          .title = Tr::tr("Shuffles"),
          .help = Tr::tr("How often the trait is shuffled among the people, to see what chance alone reaches."),
          .least = 99,
          .most = 9999}},
        {settings.seed, seedParameter()}};
}

EpisodeLog episodesOf(const Entry& data, const Progress& progress) {
    const Table& records = data.records();
    EpisodeLog log;
    if (anyEpisodes.start.findIn(records))
        log = EpisodeLog::in(records);
    else if (const Column* activities = motionRecords.activity.findIn(records))
        log = {labelledEpisodes(records, surveyMotion(records, progress).takes), records[motionRecords.person].labels,
               activities->labels};
    if (log.episodes.empty())
        throw Error(
            Tr::tr("\"%1\" says nothing of activities. Run Activity on the recordings first, and choose its result.")
                .arg(data.info.name));
    if (log.activities.size() > mostActivities)
        refuseTooManyActivities(data.info.name);
    return log;
}

Confusion confusionOf(std::span<const Code> actual, std::span<const Code> predicted, int classes) {
    Confusion confusion(classes);
    for (std::size_t person = 0; person < actual.size(); ++person)
        confusion.add(actual[person], predicted[person]);
    return confusion;
}

Confusion testLeavingOneOut(const Features& habits, std::span<const Code> actual, int classes) {
    return confusionOf(actual, classifyLeavingOneOut(habits, actual, classes), classes);
}

/// How many people the whole procedure gets right with each shuffle of the trait.
std::vector<std::int64_t> rightByChance(const Features& habits, const Column& trait, const TraitSettings& settings,
                                        const Progress& progress) {
    std::vector<std::int64_t> right(settings.permutations);
    forEachIndex(right.size(), 4, progress, [&](std::size_t shuffle) {
        Dice dice{settings.seed, std::int64_t(shuffle)};
        std::vector<Code> shuffled = trait.codes;
        for (int last = int(shuffled.size()) - 1; last > 0; --last)
            std::swap(shuffled[last], shuffled[dice.below(last + 1)]);
        right[shuffle] = testLeavingOneOut(habits, shuffled, int(trait.labels.size())).right();
    });
    return right;
}

Table chanceTable(std::span<const std::int64_t> right, std::size_t people) {
    std::map<std::int64_t, int> counts;
    for (const std::int64_t each : right)
        ++counts[each];
    const auto accuracyOf = [&](std::int64_t each) { return roundedMeasure(double(each) / double(people)); };
    const auto& schema = traitsSchema.permutations;
    return schema.make(schema.right.from(std::views::keys(counts)),
                       schema.accuracy.from(std::views::keys(counts), accuracyOf),
                       schema.shuffles.from(std::views::values(counts)));
}

Table accuracyByDays(const EpisodeLog& log, const TraitClasses& trait, const Clock& clock, const Progress& progress) {
    int longest = 1;
    for (const Code person : trait.people)
        for (const int day : recordedDays(log.of(person), clock))
            longest = std::max(longest, day);
    std::vector<int> days{1};
    for (int step = 1; step <= mostDayCounts; ++step)
        days.push_back(std::max(step * longest / mostDayCounts, 1));
    sortUnique(days);
    std::vector<std::int64_t> right(days.size());
    forEachIndex(days.size(), 1, progress, [&](std::size_t step) {
        right[step] = testLeavingOneOut(describeHabits(log, trait.people, days[step], clock), trait.classes.codes,
                                        int(trait.classes.labels.size()))
                          .right();
    });
    const std::int64_t people = std::ssize(trait.people);
    const auto& schema = traitsSchema.days;
    return schema.make(
        schema.days.from(days),
        schema.accuracy.from(right, [&](std::int64_t each) { return roundedMeasure(double(each) / double(people)); }),
        schema.low.from(right, [&](std::int64_t each) { return roundedMeasure(shareInterval(each, people).low); }),
        schema.high.from(right, [&](std::int64_t each) { return roundedMeasure(shareInterval(each, people).high); }));
}

/// Plain text, which is marked afterwards if it is a roster's.
template <class Items, class ClassOf = std::identity>
Column classColumn(const AttributeField& field, const QStringList& classes, const Items& items,
                   const ClassOf& classOf = {}) {
    return makeColumn<ColumnType::Text>(field.name(), items, classOf, classes);
}

/// For each feature, the share of its variance that lies between the classes, and the two that are furthest apart.
Table differencesTable(const Features& habits, const std::vector<HabitMeasure>& measures, const Column& trait) {
    struct Difference {
        HabitMeasure measure;
        double explained;
        Code highest;
        Code lowest;
        double highValue;
        double lowValue;
    };

    std::vector<Difference> rows;
    for (std::size_t feature = 0; feature < habits.width; ++feature) {
        std::vector<double> sums(trait.labels.size());
        std::vector<double> plain = sums;
        std::vector<double> sizes = sums;
        double squares = 0;
        for (std::size_t person = 0; person < trait.size(); ++person) {
            const double value = habits[person][feature];
            sums[trait.codes[person]] += value;
            plain[trait.codes[person]] += plainHabitValue(measures[feature], value);
            ++sizes[trait.codes[person]];
            squares += value * value;
        }
        const double level = std::pow(std::accumulate(sums.begin(), sums.end(), 0.0), 2) / double(trait.size());
        double between = -level;
        for (std::size_t each = 0; each < sums.size(); ++each) {
            between += sums[each] * sums[each] / sizes[each];
            plain[each] /= sizes[each];
        }
        const auto [low, high] = std::ranges::minmax_element(plain);
        if (squares - level > 1e-9)
            rows.emplace_back(measures[feature], roundedMeasure(between / (squares - level)), high - plain.begin(),
                              low - plain.begin(), roundedMeasure(*high), roundedMeasure(*low));
    }
    std::ranges::stable_sort(rows, std::greater(), &Difference::explained);
    const auto words = [&](const TextField& field, QString HabitMeasure::* part) {
        QStringList values;
        for (const Difference& row : rows)
            values << row.measure.*part;
        return field.fromText(values);
    };
    const auto& schema = traitsSchema.differences;
    return schema.make(schema.measure.from(rows, [](const Difference& row) { return row.measure.kind; }),
                       words(schema.activity, &HabitMeasure::activity), words(schema.detail, &HabitMeasure::detail),
                       schema.explained.from(rows, &Difference::explained),
                       classColumn(schema.highest, trait.labels, rows, &Difference::highest),
                       schema.highestMean.from(rows, &Difference::highValue),
                       classColumn(schema.lowest, trait.labels, rows, &Difference::lowest),
                       schema.lowestMean.from(rows, &Difference::lowValue));
}

Findings predictTrait(const Inputs& inputs, const TraitSettings& settings, const Progress& progress) {
    if (!inputs["roster"])
        throw UsageError(Tr::tr("Choose a roster that holds the trait (--roster)."));
    const Entry& data = *inputs["data"];
    const Clock clock(zoneOfEpisodes(data.info));
    const EpisodeLog log = episodesOf(data, progress);
    QStringList recorded = log.people;
    for (Code person = 0; person < recorded.size(); ++person)
        if (log.of(person).empty())
            recorded[person].clear();
    const TraitClasses trait = traitClassesIn(inputs["roster"]->records(), settings.trait, recorded);
    const QStringList& names = trait.classes.labels;
    const Features habits = describeHabits(log, trait.people, INT_MAX, clock);
    const std::vector<Code> predicted = classifyLeavingOneOut(habits, trait.classes.codes, int(names.size()));
    const Confusion confusion = confusionOf(trait.classes.codes, predicted, int(names.size()));
    const std::vector<std::int64_t> byChance =
        rightByChance(habits, trait.classes, settings, progress.part(0.05, 0.95, Tr::tr("Shuffling the trait")));
    const auto asGood = std::ranges::count_if(byChance, [&](std::int64_t right) { return right >= confusion.right(); });
    const double p = double(asGood + 1) / (settings.permutations + 1);
    const ShareInterval interval = shareInterval(confusion.right(), confusion.total());

    const TraitsSchema& schema = traitsSchema;
    Findings findings;
    schema.trait.set(findings.facts, trait.column);
    schema.peopleCount.set(findings.facts, confusion.total());
    schema.right.set(findings.facts, confusion.right());
    schema.leftOut.set(findings.facts, log.people.size() - confusion.total());
    schema.accuracy.set(findings.facts, roundedMeasure(confusion.accuracy()));
    schema.low.set(findings.facts, roundedMeasure(interval.low));
    schema.high.set(findings.facts, roundedMeasure(interval.high));
    schema.majority.set(findings.facts, roundedMeasure(confusion.majorityShare()));
    schema.p.set(findings.facts, roundedMeasure(p));
    schema.beatsChance.set(findings.facts, p <= significanceLevel && confusion.accuracy() > confusion.majorityShare());
    findings.tables.push_back(schema.people.make(schema.people.person.from(trait.people, {}, log.people),
                                                 schema.people.actual.copyOf(trait.classes),
                                                 classColumn(schema.people.predicted, names, predicted)));
    findings.tables.push_back(schema.confusion.tableOf(confusion, names));
    findings.tables.push_back(chanceTable(byChance, trait.people.size()));
    findings.tables.push_back(accuracyByDays(log, trait, clock, progress.part(0.95, 1)));
    findings.tables.push_back(differencesTable(habits, habitMeasures(log.activities), trait.classes));
    if (inputs["roster"]->records()[trait.column].type == ColumnType::Attribute)
        markClassesAsAttributes(findings.tables, trait.column);
    return findings;
}

QString summarizeTraits(const EntryInfo& result, int smallestGroup) {
    const TraitsSchema& schema = traitsSchema;
    const auto percent = [&](const Fact<double>& fact) { return percentText(result[fact]); };
    const bool beatsChance = result[schema.beatsChance];
    QStringList sentences{
        (beatsChance ? Tr::tr("Activity predicts \"%1\" better than chance.")
                     : Tr::tr("Predicting \"%1\" from activity is no better than chance."))
            .arg(result[schema.trait]),
        Tr::tr("It was right for %1 of %2 people, each left out in turn (95% interval: %3 to %4). Always guessing the "
               "commonest value gives %5; the permutation test gives p = %6.")
            .arg(percent(schema.accuracy),
                 partOfTotalText(result[schema.peopleCount], result[schema.leftOut], smallestGroup),
                 percent(schema.low), percent(schema.high), percent(schema.majority),
                 QLocale().toString(result[schema.p], 'g', 2))};
    if (beatsChance)
        sentences << Tr::tr(
            "That is a pattern in this group, and no ground for judging a person. Of many traits tried, "
            "one in twenty may pass by luck.");
    if (result[schema.leftOut] > 0)
        sentences << Tr::tr("People left out for a missing or rare value: %1.")
                         .arg(partOfTotalText(result[schema.leftOut], result[schema.peopleCount], smallestGroup));
    return sentences.join(' ');
}

} // namespace

Analysis declareTraits() {
    Analysis analysis{
        .id = "traits",
        .title = Tr::tr("Traits"),
        .purpose = Tr::tr("Tests whether people's activities predict a column of the roster better than chance."),
        .inputs = {{"data",
                    Tr::tr("Data"),
                    Tr::tr("A result of Activity, or recordings with labels."),
                    {Kind::Motion},
                    Product::Episodes},
                   {"roster",
                    Tr::tr("Roster"),
                    Tr::tr("A roster or a result with the trait as a column."),
                    {Kind::Roster},
                    Product::PersonAttributes}},
        .summarize = summarizeTraits,
        .method = Tr::tr("Each person's trait is predicted from their activities by a model of all the others. The "
                         "same is done with the trait shuffled, to see what chance reaches."),
        .limits = Tr::tr("A pattern in a group is no cause, and no ground for judging a person. With few people, a "
                         "real effect can go unseen."),
        .manual = "activity.md",
        .schema = &traitsSchema};
    analysis.implement(bindTraits, predictTrait);
    return analysis;
}

} // namespace wayglass
