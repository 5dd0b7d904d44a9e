#include "widgets/views/activity/activity_charts.h"

#include "core/base/tr.h"
#include "core/views/activity/people_numbers.h"
#include "core/views/activity/review_numbers.h"
#include "core/views/activity/tested_stretches.h"
#include "core/views/signal/shown_recording.h"
#include "core/views/signal/signal_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/confusion_view.h"
#include "widgets/views/signal/activity_names.h"
#include "widgets/views/signal/trace_painter.h"

namespace wayglass {

namespace {

/// A click on a cell shows its longest stretch.
Selector jumpToCell(const Table& longest, const QStringList& activities) {
    return [longest, activities](Focus& focus) {
        const auto chosen = chosenCell(focus, activities.size());
        const SampleClasses classes(longest[longestStretches.actual], longest[longestStretches.activity], activities);
        for (Row row = 0; chosen && row < longest.rowCount(); ++row)
            if (classes.cellOf(row) == chosen)
                reviewStretch(focus, longest, row);
    };
}

} // namespace

QString describePeopleAndTimes(const ViewContext& context) {
    Selection followed = context.focus;
    followed.area.clear();
    return context.describe(followed);
}

std::shared_ptr<View> windowSpectrum(const ViewContext& context) {
    const auto& schema = windowAmplitudes;
    const Table& window = context.numbers()[schema];
    const std::vector<double>& hertz = window[schema.hertz];
    const ShownRecording shown(context);
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Spectrum of filtered acceleration");
    chart->subtitle =
        joinedCaption({context.disclosure.person(shown.owner.person),
                       stretchText(window[schema.start].front(), 1 / hertz.front(), Clock(shown.owner.data.zone)),
                       remarkOnUnrecordedTimes(context.focus, shown.selectedTime.has_value())});
    chart->needsSubtitle = true;
    chart->x.title = Tr::tr("Frequency (Hz)");
    chart->y.title = Tr::tr("Amplitude (m/s²)");
    for (int axis = 0; axis < 3; ++axis) {
        ChartView::Series series{QString(QChar('x' + axis)), axisInks[axis]};
        for (const double amplitude : window[schema.axes[axis]])
            series.points << QPointF(hertz[series.points.size()], amplitude);
        chart->add(series);
    }
    return chart;
}

std::shared_ptr<View> activityConfusion(const ViewContext& context, bool showsCounts) {
    const auto& schema = activitySchema.confusion;
    const QStringList activities = testedActivities(context.entry);
    const ConfusionCells cells = schema.cellsIn(context.numbers()[schema], activities);
    auto matrix = makeConfusionView(cells, activities, Tr::tr("Windows: %1"), showsCounts);
    matrix->title = context.entry.info.inputs.contains("model") ? Tr::tr("Activities, by a kept model")
                                                                : Tr::tr("Activities, with whole people held out");
    matrix->subtitle =
        joinedCaption({describePeopleAndTimes(context), Tr::tr("Windows: %1").arg(countText(cells.confusion.total()))});
    makeCellsSelectable(*matrix, context.focus, jumpToCell(context.numbers()[longestStretches], activities));
    return matrix;
}

std::shared_ptr<View> accuracyByPerson(const ViewContext& context) {
    const auto& schema = personAccuracy;
    const Table& people = context.numbers()[schema];
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Accuracy by person");
    chart->y = {Tr::tr("Windows that were right (%)"), 100};
    // Names fit beside a few bars only.
    chart->isHorizontal = people.rowCount() <= 12;
    chart->x.title = chart->isHorizontal ? QString() : Tr::tr("People, from the least accurate to the most");
    chart->isStacked = true;
    std::array<ChartView::Series, 2> series{{{{}, Ink::Accent}, {{}, Ink::Caution}}};
    for (Row row = 0; row < people.rowCount(); ++row) {
        const QString name = context.disclosure.person(people[schema.person].label(row));
        series[people[schema.isSelected][row]].points << QPointF(row, 100 * people[schema.accuracy][row]);
        const bool isNamed = chart->isHorizontal && !name.isEmpty();
        chart->categories << (isNamed ? name : QString::number(chart->categories.size() + 1));
        chart->remarks << (isNamed ? QString() : name);
    }
    chart->add(series[0]);
    chart->add(series[1]);
    return chart;
}

std::shared_ptr<View> activityMethodsChart(const ViewContext& context) {
    const auto& schema = activitySchema.scores;
    const Table& scores = context.numbers()[schema];
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Methods on the same split");
    chart->y = {"%", 100};
    chart->categories = {Tr::tr("Accuracy"), Tr::tr("Mean F1")};
    for (Row row = 0; row < scores.rowCount(); ++row) {
        const ActivityMethod method = scores[schema.method][row];
        chart->add({activityMethods()[int(method)].title,
                    method == ActivityMethod::Paper ? Ink::Faint : Ink::Accent,
                    {{0, 100 * scores[schema.accuracy][row]}, {1, 100 * scores[schema.macroF1][row]}}});
    }
    return chart;
}

} // namespace wayglass
