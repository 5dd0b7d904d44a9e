#include "core/analysis/activity/activity_model.h"

#include "core/analysis/activity/activity_schema.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/learn/sticky_chain.h"
#include "core/learn/tree_model.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>
#include <cstring>

namespace wayglass {

namespace {

/// More windows, which mostly overlap, add time and no accuracy.
constexpr std::size_t mostWindowsOfAnActivity = 10'000;
constexpr double covarianceShrinkage = 0.1;
/// The linear model takes its features for independent evidence more than they are.
constexpr float linearTemperature = 3;
/// No single window can rule an activity out.
constexpr float leastChance = 0.02F;
/// Raise it when the features change.
constexpr qint32 modelFormat = 1;

Examples examplesOf(const WindowedMotion& motion, const Features& features, const std::function<bool(Code)>& isLearnt) {
    const std::vector<SensorWindow>& windows = motion.windows.items;
    const Ragged<std::uint32_t> byLabel = groupIndices(windows.size(), motion.labels.size(), [&](std::size_t row) {
        return isLearnt(windows[row].person) ? windows[row].label : noCode;
    });
    Examples examples{.features = features, .classes = int(byLabel.size())};
    for (std::size_t label = 0; label < byLabel.size(); ++label) {
        const std::size_t kept = std::min(byLabel[label].size(), mostWindowsOfAnActivity);
        for (std::size_t each = 0; each < kept; ++each)
            examples.rows.push_back(byLabel[label][each * byLabel[label].size() / kept]);
    }
    std::ranges::sort(examples.rows);
    for (const std::uint32_t row : examples.rows)
        examples.labels.push_back(std::uint8_t(windows[row].label));
    return examples;
}

double changeRateIn(const WindowedMotion& motion, const std::function<bool(Code)>& isLearnt) {
    double episodes = 1;
    double labelled = 2;
    for (std::size_t recording = 0; recording < motion.windows.size(); ++recording)
        for (Code before = noCode; const SensorWindow& window : motion.windows[recording])
            if (const bool changes = std::exchange(before, window.label) != window.label;
                window.label != noCode && isLearnt(window.person)) {
                episodes += changes ? 1 : 0;
                ++labelled;
            }
    return episodes / labelled;
}

void blendAndSmooth(const ActivityModel& model, const Features& features, std::size_t firstRow,
                    std::span<float> chances) {
    const std::size_t classes = model.activities.size();
    // Overlapping windows repeat their evidence.
    const float novelty = float(model.recipe.hopSamples) / float(model.recipe.windowSamples);
    std::vector<float> linear(classes);
    for (std::size_t row = 0; row < chances.size() / classes; ++row) {
        model.linear.score(features[firstRow + row], linear);
        for (float& score : linear)
            score /= linearTemperature;
        softmax(linear);
        for (std::size_t label = 0; label < classes; ++label) {
            float& chance = chances[row * classes + label];
            chance = std::pow(std::midpoint(chance, linear[label]) + leastChance, novelty);
        }
    }
    smoothOverTime(chances, classes, model.changeRate);
}

template <class T>
QDataStream& operator<<(QDataStream& out, const std::vector<T>& values) {
    return out << QByteArray::fromRawData(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
}

template <class T>
QDataStream& operator>>(QDataStream& in, std::vector<T>& values) {
    QByteArray bytes;
    in >> bytes;
    values.resize(bytes.size() / sizeof(T));
    std::copy_n(bytes.constData(), values.size() * sizeof(T), reinterpret_cast<char*>(values.data()));
    return in;
}

/// Calls `use` with all that is stored of a model, so that writing and reading agree.
template <class Model, class Use>
void withStoredParts(Model& model, const Use& use) {
    auto& recipe = model.recipe;
    use(recipe.method, recipe.rateHertz, recipe.noiseRatio, recipe.sensors.hasRotation, recipe.sensors.hasGravity,
        recipe.windowSamples, recipe.hopSamples, model.activities, model.changeRate, model.forest.classes,
        model.forest.roots, model.forest.nodes, model.forest.chances, model.forest.importance, model.linear.centre,
        model.linear.weights, model.linear.offsets);
}

bool isUsable(const ActivityModel& model) {
    const WindowRecipe& recipe = model.recipe;
    const std::size_t width = featureIds(recipe).size();
    const std::size_t classes = model.activities.size();
    return recipe.rateHertz >= 1 && recipe.rateHertz <= 200 && recipe.noiseRatio >= 0 && recipe.windowSamples >= 8 &&
           recipe.windowSamples % 4 == 0 && recipe.hopSamples > 0 && std::size_t(model.forest.classes) == classes &&
           model.forest.isSound(width) &&
           (recipe.method == ActivityMethod::Paper ||
            (model.linear.centre.size() == width && model.linear.weights.size() == width * classes &&
             model.linear.offsets.size() == classes));
}

} // namespace

ActivityModel ActivityModel::train(const WindowedMotion& motion, const Features& features, const WindowRecipe& recipe,
                                   const std::function<bool(Code)>& isLearnt, const ActivitySettings& settings,
                                   const Progress& progress) {
    const Examples examples = examplesOf(motion, features, isLearnt);
    ActivityModel model{recipe, motion.labels, Forest::grow(examples, settings.trees, settings.seed, progress)};
    if (recipe.method == ActivityMethod::Context) {
        model.linear = Discriminant::fit(examples, covarianceShrinkage);
        model.changeRate = changeRateIn(motion, isLearnt);
    }
    return model;
}

void ActivityModel::classify(const WindowedMotion& motion, const Features& features,
                             const std::function<bool(Code)>& isWanted, std::span<ActivityGuess> guesses,
                             const Progress& progress) const {
    const std::size_t classes = activities.size();
    forEachIndex(motion.windows.size(), 1, progress, [&](std::size_t recording) {
        if (!isWanted(motion.recordings[recording].person))
            return;
        const std::size_t first = motion.windows.offsets[recording];
        const std::size_t count = motion.windows[recording].size();
        std::vector<float> chances(count * classes);
        forEachBatch(count, 256, progress.part(0, 0), [&](std::size_t begin, std::size_t end) {
            forest.addChances(features, first + begin,
                              std::span(chances).subspan(begin * classes, (end - begin) * classes));
        });
        if (recipe.method != ActivityMethod::Paper)
            blendAndSmooth(*this, features, first, chances);
        for (std::size_t row = 0; row < count; ++row) {
            const std::span own = std::span(chances).subspan(row * classes, classes);
            const auto best = std::ranges::max_element(own);
            guesses[first + row] = {Code(best - own.begin()), *best};
        }
    });
}

Table ActivityModel::toTable() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    withStoredParts(*this, [&](const auto&... parts) { ((out << modelFormat) << ... << parts); });
    const auto& schema = activitySchema.model;
    return schema.make(schema.encoded.fromText({QString::fromLatin1(qCompress(bytes, 1).toBase64())}));
}

ActivityModel ActivityModel::fromTable(const Table& table) {
    const Column& encoded = table[activitySchema.model.encoded];
    const QString text = table.rowCount() == 1 && encoded.isCoded() ? encoded.label(0) : QString();
    QDataStream in(qUncompress(QByteArray::fromBase64(text.toLatin1())));
    in.setVersion(QDataStream::Qt_6_0);
    qint32 format = 0;
    in >> format;
    ActivityModel model;
    if (format == modelFormat)
        withStoredParts(model, [&](auto&... parts) { (in >> ... >> parts); });
    if (in.status() != QDataStream::Ok || !isUsable(model))
        throw Error(Tr::tr("The model is damaged, or from another version of Wayglass. Train it again."));
    return model;
}

} // namespace wayglass
