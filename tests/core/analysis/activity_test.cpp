#include "core/analysis/activity/activity_model.h"
#include "core/analysis/activity/person_signal.h"
#include "core/analysis/analysis.h"
#include "core/analysis/motion/activity_profile.h"
#include "core/base/dice.h"
#include "core/tasks/activity_labels.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/import_task.h"
#include "tests/support/plain_motion.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <complex>

namespace wayglass {

namespace {

using testing::HasSubstr;

Entry recorded(const PlainMotion& motion) {
    return Scratch().read(motion.csv());
}

constexpr Instant motionSecond(int second) {
    return (PlainMotion::startSecond + second) * microsPerSecond;
}

std::string activitiesIn(const Entry& result) {
    const Column& found = result.table("episodes")["activity"];
    QStringList names;
    for (Row row = 0; row < found.size(); ++row)
        names << found.label(row);
    return names.join(' ').toStdString();
}

std::string activitySummary(const Entry& result) {
    return analysisCalled("activity").summarize(result.info, 0).toStdString();
}

/// Mean, standard deviation and excess kurtosis, as the paper's tables write them.
std::array<double, 3> plainMoments(const std::vector<double>& values) {
    const auto mean = [&](const auto& term) {
        return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), term) / double(values.size());
    };
    const double centre = mean(std::identity());
    const double deviation = std::sqrt(mean([&](double value) { return std::pow(value - centre, 2); }));
    return {centre, deviation, mean([&](double value) { return std::pow((value - centre) / deviation, 4); }) - 3};
}

} // namespace

TEST(Activity, TheKalmanFilterFollowsItsRecursion) {
    // With R = Q, the gains are ratios of Fibonacci numbers: 2/3, 5/8, 13/21.
    std::vector<float> signal{0, 3, 10, 28};
    kalmanFilter(signal, 1);
    EXPECT_THAT(signal, testing::Pointwise(testing::FloatEq(), std::vector<float>{0, 2, 7, 20}));
}

TEST(Activity, PublishedFeaturesEqualTheirFormulas) {
    for (const std::uint32_t length : {8U, 44U, 128U}) {
        Dice dice{length};
        Recording recording;
        for (std::vector<float>& axis : recording.axes)
            std::generate_n(std::back_inserter(axis), 2 * length, [&] { return float(9 + dice.unit()); });
        const WindowRecipe recipe{{}, ActivityMethod::Paper, length, length / 2};
        const Features features = describeWindows({&recording, 1}, recipe, {});
        ASSERT_EQ(features.rows(), 3);
        const std::vector<double> window(recording.axes[5].begin() + length, recording.axes[5].end());
        std::vector<double> amplitudes;
        for (std::uint32_t bin = 1; bin <= length / 2; ++bin) {
            std::complex<double> sum;
            for (std::uint32_t sample = 0; sample < length; ++sample)
                sum += std::polar(window[sample], -2 * std::numbers::pi * bin * sample / length);
            amplitudes.push_back(std::abs(sum));
        }
        const auto time = plainMoments(window);
        const auto spectrum = plainMoments(amplitudes);
        const auto above = double(std::ranges::count_if(window, [&](double value) { return value > time[0]; }));
        const std::vector<double> expected{
            time[0],     time[1],    std::ranges::max(window), std::ranges::min(window), above / length, spectrum[0],
            spectrum[1], spectrum[2]};
        EXPECT_THAT(std::vector<double>(features[2].end() - 8, features[2].end()),
                    testing::Pointwise(testing::DoubleNear(1e-3), expected));
    }
}

TEST(Activity, UnevenSamplesInOtherUnitsBecomeTheSameSignal) {
    for (const int hertz : {40, 100, 400}) {
        const Entry data = recorded(
            {.people = 1, .hertz = hertz, .accelerationUnit = 9.80665, .rotationUnit = std::numbers::pi / 180});
        const MotionSurvey survey = surveyMotion(data.records(), {});
        EXPECT_NEAR(survey.rateHertz, hertz, 0.01 * hertz);
        const Recording recording = condition(data.records(), survey.takes.at(0), {});
        EXPECT_NEAR(double(recording.size()), 3000, 2);
        // Two seconds of walking, whose fourth frequency is 2 Hz.
        EXPECT_NEAR(amplitudeSpectrum(std::span(recording.axes[0]).subspan(1200, 100))[3], 3, 0.08);
        EXPECT_NEAR(amplitudeSpectrum(std::span(recording.axes[3]).subspan(1200, 100))[3], 1.2, 0.04);
    }
}

TEST(Activity, BothMethodsRecognisePeopleTheyHaveNotSeen) {
    for (const char* method : {"context", "paper"}) {
        const Entry result = analyze("activity", {{"data", recorded({})}}, {{"method", method}});
        EXPECT_GT(result.info.facts["accuracy"].toDouble(), 0.95) << method;
        EXPECT_EQ(activitiesIn(result), "sit walk lie sit walk lie sit walk lie") << method;
        const Table& episodes = result.table("episodes");
        EXPECT_EQ(episodes["end"].integers[0], episodes["start"].integers[1]);
        EXPECT_NEAR(double(episodes["end"].integers[0]), double(motionSecond(20)), 1.5e6);
    }
}

TEST(Activity, ALabelOfOnePersonAloneCannotBeGuessedInTheTest) {
    const QByteArray own = PlainMotion{.people = 1, .firstPerson = 7}.csv().replace("walk", "dance");
    const Table classes =
        analyze("activity", {{"data", Scratch().read(PlainMotion().csv() + own.mid(own.indexOf('\n') + 1))}})
            .table("classes");
    EXPECT_EQ(classes["activity"].label(0), "dance");
    EXPECT_EQ(classes["recall"].reals[0], 0);
}

TEST(Activity, AKeptModelTakesGravitiesAtTwiceTheRate) {
    const Entry model = analyze("activity", {{"data", recorded({})}});
    const Entry other =
        recorded({.people = 1, .firstPerson = 9, .hertz = 100, .accelerationUnit = 9.80665, .hasLabels = false});
    const Entry result = analyze("activity", {{"data", other}, {"model", model}});
    EXPECT_EQ(activitiesIn(result), "sit walk lie");
    EXPECT_THAT(activitySummary(result), HasSubstr("converted to m/s²"));
    EXPECT_EQ(csvOf(analyze("activity", {{"data", recorded({})}, {"apply", other}}).table("episodes")),
              csvOf(result.table("episodes")));
    EXPECT_THAT(activitySummary(analyze("activity", {{"data", recorded({.hertz = 20})}, {"model", model}})),
                HasSubstr("at 20 Hz lack detail"));
    EXPECT_THAT(errorOf([&] { analyze("activity", {{"data", other}, {"model", result}}); }),
                HasSubstr("holds no model"));
    Table damaged = model.table("model");
    damaged.columns[0].labels[0].chop(40);
    EXPECT_THAT(errorOf([&] { ActivityModel::fromTable(damaged); }), HasSubstr("damaged"));
}

TEST(Activity, SaysWhenASensorOrGravityIsMissing) {
    const Entry model = analyze("activity", {{"data", recorded({})}});
    for (const auto& [lacking, word] : {std::pair{PlainMotion{.people = 1, .hasRotation = false}, "gyroscope"},
                                        {{.people = 1, .hasGravity = false}, "gravity"}}) {
        const Entry other = recorded(lacking);
        EXPECT_THAT(errorOf([&] { analyze("activity", {{"data", other}, {"model", model}}); }), HasSubstr(word));
        const Entry adapted = analyze("activity", {{"data", recorded({})}, {"apply", other}});
        EXPECT_THAT(activitySummary(adapted), HasSubstr(word));
        EXPECT_EQ(activitiesIn(adapted), "sit walk lie") << word;
    }
}

TEST(Activity, TakesLittleData) {
    const Entry unlabelled = recorded({.people = 1, .hasLabels = false});
    EXPECT_THAT(activitySummary(analyze("activity", {{"data", unlabelled}})), HasSubstr("nothing to learn"));
    EXPECT_THAT(errorOf([&] { analyze("activity", {{"data", unlabelled}, {"apply", unlabelled}}); }),
                HasSubstr("needs labels"));
    EXPECT_THAT(activitySummary(analyze("activity", {{"data", recorded({.people = 1})}})), HasSubstr("one person"));
    const Entry oneRecord = Scratch().read("person,time,ax,ay,az\n1,1725264000,0,0,9.8\n");
    EXPECT_THAT(errorOf([&] { analyze("activity", {{"data", oneRecord}}); }), HasSubstr("no recording that lasts"));
    EXPECT_EQ(PersonSignal(oneRecord.records(), 0, 0, 1, {}).windowAt(0, 128).second, 1);
}

TEST(Activity, TakesEveryParameterAtItsBoundsAndAnyNumberOfThreads) {
    const QMap<QString, Entry> inputs{{"data", recorded({.people = 2, .hertz = 20})}};
    for (const Parameter& parameter : analysisCalled("activity").parameters)
        for (const double value : parameter.choices.empty() ? QList{parameter.least, parameter.most} : QList<double>())
            EXPECT_GT(analyze("activity", inputs, {{parameter.id, value}}).info.count("episodes"), 0)
                << parameter.id.toStdString();
    std::array<std::string, 2> outputs;
    for (const int threads : {1, 4})
        withThreads(threads, [&] {
            for (const Entry result = analyze("activity", inputs); const Table& table : result.tables)
                outputs.at(threads / 4) += csvOf(table);
        });
    EXPECT_TRUE(outputs[0] == outputs[1]);
}

TEST(Activity, AnEnvelopeEqualsAScan) {
    Dice dice{5};
    std::vector<float> values(9001);
    std::ranges::generate(values, [&] { return float(dice.unit()); });
    const Envelope envelope(values);
    for (int trial = 0; trial < 500; ++trial) {
        const int begin = dice.below(9001);
        const int length = 1 + dice.below(trial % 2 == 0 ? 9001 - begin : std::min(40, 9001 - begin));
        const auto [low, high] = std::ranges::minmax(std::span(values).subspan(begin, length));
        EXPECT_EQ(envelope.range(begin, begin + length).low, low);
        EXPECT_EQ(envelope.range(begin, begin + length).high, high);
    }
}

TEST(Activity, AProfileSplitsEpisodesAtTheHoursOfItsZone) {
    // 08:00 UTC is 13:30 in Kolkata.
    const std::vector<Episode> episodes{{0, 0, motionSecond(0), motionSecond(2400)},
                                        {0, 1, motionSecond(2400), motionSecond(3200)}};
    const ActivityProfile profile(episodes, 2, Clock("Asia/Kolkata"));
    EXPECT_EQ(profile.secondsByHour[0][13], 1800);
    EXPECT_EQ(profile.secondsByHour[0][14], 600);
    EXPECT_EQ(profile.share(1), 0.25);
    EXPECT_EQ(profile.followers[0][1], 1);
}

TEST(ActivityLabels, AreLearntFromAndOutliveSomebodyElsesErasure) {
    const Scratch scratch;
    const auto project = scratch.projectWith(PlainMotion{.people = 2}.csv());
    importFiles(*project,
                {findSources({scratch.write("new.csv",
                                            PlainMotion{.people = 1, .firstPerson = 5}.csv().replace("lie", "leak"))}),
                 "new",
                 {.zone = "UTC"}},
                {});
    const auto label = [&](const QString& person, int from, int to, const char* activity) {
        labelStretch(*project, person, {motionSecond(from), motionSecond(to), activity});
    };
    label("subject0", 20, 40, "march");
    label("subject0", 25, 30, "");
    const QString other = project->load("new").records()["person"].label(0);
    label(other, 0, 20, "rest");
    restoreStretch(*project, "subject0", motionSecond(35), motionSecond(50));
    Table records = project->load("data").records();
    ActivityLabels(*project).applyTo(records);
    QStringList labels;
    for (const int second : {19, 22, 27, 32, 37, 82})
        labels << records["activity"].label(50 * second);
    EXPECT_EQ(labels.join(','), "sit,march,,march,walk,walk");

    runAnalysis(*project, {"activity", "result", {{"data", "data"}, {"apply", "new"}}}, {});
    EXPECT_EQ(ActivityModel::fromTable(project->load("result").table("model")).activities.join(' '),
              "lie march rest sit walk");
    eraseOne(*project, "subject0");
    EXPECT_FALSE(contentOf(project->path()).contains("march"));
    EXPECT_EQ(ActivityLabels(*project).of(other).size(), 1);
    EXPECT_FALSE(project->find("result"));
}

} // namespace wayglass
