#include "core/analysis/analysis.h"
#include "core/base/dice.h"
#include "core/base/ragged.h"
#include "core/model/attribute.h"
#include "tests/support/plain_motion.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

using testing::HasSubstr;

/// Ten days on which odd people call more.
Entry plantedEpisodes(int people) {
    Dice dice{1};
    const std::vector<Code> rows = indicesBelow(people * 100);
    QStringList ids;
    for (const Code row : rows)
        ids << 'p' + QString::number(row / 100);
    const auto startOf = [](Code row) { return 20'000 * microsPerDay + row % 100 * microsPerDay / 10; };
    Table episodes{"episodes"};
    episodes.add(textColumn("person", ids, ColumnType::Person), makeColumn<ColumnType::Time>("start", rows, startOf),
                 makeColumn<ColumnType::Time>(
                     "end", rows, [&](Code row) { return startOf(row) + (60 + dice.below(200)) * microsPerSecond; }),
                 makeColumn<ColumnType::Text>(
                     "activity", rows,
                     [&](Code row) { return dice.chance(row / 100 % 2 == 1 ? 0.35 : 0.2) ? 0 : 1 + dice.below(2); },
                     {"calling", "typing", "video"}));
    return {{.isResult = true, .type = "activity"}, {episodes}};
}

Entry rosterOf(const QStringList& values) {
    QString text = "id,trait\n";
    for (qsizetype person = 0; person < values.size(); ++person)
        text += QString("p%1,%2\n").arg(person).arg(values[person]);
    return Scratch().read(text.toUtf8(), {.kind = Kind::Roster});
}

QStringList alternating(int people) {
    return QString("no,yes,").repeated(people / 2).split(',', Qt::SkipEmptyParts);
}

std::string traitSummary(const Entry& result) {
    return analysisCalled("traits").summarize(result.info, 0).toStdString();
}

} // namespace

TEST(Traits, FindAPlantedEffectThatGrowsWithTheDays) {
    const Entry result = analyze("traits", {{"data", plantedEpisodes(40)}, {"roster", rosterOf(alternating(40))}});
    EXPECT_THAT(traitSummary(result), HasSubstr("predicts \"trait\" better than chance"));
    EXPECT_GT(result.info.facts["accuracy"].toDouble(), 0.85);
    EXPECT_EQ(result.info.facts["majority"].toDouble(), 0.5);
    EXPECT_LT(result.info.facts["p"].toDouble(), 0.01);
    const std::vector<double>& byDays = result.table("days")["accuracy"].reals;
    ASSERT_EQ(byDays.size(), 10);
    EXPECT_LT(byDays.front(), byDays.back() - 0.1);
    EXPECT_EQ(byDays.back(), result.info.facts["accuracy"].toDouble());
    const Table& differences = result.table("differences");
    EXPECT_EQ(differences["activity"].label(0) + ' ' +
                  attributeAt(differences["highest"], differences["highest"].codes[0]).text,
              "calling yes");
}

TEST(Traits, ShuffledLabelsAreNoBetterThanChanceNineteenTimesInTwenty) {
    const Entry episodes = plantedEpisodes(24);
    QStringList values = alternating(24);
    Dice dice{2};
    int passed = 0;
    for (int trial = 0; trial < 100; ++trial) {
        for (int last = 23; last > 0; --last)
            values.swapItemsAt(last, dice.below(last + 1));
        const Entry result = analyze("traits", {{"data", episodes}, {"roster", rosterOf(values)}},
                                     {{"permutations", 99}, {"seed", trial}});
        passed += int(!traitSummary(result).contains("no better than chance"));
    }
    EXPECT_LE(passed, 10);
}

TEST(Traits, SplitScoresAtTheirMedianAndLeaveOutRareValues) {
    const Entry episodes = plantedEpisodes(8);
    const Entry scores =
        analyze("traits", {{"data", episodes}, {"roster", rosterOf({"1", "12", "3", "14", "5", "16", "7", "N/A"})}});
    EXPECT_EQ(scores.table("people")["actual"].labels,
              QStringList({attributeLabel({"trait", "< 7"}), attributeLabel({"trait", "≥ 7"})}));
    const Entry rare =
        analyze("traits", {{"data", episodes}, {"roster", rosterOf(alternating(6) << "other" << "other")}});
    EXPECT_EQ(rare.info.count("left_out"), 2);
}

TEST(Traits, SayWhatIsMissing) {
    const Entry episodes = plantedEpisodes(6);
    const Entry roster = rosterOf(alternating(6));
    EXPECT_THAT(errorOf([&] { analyze("traits", {{"data", episodes}}); }), HasSubstr("Choose a roster"));
    EXPECT_THAT(errorOf([&] { analyze("traits", {{"data", episodes}, {"roster", roster}}, {{"trait", "age"}}); }),
                HasSubstr("Choose from: trait"));
    EXPECT_THAT(errorOf([&] { analyze("traits", {{"data", plantedEpisodes(1)}, {"roster", roster}}); }),
                HasSubstr("needs two values"));
    const Entry unlabelled = Scratch().read(PlainMotion{.people = 1, .hasLabels = false}.csv());
    EXPECT_THAT(errorOf([&] { analyze("traits", {{"data", unlabelled}, {"roster", roster}}); }),
                HasSubstr("Run Activity"));
}

TEST(Traits, TakeLabelledRecordingsOnAnyNumberOfThreads) {
    const QMap<QString, Entry> inputs{
        {"data", Scratch().read(PlainMotion{.people = 6, .hertz = 5}.csv().replace("subject", "p"))},
        {"roster", rosterOf(alternating(6))}};
    std::array<std::string, 2> outputs;
    for (const int threads : {1, 4})
        withThreads(threads, [&] {
            const Entry result = analyze("traits", inputs, {{"permutations", 9999}});
            EXPECT_THAT(traitSummary(result), HasSubstr("no better than chance"));
            outputs.at(threads / 4) = csvOf(result.table("permutations"));
        });
    EXPECT_EQ(outputs[0], outputs[1]);
}

} // namespace wayglass
