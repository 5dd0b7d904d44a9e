#include "widgets/views/ties/tie_charts.h"

#include "core/base/tr.h"
#include "core/views/ties/person_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/curves_chart.h"

namespace wayglass {

namespace {

std::shared_ptr<View> weeklyTrendChart(const ViewContext& context) {
    const auto& schema = tiesSchema.weeks;
    const Table& weeks = context.numbers()[schema];
    if (weeks.rowCount() == 0)
        throw Error(Tr::tr("This person was not observed."));
    const Clock clock(context.entry.info.zone);
    auto chart = std::make_shared<ChartView>();
    ChartView::Series own{Tr::tr("This person")};
    ChartView::Series typical{Tr::tr("Typical for the time observed"), Ink::Faint};
    for (Row row = 0; row < weeks.rowCount(); ++row) {
        own.points << QPointF(row, double(weeks[schema.accompanied][row]));
        typical.points << QPointF(row, weeks[schema.typical][row]);
        chart->categories << clock.format(weeks[schema.week][row], Tr::tr("d MMM"));
        chart->remarks << Tr::tr("Hours observed: %1").arg(qRound(weeks[schema.observedHours][row]));
    }
    chart->title = Tr::tr("Outings with a companion, by week");
    chart->subtitle = context.disclosure.person(leadingPerson(context.focus));
    chart->y.title = Tr::tr("With company");
    chart->add(own);
    chart->add(typical);
    return chart;
}

} // namespace

ViewType weeklyTrendView() {
    return {.id = "trend",
            .title = Tr::tr("Weeks"),
            .build = weeklyTrendChart,
            .people = 1,
            .derive = trendNumbers,
            .follows = followsPeople};
}

std::shared_ptr<View> pairSimilarityChart(const ViewContext& context) {
    ChartView::Series bars;
    for (const double similarity : context.numbers()[similarityMeasures.similarity])
        bars.points << QPointF(double(bars.points.size()), similarity);
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("How alike two people's days are");
    chart->subtitle = context.disclosure.person(leadingPerson(context.focus)) + ", " +
                      context.disclosure.person(partnerIn(context.focus));
    chart->isHorizontal = true;
    chart->categories = {Tr::tr("Routes (LCSS)"), Tr::tr("Shortest time distance"), Tr::tr("One-way distance"),
                         Tr::tr("Bounding rectangle")};
    chart->y = {Tr::tr("Mean daily similarity"), 1};
    chart->add(bars);
    return chart;
}

std::shared_ptr<View> precisionRecallChart(const ViewContext& context) {
    return methodCurvesChart(context, tieMethods(), Tr::tr("Ties against the known pairs"));
}

} // namespace wayglass
