#include "widgets/views/activity/activity_charts.h"

#include "core/analysis/confusion_table.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/confusion_view.h"
#include "widgets/views/signal/activity_names.h"
#include "widgets/views/signal/shown_recording.h"
#include "widgets/views/signal/trace_painter.h"

#include <map>

namespace wayglass {

namespace {

/// A click on a cell shows its longest stretch.
Selector jumpToCell(const Table& stretches) {
    struct Longest {
        QString person;
        Instant start = 0;
        Instant end = 0;
    };

    std::map<std::pair<int, int>, Longest> longest;
    const std::vector<Code>& actual = stretches["actual"].codes;
    const std::vector<Code>& predicted = stretches["activity"].codes;
    const std::vector<Instant>& starts = stretches["start"].integers;
    const std::vector<Instant>& ends = stretches["end"].integers;
    for (Row row = 0; row < actual.size(); ++row)
        if (Longest& best = longest[{actual[row], predicted[row]}]; ends[row] - starts[row] > best.end - best.start)
            best = {stretches["person"].label(row), starts[row], ends[row]};
    return [longest](Focus& focus) {
        if (const auto found = focus.cell ? longest.find(*focus.cell) : longest.end(); found != longest.end())
            jumpTo(focus, found->second.person, found->second.start, found->second.end);
    };
}

} // namespace

std::shared_ptr<View> windowSpectrum(const ViewContext& context) {
    const ShownRecording shown(context);
    const PersonSignal& signal = *shown.signal;
    Focus focus = context.focus;
    if (!focus.stretch && focus.hasPeriod())
        focus.stretch = {focus.from, focus.to};
    const auto [first, end] = shown.window(focus);
    const std::size_t samples = (end - first) / 2 * 2;
    if (samples < 4)
        throw Error(Tr::tr("This recording is too short for a spectrum."));
    const double rate = signal.conditioning.rateHertz;
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Spectrum of filtered acceleration");
    chart->subtitle =
        shown.caption(context.disclosure, {stretchText(signal.timeAt(signal.filtered.positions[first]),
                                                       double(samples) / rate, Clock(shown.owner.data.zone))});
    chart->needsSubtitle = true;
    chart->x.title = Tr::tr("Frequency (Hz)");
    chart->y.title = Tr::tr("Amplitude (m/s²)");
    for (int axis = 0; axis < 3; ++axis) {
        ChartView::Series series{QString(QChar('x' + axis)), axisInks[axis]};
        for (const float amplitude : amplitudeSpectrum(signal.filtered.axes[axis].values().subspan(first, samples)))
            series.points << QPointF(double(series.points.size() + 1) * rate / double(samples), amplitude);
        chart->add(series);
    }
    return chart;
}

std::shared_ptr<View> activityConfusion(const ViewContext& context, bool showsCounts) {
    const auto [confusion, activities] = confusionIn(context.entry.table("confusion"));
    auto matrix = makeConfusionView(confusion, activities, Tr::tr("Windows: %1"), showsCounts);
    matrix->title = context.entry.info.inputs.contains("model") ? Tr::tr("Activities, by a kept model")
                                                                : Tr::tr("Activities, with whole people held out");
    matrix->subtitle = Tr::tr("Windows: %1").arg(countText(confusion.total()));
    makeCellsSelectable(*matrix, context.focus, jumpToCell(context.entry.table("stretches")));
    return matrix;
}

std::shared_ptr<View> accuracyByPerson(const ViewContext& context) {
    const Table& people = context.entry.table("people");
    const Column& accuracy = people["accuracy"];
    std::vector<Row> rows = rowsWhere(people, [&](Row row) { return !accuracy.isMissing(row); });
    std::ranges::sort(rows, {}, [&](Row row) {
        return std::pair(accuracy.number(row), context.disclosure.person(people["person"].label(row)));
    });
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Accuracy by person");
    chart->y = {Tr::tr("Windows that were right (%)"), 100};
    // Names fit beside a few bars only.
    chart->isHorizontal = rows.size() <= 12;
    chart->x.title = chart->isHorizontal ? QString() : Tr::tr("People, from the least accurate to the most");
    chart->isStacked = true;
    std::array<ChartView::Series, 2> series{{{{}, Ink::Accent}, {{}, Ink::Caution}}};
    for (const Row row : rows) {
        const QString id = people["person"].label(row);
        const QString name = context.disclosure.person(id);
        series[context.focus.people.contains(id) ? 1 : 0].points
            << QPointF(double(chart->categories.size()), 100 * accuracy.number(row));
        const bool isNamed = chart->isHorizontal && !name.isEmpty();
        chart->categories << (isNamed ? name : QString::number(chart->categories.size() + 1));
        chart->remarks << (isNamed ? QString() : name);
    }
    chart->add(series[0]);
    chart->add(series[1]);
    return chart;
}

std::shared_ptr<View> activityMethods(const ViewContext& context) {
    const Table& scores = context.entry.table("scores");
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Methods on the same split");
    chart->y = {"%", 100};
    chart->categories = {Tr::tr("Accuracy"), Tr::tr("Mean F1")};
    for (Row row = 0; row < scores.rowCount(); ++row) {
        const bool isPaper = scores["method"].label(row) == "paper";
        chart->add({isPaper ? Tr::tr("As published") : Tr::tr("With context"),
                    isPaper ? Ink::Faint : Ink::Accent,
                    {{0, 100 * scores["accuracy"].number(row)}, {1, 100 * scores["macro_f1"].number(row)}}});
    }
    return chart;
}

} // namespace wayglass
