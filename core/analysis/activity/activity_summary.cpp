#include "core/analysis/activity/activity_summary.h"

#include "core/analysis/activity/activity_schema.h"
#include "core/base/tr.h"
#include "core/privacy/small_groups.h"

namespace wayglass {

namespace {

QString describeActivityTest(const EntryInfo& result, int smallestGroup) {
    const ActivitySchema& schema = activitySchema;
    if (!wasModelTested(result))
        return result.inputs.contains("model") ? Tr::tr("These recordings have no labels to check it against.")
                                               : Tr::tr("The model learnt from one person, and could not be tested.");
    const QString sentence =
        result.inputs.contains("model")
            ? Tr::tr("It agrees with %1 of %2 labelled windows by %3 people, whom it may have learnt from.")
            : Tr::tr("With whole people held out, the activity was right for %1 of %2 labelled windows by %3 people.");
    return sentence.arg(percentText(result[schema.accuracy]), countText(result[schema.labelledWindows]),
                        headCountText(result[schema.peopleCount], smallestGroup));
}

} // namespace

QString summarizeActivity(const EntryInfo& result, int smallestGroup) {
    const ActivitySchema& schema = activitySchema;
    if (result[schema.activityCount] < 2)
        return Tr::tr(
            "There is nothing to learn from yet. Label stretches of at least two activities, and train again.");
    QStringList sentences;
    if (result.inputs.contains("apply") || result.inputs.contains("model"))
        sentences << Tr::tr("Episodes that the model found in \"%1\": %2.")
                         .arg(result.inputs.value("apply", result.inputs["data"]),
                              countText(result[schema.episodeCount]));
    sentences << describeActivityTest(result, smallestGroup);
    if (schema.paperAccuracy.isIn(result))
        sentences << Tr::tr("The published method reaches %1 on the same split.")
                         .arg(percentText(result[schema.paperAccuracy]));
    if (!result[schema.usesGyroscope])
        sentences << Tr::tr("Some recordings lack a gyroscope, so the model does without one.");
    if (!result[schema.usesGravity])
        sentences << Tr::tr("Some recordings lack gravity, so the model cannot tell how the phone is held.");
    if (result[schema.convertedUnits])
        sentences << Tr::tr("Readings in other units were converted to m/s² and rad/s.");
    if (const double slowest = result[schema.slowestRateHertz]; slowest < 0.8 * result[schema.rateHertz])
        sentences << Tr::tr("Recordings at %1 Hz lack detail that a model for %2 Hz looks for; train at their rate.")
                         .arg(slowest)
                         .arg(result[schema.rateHertz]);
    if (result[schema.shortRecordings] > 0)
        sentences << Tr::tr("Recordings left out as shorter than a window: %1.")
                         .arg(countText(result[schema.shortRecordings]));
    return sentences.join(' ');
}

} // namespace wayglass
