#include "widgets/views/ties/campus_charts.h"

#include "core/base/tr.h"
#include "core/views/ties/campus_numbers.h"
#include "widgets/charts/chart_view.h"
#include "widgets/views/ties/tie_style.h"

#include <QLocale>
#include <map>

namespace wayglass {

namespace {

/// These charts follow only the selection of people.
QString withSelectedPeople(const QString& subtitle, const ViewContext& context) {
    const QString people = context.describe({context.focus.people});
    return people.isEmpty() || subtitle.isEmpty() ? people + subtitle : people + " · " + subtitle;
}

/// Adds a bar's part and a table's column. A count that is missing has neither.
void addShares(ChartView& chart, const LegendEntry& part, const std::vector<CrowdCounts>& cohorts,
               const std::function<std::optional<std::int64_t>(const CrowdCounts&)>& countOf) {
    ChartView::Series series{part.text, part.ink};
    chart.table.header << part.text;
    for (qsizetype row = 0; row < std::ssize(cohorts); ++row) {
        const std::optional<std::int64_t> count = countOf(cohorts[row]);
        if (count)
            series.points << QPointF(double(row), 100 * double(*count) / double(cohorts[row].people));
        chart.table.rows[row] << (count ? countText(*count) : QString("–"));
    }
    chart.add(series);
}

QString describeCohortOrder(const ViewContext& context, bool isPooled) {
    if (!areCountsWithheld(context, context.numbers()))
        return Tr::tr("Those with the largest share to check in with come first.");
    return isPooled ? Tr::tr("The counts are too small to compare these groups.")
                    : Tr::tr("Groups whose counts are too small are among the others.");
}

std::shared_ptr<View> leadingCohortChart(const ViewContext& context, std::size_t mostCohorts) {
    const std::vector<CrowdCounts> cohorts = leadingCohorts(context, context.numbers(), mostCohorts);
    const QString column = cohortColumn(context.entry.info, context.focus);
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Observed company by %1").arg(column);
    const bool isPooled = cohorts.size() == 1 && cohorts.front().group == noCode;
    const QString rest = isPooled ? Tr::tr("All together") : Tr::tr("All others");
    chart->subtitle = withSelectedPeople(describeCohortOrder(context, isPooled), context);
    chart->y = {Tr::tr("Per cent of people"), 100};
    chart->isHorizontal = true;
    chart->isStacked = true;
    chart->table.header = {column, Tr::tr("People")};
    const Column& groups = context.numbers()[cohortTables.sizes.group];
    for (const CrowdCounts& cohort : cohorts) {
        const QString name = cohort.group == noCode ? rest : context.disclosure.label(groups, cohort.group);
        chart->categories << name;
        chart->remarks << Tr::tr("People: %1").arg(countText(cohort.people));
        chart->table.rows.push_back({name, countText(cohort.people)});
    }
    for (int status = 0; status < statusIds().size(); ++status)
        addShares(*chart, {statusInk(Status(status)), statusTitle(Status(status))}, cohorts,
                  [&](const CrowdCounts& cohort) { return cohort.byStatus[status]; });
    if (std::ranges::any_of(cohorts, &CrowdCounts::withheld))
        addShares(*chart, withheldStatus(), cohorts, &CrowdCounts::withheld);
    return chart;
}

} // namespace

std::shared_ptr<View> statusChart(const ViewContext& context) {
    if (!context.focus.page[groupByKey].isEmpty())
        return leadingCohortChart(context, 4);
    const Table& counts = context.numbers()[statusCounts];
    std::map<Status, double> people;
    for (Row row = 0; row < counts.rowCount(); ++row)
        people[counts[statusCounts.status][row]] = double(counts[statusCounts.people][row]);

    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("People by observed company");
    chart->subtitle = withSelectedPeople({}, context);
    chart->y.title = Tr::tr("People");
    chart->isHorizontal = true;
    chart->isStacked = true;
    for (int index = 0; index < statusIds().size(); ++index) {
        const auto status = Status(index);
        const bool isShown = people.contains(status);
        chart->categories << (isShown ? statusTitle(status) : Tr::tr("%1 (withheld)").arg(statusTitle(status)));
        if (isShown)
            chart->add({{}, statusInk(status), {{double(index), people[status]}}});
    }
    return chart;
}

std::shared_ptr<View> cohortChart(const ViewContext& context) {
    return leadingCohortChart(context, 7);
}

std::shared_ptr<View> campusWeeksChart(const ViewContext& context) {
    const Table& company = context.numbers()[weeklyCompany];
    QMap<Instant, QString> withCompany;
    for (Row row = 0; row < company.rowCount(); ++row)
        if (company[weeklyCompany.hadCompany][row] != 0)
            withCompany[company[weeklyCompany.week][row]] = countText(company[weeklyCompany.people][row]);

    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Company by week");
    chart->subtitle = withSelectedPeople(
        Tr::tr("Outings with a regular companion, for every 100 hours in which people were observed."), context);
    chart->x.title = Tr::tr("Week from");
    chart->y.title = Tr::tr("Outings per 100 hours");
    chart->table.header = {chart->x.title, Tr::tr("People observed"), Tr::tr("Seen with a companion"), chart->y.title};
    const Table& weeks = context.numbers()[campusWeeks];
    const Clock clock(context.entry.info.zone);
    ChartView::Series series;
    for (Row row = 0; row < weeks.rowCount(); ++row) {
        const Instant start = weeks[campusWeeks.week][row];
        const double rate = weeks[campusWeeks.outingsPer100Hours][row];
        const QString people = countText(weeks[campusWeeks.people][row]);
        series.points << QPointF(row, rate);
        chart->categories << clock.format(start, Tr::tr("d MMM"));
        chart->remarks << Tr::tr("People: %1").arg(people);
        chart->table.rows.push_back(
            {chart->categories.constLast(), people, withCompany.value(start, "–"), QLocale().toString(rate, 'f', 1)});
    }
    chart->add(series);
    return chart;
}

} // namespace wayglass
