#include "core/analysis/activity/activity.h"

#include "core/analysis/activity/activity_schema.h"
#include "core/analysis/activity/activity_summary.h"
#include "core/analysis/activity/activity_tables.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/learn/folds.h"
#include "core/model/rows.h"

namespace wayglass {

namespace {

bool isAnybody(Code) {
    return true;
}

/// A data set with its windows' features.
struct DescribedMotion {
    DescribedMotion(const Entry& data, const MotionSurvey& survey, const WindowRecipe& recipe, const Progress& progress)
        : motion(cutIntoWindows(data.records(), survey, recipe, progress.part(0, 0.3, Tr::tr("Filtering")))),
          features(describeWindows(motion.recordings, recipe, progress.part(0.3, 1, Tr::tr("Describing windows")))) {
        if (motion.recordings.empty())
            throw Error(Tr::tr("\"%1\" has no recording that lasts for a window of %2 s without a pause.")
                            .arg(data.info.name)
                            .arg(recipe.windowSamples / recipe.rateHertz));
        keepLabelsOfWindows();
        if (motion.labels.size() > mostActivities)
            refuseTooManyActivities(data.info.name);
    }

    void keepLabelsOfWindows() {
        Column labels = makeColumn<ColumnType::Text>({}, motion.windows.items, &SensorWindow::label, motion.labels);
        labels.tidyLabels();
        motion.labels = labels.labels;
        for (std::size_t row = 0; row < labels.size(); ++row)
            motion.windows.items[row].label = labels.codes[row];
    }

    Folds folds(int most) const {
        std::vector<std::size_t> labelled(motion.people.size());
        for (const SensorWindow& window : motion.windows.items)
            labelled[window.person] += window.label != noCode ? 1 : 0;
        return dealIntoFolds(labelled, most);
    }

    /// Its labels need not be the model's.
    GuessedMotion guessedBy(const ActivityModel& model, const Progress& progress) const {
        GuessedMotion guessed{motion, motion.labels + model.activities, std::vector<ActivityGuess>(features.rows())};
        guessed.activities.removeDuplicates();
        model.classify(motion, features, isAnybody, guessed.guesses, progress);
        const std::vector<Code> codes = Column{.labels = model.activities}.codesAmong(guessed.activities);
        for (ActivityGuess& guess : guessed.guesses)
            guess.activity = codes[guess.activity];
        return guessed;
    }

    WindowedMotion motion;
    Features features;
};

/// Replaces the guesses about each fold's people by those of a model that has not seen them.
void guessHeldOut(GuessedMotion& guessed, const Features& features, const WindowRecipe& recipe, const Folds& folds,
                  const ActivitySettings& settings, const Progress& progress) {
    forEachIndex(folds.count, 1, progress, [&](std::size_t fold) {
        const auto isHeldOut = [&](Code person) { return folds.ofPerson[person] == int(fold); };
        ActivityModel::train(guessed.motion, features, recipe, std::not_fn(isHeldOut), settings, progress.part(0, 0))
            .classify(guessed.motion, features, isHeldOut, guessed.guesses, progress.part(0, 0));
    });
}

void refuseMissingSensors(const Entry& data, Sensors present, Sensors needed) {
    QStringList missing;
    if (needed.hasRotation && !present.hasRotation)
        missing << Tr::tr("\"%1\" has recordings without a gyroscope, which the model needs.").arg(data.info.name);
    if (needed.hasGravity && !present.hasGravity)
        missing << Tr::tr("\"%1\" has acceleration without gravity, which the model needs.").arg(data.info.name);
    if (!missing.isEmpty())
        throw Error(
            missing.join(' ') + ' ' +
            Tr::tr("Train a new model with these recordings under Apply to (--apply), and it will do without."));
}

/// What the user has corrected in the other recordings is learnt too. Their own labels are not, as they may be a test.
EntryPtr withCorrections(const EntryPtr& data, const EntryPtr& other) {
    const Column* corrections =
        other && other->info.name != data->info.name ? motionRecords.userActivity.findIn(other->records()) : nullptr;
    if (!corrections || corrections->labels.isEmpty())
        return data;
    std::vector<Row> rows;
    for (const Take& take : surveyMotion(other->records(), {}).takes)
        if (std::any_of(&corrections->codes[take.begin], &corrections->codes[take.end - 1],
                        [](Code label) { return label != noCode; }))
            for (Row row = take.begin; row < take.end; ++row)
                rows.push_back(row);
    Table corrected = takeRows(other->records(), rows);
    std::erase_if(corrected.columns, [](const Column& column) { return column.name == motionRecords.activity.name(); });
    std::ranges::find(corrected.columns, motionRecords.userActivity.name(), &Column::name)->name =
        motionRecords.activity.name();
    auto joined = std::make_shared<Entry>(data->info);
    joined->tables.push_back(concatenate({data->records(), corrected}));
    for (Column& column : joined->tables.front().columns)
        column.tidyLabels();
    return joined;
}

/// One run of the analysis: a model is learnt or loaded, tested on `data`, and applied.
class ActivityStudy {
public:
    ActivityStudy(const Inputs& inputs, const ActivitySettings& settings, const Progress& progress)
        : m_settings(settings), m_data(withCorrections(inputs["data"], inputs["apply"])), m_other(inputs["apply"]),
          m_survey(surveyMotion(m_data->records(), progress)),
          m_otherSurvey(m_other ? surveyMotion(m_other->records(), progress) : m_survey) {
        const EntryPtr& trained = inputs["model"];
        if (!trained) {
            m_model.recipe = WindowRecipe::of(
                settings,
                std::min(workingRate(settings.rateHertz, m_survey), workingRate(settings.rateHertz, m_otherSurvey)),
                m_survey.sensors.sharedWith(m_otherSurvey.sensors));
            return;
        }
        if (!trained->find(activitySchema.model.name()))
            throw Error(Tr::tr("\"%1\" holds no model. Choose the run that trained one.").arg(trained->info.name));
        m_model = ActivityModel::fromTable((*trained)[activitySchema.model]);
        refuseMissingSensors(*m_data, m_survey.sensors, m_model.recipe.sensors);
        if (m_other)
            refuseMissingSensors(*m_other, m_otherSurvey.sensors, m_model.recipe.sensors);
    }

    Findings run(const Progress& progress) {
        const DescribedMotion data(*m_data, m_survey, m_model.recipe, progress.part(0, 0.1));
        const Folds folds = data.folds(m_settings.folds);
        const bool learns = m_model.activities.isEmpty();
        if (learns && data.motion.labels.size() > 1)
            m_model = ActivityModel::train(data.motion, data.features, m_model.recipe, isAnybody, m_settings,
                                           progress.part(0.1, 0.25, Tr::tr("Learning")));
        const bool hasModel = !m_model.activities.isEmpty();
        if (m_other && !hasModel)
            throw Error(Tr::tr("\"%1\" needs labels of at least two activities to learn from. To label it yourself, "
                               "run it without other recordings (--apply).")
                            .arg(m_data->info.name));
        GuessedMotion guessed =
            hasModel ? data.guessedBy(m_model, progress.part(0.25, 0.25)) : GuessedMotion{data.motion};
        const bool isTested = hasModel && folds.people > (learns ? 1 : 0);
        if (isTested && learns)
            guessHeldOut(guessed, data.features, m_model.recipe, folds, m_settings,
                         progress.part(0.25, 0.7, Tr::tr("Holding people out")));

        describeRecipe();
        activitySchema.peopleCount.set(m_findings.facts, folds.people);
        if (m_other) {
            const DescribedMotion other(*m_other, m_otherSurvey, m_model.recipe, progress.part(0.7, 0.8));
            addEpisodes(other.guessedBy(m_model, progress.part(0.8, 0.85)), *m_other);
        } else {
            addEpisodes(guessed, *m_data);
        }
        m_findings.tables.push_back(stretchesTable(guessed));
        m_findings.tables.push_back(accuracyTable(isTested ? guessed : GuessedMotion{data.motion}));
        if (isTested)
            addScores(guessed, learns ? folds : Folds(), progress.part(0.85, 1, Tr::tr("Comparing methods")));
        if (hasModel)
            m_findings.tables.push_back(importanceTable(m_model));
        if (hasModel && learns)
            m_findings.tables.push_back(m_model.toTable());
        return std::move(m_findings);
    }

private:
    void describeRecipe() {
        const WindowRecipe& recipe = m_model.recipe;
        const ActivitySchema& schema = activitySchema;
        QJsonObject& facts = m_findings.facts;
        schema.activityCount.set(facts, m_model.activities.size());
        schema.rateHertz.set(facts, recipe.rateHertz);
        schema.windowSamples.set(facts, recipe.windowSamples);
        schema.noiseRatio.set(facts, recipe.noiseRatio);
        schema.usesGyroscope.set(facts, recipe.sensors.hasRotation);
        schema.usesGravity.set(facts, recipe.sensors.hasGravity);
        schema.convertedUnits.set(facts, m_survey.hasOtherUnits || m_otherSurvey.hasOtherUnits);
        schema.slowestRateHertz.set(facts, std::round(std::min(m_survey.rateHertz, m_otherSurvey.rateHertz)));
    }

    void addEpisodes(const GuessedMotion& guessed, const Entry& source) {
        const Table& episodes = m_findings.tables.emplace_back(episodesTable(guessed));
        activitySchema.episodeCount.set(m_findings.facts, qint64(episodes.rowCount()));
        activitySchema.shortRecordings.set(m_findings.facts, guessed.motion.shortTakes);
        activitySchema.episodeZone.set(m_findings.facts, QString::fromUtf8(source.info.zone));
        for (Table& table : profileTables(episodes, Clock(source.info.zone)))
            m_findings.tables.push_back(std::move(table));
    }

    /// Where there are folds, the default method is compared with the published one on them.
    void addScores(const GuessedMotion& guessed, const Folds& folds, const Progress& progress) {
        WindowRecipe recipe = m_model.recipe;
        std::vector<Confusion> scores{guessed.confusion()};
        std::vector methods{recipe.method};
        if (folds.count > 0 && recipe.method != ActivityMethod::Paper) {
            recipe.method = ActivityMethod::Paper;
            GuessedMotion published = guessed;
            guessHeldOut(published, describeWindows(guessed.motion.recordings, recipe, progress.part(0, 0.1)), recipe,
                         folds, m_settings, progress.part(0.1, 1));
            methods.push_back(recipe.method);
            scores.push_back(published.confusion());
            activitySchema.paperAccuracy.set(m_findings.facts, roundedMeasure(scores.back().accuracy()));
        }
        activitySchema.accuracy.set(m_findings.facts, roundedMeasure(scores[0].accuracy()));
        activitySchema.labelledWindows.set(m_findings.facts, scores[0].total());
        m_findings.tables.push_back(activitySchema.confusion.tableOf(scores[0], guessed.activities));
        m_findings.tables.push_back(activityScoresTable(scores[0], guessed.activities));
        m_findings.tables.push_back(methodScoresTable(methods, scores));
    }

    const ActivitySettings& m_settings;
    EntryPtr m_data;
    EntryPtr m_other;
    MotionSurvey m_survey;
    /// That of the data, if there is no other.
    MotionSurvey m_otherSurvey;
    ActivityModel m_model;
    Findings m_findings;
};

Findings recogniseActivities(const Inputs& inputs, const ActivitySettings& settings, const Progress& progress) {
    return ActivityStudy(inputs, settings, progress).run(progress);
}

} // namespace

Analysis declareActivity() {
    Analysis analysis{
        .id = "activity",
        .title = Tr::tr("Activity"),
        .purpose = Tr::tr("Learns to tell what people do with a phone from its accelerometer and gyroscope."),
        .inputs = {{"data",
                    Tr::tr("Data"),
                    Tr::tr("Recordings to learn from, or with a model, recordings to label."),
                    {Kind::Motion}},
                   {"apply", Tr::tr("Apply to"), Tr::tr("Other recordings to label."), {Kind::Motion}},
                   {"model",
                    Tr::tr("Model"),
                    Tr::tr("An earlier run, whose model and settings are used instead of learning."),
                    {},
                    Product::ActivityModel}},
        .summarize = summarizeActivity,
        .method = Tr::tr("Sensor recordings are filtered and cut into short windows, and a model learns each window's "
                         "activity from labelled ones. It is tested on people whom it has not seen."),
        .limits = Tr::tr("The model knows only the activities that were labelled, and names one of them whatever "
                         "happens. It can fail where a phone is carried in another way."),
        .manual = "activity.md",
        .products = {Product::Episodes, Product::ActivityModel, Product::PersonAttributes},
        .schema = &activitySchema};
    analysis.implement(bindActivity, recogniseActivities);
    return analysis;
}

} // namespace wayglass
