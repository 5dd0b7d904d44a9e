#include "core/analysis/link/cell_grid.h"
#include "core/tasks/analysis_task.h"
#include "core/views/link/link_chart_numbers.h"
#include "core/views/link/link_map_numbers.h"
#include "core/views/link/link_threshold.h"
#include "core/views/link/link_timeline_numbers.h"
#include "tests/support/scratch.h"

#include <gtest/gtest.h>
#include <map>
#include <set>

namespace wayglass {

namespace {

/// A campus's WiFi log, split in two and linked as "link".
struct LinkedHalves {
    EntryInfo run(const QString& name, QJsonObject parameters) const {
        parameters.insert("method", "tfidf");
        return runAnalysis(*project,
                           {.analysis = "link",
                            .name = name,
                            .inputs = {{"data", "wifi"}, {"places", "aps"}},
                            .parameters = parameters},
                           {});
    }

    Scratch scratch;
    std::shared_ptr<Project> project = scratch.campus({.students = 60, .days = 8});
    EntryInfo info = run("link", {{"compare", "no"}});
    Library library{project};
    EntryPtr result = library.load(info);
    Focus focus;
    ViewInput input{library, *result, focus};
};

} // namespace

TEST(LinkNumbers, AThresholdGivesWhatARunWithItStores) {
    LinkedHalves linked;
    for (const auto derive : {matchesAtThreshold, scoresAtThreshold, riskAtThreshold}) {
        const Table derived = derive(linked.input);
        EXPECT_EQ(csvOf(derived), csvOf(linked.result->table(derived.name)));
    }

    const std::vector<double>& confidences = (*linked.result)[linkSchema.pairs.confidence];
    const int percent = int(100 * confidences[confidences.size() / 2]);
    linked.focus.page.set(thresholdKey, percent);
    const EntryInfo rerun = linked.run("rerun", {{"compare", "no"}, {"risk", "no"}, {"threshold", percent}});
    const Entry expected = linked.project->load("rerun");
    ASSERT_LT(rerun[linkSchema.matchCount], linked.info[linkSchema.matchCount]);
    EXPECT_EQ(csvOf(matchesAtThreshold(linked.input)), csvOf(expected[linkSchema.matches]));
    EXPECT_EQ(csvOf(scoresAtThreshold(linked.input)), csvOf(expected[linkSchema.scores]));
    EXPECT_EQ(summarize(factsAtThreshold(linked.input)), summarize(rerun));

    const Table risk = riskAtThreshold(linked.input);
    EXPECT_EQ(risk[linkSchema.risk.recognised][0], rerun[linkSchema.correct]);
    EXPECT_EQ(risk[linkSchema.risk.recognised][1], noInteger);
}

TEST(LinkNumbers, TheOverlapCountsThePeopleOfTheSelectedDays) {
    LinkedHalves linked;
    linkMapNumbers(linked.input);
    linked.focus.weekdays = 0b110'0000;
    const Clock clock(linked.info.zone);
    std::map<std::pair<CellGrid::Cell, int>, std::set<Code>> seen;
    for (const int side : {0, 1}) {
        const LinkSchema::Trails& schema = linkSchema.trailsOf(side);
        const Table& trails = (*linked.result)[schema];
        for (Row row = 0; row < trails.rowCount(); ++row)
            if (weekdayOf(clock.toWallTime(trails[schema.time][row])) >= 5)
                seen[{CellGrid(100).cellAt(Positions(trails)[row]), side}].insert(trails[schema.person].codes[row]);
    }
    std::vector<std::int64_t> expected;
    for (const auto& [cell, people] : seen)
        expected.push_back(std::ssize(people));
    ASSERT_FALSE(expected.empty());
    EXPECT_EQ(linkMapNumbers(linked.input).front()[overlapCells.people], expected);
}

TEST(LinkNumbers, APairsViewsFollowTheSelection) {
    LinkedHalves linked;
    linked.focus.people = {(*linked.result)[linkSchema.pairs.a].label(0)};
    const std::size_t allRecords = linkTimelineNumbers(linked.input).front().rowCount();
    linked.focus.fromHour = 12;
    const Table records = linkTimelineNumbers(linked.input).front();
    EXPECT_GT(records.rowCount(), 0);
    EXPECT_LT(records.rowCount(), allRecords);
    for (const Instant time : records[pairRecords.time])
        EXPECT_GE(secondOfDay(Clock(linked.info.zone).toWallTime(time)), 12 * secondsPerHour);

    const Table bins = confidenceNumbers(linked.input).front();
    EXPECT_EQ(std::ranges::fold_left(bins[confidenceBins.pairs], 0L, std::plus()), linked.info[linkSchema.pairCount]);
    EXPECT_GE(std::ranges::fold_left(bins[confidenceBins.selected], 0L, std::plus()), 1);

    linked.focus.to = 0;
    EXPECT_EQ(linkTimelineNumbers(linked.input).front().rowCount(), 0);
    EXPECT_EQ(linkMapNumbers(linked.input).front().rowCount(), 0);
}

} // namespace wayglass
