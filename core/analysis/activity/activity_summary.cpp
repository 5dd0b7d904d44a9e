#include "core/analysis/activity/activity_summary.h"

#include "core/base/tr.h"

namespace wayglass {

namespace {

QString describeActivityTest(const EntryInfo& result) {
    const QJsonObject& facts = result.facts;
    if (!facts.contains("accuracy"))
        return result.inputs.contains("model") ? Tr::tr("These recordings have no labels to check it against.")
                                               : Tr::tr("The model learnt from one person, and could not be tested.");
    const QString sentence =
        result.inputs.contains("model")
            ? Tr::tr("It agrees with %1 of %2 labelled windows by %3 people, whom it may have learnt from.")
            : Tr::tr("With whole people held out, the activity was right for %1 of %2 labelled windows by %3 people.");
    return sentence.arg(percentText(facts["accuracy"].toDouble()), countText(result.count("labelled_windows")),
                        countText(result.count("people")));
}

} // namespace

QString summarizeActivity(const EntryInfo& result, int /*smallestGroup*/) {
    const QJsonObject& facts = result.facts;
    if (result.count("activities") < 2)
        return Tr::tr(
            "There is nothing to learn from yet. Label stretches of at least two activities, and train again.");
    QStringList sentences;
    if (result.inputs.contains("apply") || result.inputs.contains("model"))
        sentences << Tr::tr("Episodes that the model found in \"%1\": %2.")
                         .arg(result.inputs.value("apply", result.inputs["data"]), countText(result.count("episodes")));
    sentences << describeActivityTest(result);
    if (facts.contains("paper_accuracy"))
        sentences << Tr::tr("The published method reaches %1 on the same split.")
                         .arg(percentText(facts["paper_accuracy"].toDouble()));
    if (!facts["uses_gyroscope"].toBool())
        sentences << Tr::tr("Some recordings lack a gyroscope, so the model does without one.");
    if (!facts["uses_gravity"].toBool())
        sentences << Tr::tr("Some recordings lack gravity, so the model cannot tell how the phone is held.");
    if (facts["converted_units"].toBool())
        sentences << Tr::tr("Readings in other units were converted to m/s² and rad/s.");
    if (const double slowest = facts["slowest_rate"].toDouble(); slowest < 0.8 * facts["rate"].toDouble())
        sentences << Tr::tr("Recordings at %1 Hz lack detail that a model for %2 Hz looks for; train at their rate.")
                         .arg(slowest)
                         .arg(facts["rate"].toDouble());
    if (result.count("short_recordings") > 0)
        sentences << Tr::tr("Recordings left out as shorter than a window: %1.")
                         .arg(countText(result.count("short_recordings")));
    return sentences.join(' ');
}

} // namespace wayglass
