#include "core/analysis/link/link_scores.h"

#include "core/analysis/precision_recall_table.h"
#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/base/tr.h"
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

LinkScore scoreLinking(const Linking& linking, const KnownPairs& known) {
    LinkScore score{linking.method, linking.accepted};
    std::vector<bool> isHit;
    for (const LinkedPair& pair : linking.pairs)
        isHit.push_back(known.contains(pair.a, pair.b));
    score.curve = scoreRanking(isHit, known.size());
    score.right = std::count(isHit.begin(), isHit.begin() + linking.accepted, true);
    score.precision = score.matches > 0 ? double(score.right) / double(score.matches) : notANumber;
    score.recall = double(score.right) / double(known.size());
    score.f = 2 * double(score.right) / double(score.matches + known.size());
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
    const auto share = [&](const char* name, const auto& valueOf) {
        return makeColumn<ColumnType::Real>(
            name, scores, [&](const LinkScore& score) { return rounded(std::invoke(valueOf, score), 1e4); });
    };
    Table table{"scores"};
    table.add(textColumn("method", methods), makeColumn<ColumnType::Integer>("matches", scores, &LinkScore::matches),
              share("precision", &LinkScore::precision), share("recall", &LinkScore::recall), share("f", &LinkScore::f),
              share("top_1", [](const LinkScore& score) { return score.top[0]; }),
              share("top_5", [](const LinkScore& score) { return score.top[1]; }),
              share("top_10", [](const LinkScore& score) { return score.top[2]; }),
              share("average_precision", [](const LinkScore& score) { return score.curve.averagePrecision; }));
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
    Table table{"risk"};
    table.add(
        makeColumn<ColumnType::Integer>("cell_m", levels, &Level::cellMetres),
        makeColumn<ColumnType::Integer>("time_step_h", levels, &Level::stepHours),
        makeColumn<ColumnType::Integer>("tested", levels, [&](const Level&) { return known.size(); }),
        makeColumn<ColumnType::Integer>("recognised", levels, [](const Level& level) { return level.score.right; }),
        makeColumn<ColumnType::Real>("share_recognised", levels, [](const Level& level) { return level.score.recall; }),
        makeColumn<ColumnType::Real>("share_ranked_first", levels,
                                     [](const Level& level) { return level.score.top[0]; }));
    return table;
}

} // namespace wayglass
