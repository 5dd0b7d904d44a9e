#include "widgets/views/ties/tie_charts.h"

#include "core/analysis/ties/pair_similarity.h"
#include "core/base/tr.h"
#include "core/model/rows.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/curves_chart.h"
#include "widgets/views/ties/campus_charts.h"
#include "widgets/views/ties/tie_result.h"

namespace wayglass {

std::shared_ptr<View> statusChart(const ViewContext& context) {
    if (!context.focus.groupBy.isEmpty())
        return cohortChart(context, 4);
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("People by observed company");
    chart->y.title = Tr::tr("People");
    chart->isHorizontal = chart->isStacked = true;
    for (int status = 0; status < statusIds().size(); ++status) {
        chart->categories << statusTitle(Status(status));
        chart->add({{},
                    statusInk(Status(status)),
                    {{double(status), context.entry.info.facts[statusIds()[status]].toDouble()}}});
    }
    return chart;
}

std::shared_ptr<View> weeklyTrendChart(const ViewContext& context) {
    const auto result = TieResult::of(context.library, context.entry.info);
    const Table& weeks = context.entry.table("weeks");
    const Clock clock(context.entry.info.zone);
    auto chart = std::make_shared<ChartView>();
    ChartView::Series own{Tr::tr("This person")};
    ChartView::Series typical{Tr::tr("Typical for the time observed"), Ink::Faint};
    for (const Row row : result->rowsOf("weeks", context.focus.people.first())) {
        own.points << QPointF(double(chart->categories.size()), weeks["accompanied"].number(row));
        typical.points << QPointF(double(chart->categories.size()), weeks["typical"].reals[row]);
        chart->categories << clock.format(weeks["week"].integers[row], Tr::tr("d MMM"));
        chart->remarks << Tr::tr("Hours observed: %1").arg(qRound(weeks["observed_hours"].reals[row]));
    }
    if (chart->categories.isEmpty())
        throw Error(Tr::tr("This person was not observed."));
    chart->title = Tr::tr("Outings with a companion, by week");
    chart->subtitle = context.disclosure.person(context.focus.people.first());
    chart->y.title = Tr::tr("With company");
    chart->add(own);
    chart->add(typical);
    return chart;
}

std::shared_ptr<View> pairSimilarityChart(const ViewContext& context) {
    const auto result = TieResult::of(context.library, context.entry.info);
    const Table& visits = context.entry.table("visits");
    const Table& places = context.entry.table("places");
    const Clock clock(context.entry.info.zone);
    std::vector<LatLon> positions(visits["place"].labels.size());
    const std::vector<Code> siteOfPlace = places["place"].codesAmong(visits["place"].labels);
    for (Row row = 0; row < places.rowCount(); ++row)
        positions.at(siteOfPlace[places["place"].codes[row]]) = Positions(places)[row];

    const Instant midnight = dayOf(clock.toWallTime(std::ranges::min(visits["start"].integers))) * microsPerDay;
    const auto wallSecond = [&](const char* column, Row row) {
        return Second((clock.toWallTime(visits[column].integers[row]) - midnight) / microsPerSecond);
    };
    std::array<std::vector<Visit>, 2> days;
    QStringList names;
    for (int person = 0; person < 2; ++person) {
        names << context.disclosure.person(context.focus.people[person]);
        for (const Row row : result->rowsOf("visits", context.focus.people[person]))
            days[person].emplace_back(wallSecond("start", row), wallSecond("end", row), visits["place"].codes[row]);
    }
    const PairSimilarity similarity =
        comparePair(days[0], days[1], positions, Second(context.entry.info.parameters["tolerance"].toDouble() * 60));
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("How alike two people's days are");
    chart->subtitle = names.join(", ");
    chart->isHorizontal = true;
    chart->categories = {Tr::tr("Routes (LCSS)"), Tr::tr("Shortest time distance"), Tr::tr("One-way distance"),
                         Tr::tr("Bounding rectangle")};
    chart->y = {Tr::tr("Mean daily similarity"), 1};
    chart->add({.points = {{0, similarity.lcss},
                           {1, similarity.shortestTime},
                           {2, similarity.oneWay},
                           {3, similarity.boundingRectangle}}});
    return chart;
}

std::shared_ptr<View> precisionRecallChart(const ViewContext& context) {
    return methodCurvesChart(context, tieMethods(), Tr::tr("Ties against the known pairs"));
}

} // namespace wayglass
