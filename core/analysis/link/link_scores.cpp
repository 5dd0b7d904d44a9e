#include "core/analysis/link/link_scores.h"

#include "core/analysis/link/link_schema.h"
#include "core/analysis/precision_recall_table.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/learn/confusion.h"
#include "core/model/person.h"

namespace wayglass {

KnownPairs::KnownPairs(const Entry& truth, const std::array<QStringList, 2>& people) {
    for (const auto& [from, to] : {std::pair{"a", "b"}, {"b", "a"}}) {
        Column first = truth.records()[from];
        Column second = truth.records()[to];
        readAsAbout(first, people[0]);
        readAsAbout(second, people[1]);
        const std::vector<Code> firstCodes = first.codesAmong(people[0]);
        const std::vector<Code> secondCodes = second.codesAmong(people[1]);
        std::vector<std::pair<Code, Code>> pairs;
        for (Row row = 0; row < first.size(); ++row)
            if (firstCodes[first.codes[row]] != noCode && secondCodes[second.codes[row]] != noCode)
                pairs.emplace_back(firstCodes[first.codes[row]], secondCodes[second.codes[row]]);
        sortUnique(pairs);
        if (pairs.size() > m_pairs.size())
            m_pairs = std::move(pairs);
    }
    if (m_pairs.empty())
        throw Error(
            Tr::tr("None of the pairs in \"%1\" has a person from each data set. Check that they use the same ids.")
                .arg(truth.info.name));
}

KnownPairs::KnownPairs(const Sides& halves) {
    for (Code person = 0; person < halves[0].size(); ++person)
        if (!halves[0][person].empty() && !halves[1][person].empty())
            m_pairs.emplace_back(person, person);
}

MatchScore scoreMatches(std::size_t matches, std::size_t right, std::size_t knownPairs) {
    return {.matches = matches,
            .right = right,
            .precision = matches > 0 ? double(right) / double(matches) : notANumber,
            .recall = double(right) / double(knownPairs),
            .f = 2 * double(right) / double(matches + knownPairs)};
}

qint64 expectedWrongAmong(std::span<const double> confidences) {
    double wrong = 0;
    for (const double confidence : confidences)
        wrong = wrong + 1 - confidence;
    return qRound(wrong);
}

LinkScore scoreLinking(const Linking& linking, const KnownPairs& known) {
    std::vector<bool> isHit;
    for (const LinkedPair& pair : linking.pairs)
        isHit.push_back(known.contains(pair.a, pair.b));
    const std::size_t right = std::count(isHit.begin(), isHit.begin() + linking.accepted, true);
    LinkScore score{scoreMatches(linking.accepted, right, known.size()), linking.method};
    score.curve = scoreRanking(isHit, known.size());

    constexpr std::array<std::size_t, 3> depths{1, 5, 10};
    for (Code a = 0; a < linking.candidates.size(); ++a)
        for (std::size_t rank = 0; rank < linking.candidates[a].size(); ++rank)
            if (known.contains(a, linking.candidates[a][rank].other))
                for (std::size_t depth = 0; depth < depths.size(); ++depth)
                    score.top[depth] += rank < depths[depth];
    for (double& found : score.top)
        found /= double(known.size());
    return score;
}

std::vector<Table> linkScoreTables(const std::vector<LinkScore>& scores) {
    QStringList methods;
    QMap<QString, PrecisionRecall> curves;
    for (const LinkScore& score : scores) {
        methods << linkMethods()[int(score.method)].id;
        curves[methods.last()] = score.curve;
    }
    const auto share = [&](const RealField& field, const auto& valueOf) {
        return field.from(scores, [&](const LinkScore& score) { return roundedMeasure(std::invoke(valueOf, score)); });
    };
    const auto& schema = linkSchema.scores;
    Table table = schema.make(
        schema.method.fromText(methods), schema.matches.from(scores, &LinkScore::matches),
        share(schema.precision, &LinkScore::precision), share(schema.recall, &LinkScore::recall),
        share(schema.f, &LinkScore::f), share(schema.top1, [](const LinkScore& score) { return score.top[0]; }),
        share(schema.top5, [](const LinkScore& score) { return score.top[1]; }),
        share(schema.top10, [](const LinkScore& score) { return score.top[2]; }),
        share(schema.averagePrecision, [](const LinkScore& score) { return score.curve.averagePrecision; }));
    return {std::move(table), precisionRecallTable(curves)};
}

Table riskTable(const Sides& halves, const LinkScore& asRecorded, const LinkSettings& settings,
                const Progress& progress) {
    struct Level {
        int cellMetres;
        int stepHours;
        LinkScore score;
    };

    std::vector<Level> levels;
    for (const int stepHours : {0, 24, 30 * 24})
        for (const int cellMetres : {0, 300, 2000, 10'000})
            if (levels.empty() || settings.risk == Extent::Full)
                levels.emplace_back(cellMetres, stepHours, asRecorded);
    const KnownPairs known(halves);
    for (std::size_t index = 1; index < levels.size(); ++index) {
        Level& level = levels[index];
        const Progress part =
            progress.part(double(index) / double(levels.size()), double(index + 1) / double(levels.size()));
        Sides coarse;
        for (const int side : {0, 1})
            coarse[side] = coarsened(halves[side], level.cellMetres, level.stepHours * secondsPerHour, part.part(0, 0));
        level.score = scoreLinking(linkSides(coarse, settings.method, settings, part), known);
    }
    const auto& schema = linkSchema.risk;
    return schema.make(schema.cellMetres.from(levels, &Level::cellMetres),
                       schema.stepHours.from(levels, &Level::stepHours),
                       schema.tested.from(levels, [&](const Level&) { return known.size(); }),
                       schema.recognised.from(levels, [](const Level& level) { return level.score.right; }),
                       schema.shareRecognised.from(levels, [](const Level& level) { return level.score.recall; }),
                       schema.shareRankedFirst.from(levels, [](const Level& level) { return level.score.top[0]; }));
}

} // namespace wayglass
