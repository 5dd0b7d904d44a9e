#include "widgets/views/ties/campus_charts.h"

#include "core/base/tr.h"
#include "core/model/rows.h"
#include "widgets/charts/chart_view.h"
#include "widgets/views/ties/tie_result.h"

#include <QLocale>
#include <QRegularExpression>

namespace wayglass {

namespace {

struct Cohort {
    QString name;
    std::array<int, 4> byStatus{};

    int people() const { return std::accumulate(byStatus.begin(), byStatus.end(), 0); }

    double listedShare() const {
        return double(byStatus[int(Status::FewCompanions)] + byStatus[int(Status::Declining)]) / people();
    }

    void add(const Cohort& other) { std::ranges::transform(byStatus, other.byStatus, byStatus.begin(), std::plus()); }
};

/// The rest is never so small that the totals would give it away.
std::vector<Cohort> cohortsOf(const TieResult& result, const Column& grouping, const Disclosure& disclosure,
                              std::size_t most, int smallest) {
    std::vector<Cohort> all;
    for (Code code = 0; code < grouping.labels.size(); ++code)
        all.emplace_back(disclosure.label(grouping, code));
    Cohort rest{Tr::tr("All others")};
    for (Row person = 0; person < grouping.size(); ++person)
        ++(grouping.isMissing(person) ? rest : all[grouping.codes[person]]).byStatus[int(result.statusOf(person))];
    std::erase_if(all, [](const Cohort& cohort) { return cohort.people() == 0; });
    std::ranges::stable_sort(all, std::greater(), &Cohort::listedShare);
    std::vector<Cohort> shown;
    for (const Cohort& cohort : all) {
        if (shown.size() < most && cohort.people() >= smallest)
            shown.push_back(cohort);
        else
            rest.add(cohort);
    }
    for (; !shown.empty() && rest.people() > 0 && rest.people() < smallest; shown.pop_back())
        rest.add(shown.back());
    if (rest.people() >= std::max(smallest, 1))
        shown.push_back(rest);
    return shown;
}

} // namespace

QString usualCohortColumn(const EntryInfo& result) {
    const QStringList columns = rosterColumnsOf(result);
    for (const char* pattern : {"class|班", "dorm|hall|宿舍"})
        if (const QStringList found =
                columns.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
            !found.isEmpty())
            return found.first();
    return columns.value(0);
}

std::shared_ptr<View> cohortChart(const ViewContext& context, std::size_t mostCohorts) {
    const auto result = TieResult::of(context.library, context.entry.info);
    const QString column =
        context.focus.groupBy.isEmpty() ? usualCohortColumn(context.entry.info) : context.focus.groupBy;
    const std::vector<Cohort> cohorts = cohortsOf(*result, result->grouping({.groupBy = column}), context.disclosure,
                                                  mostCohorts, context.smallestGroup);
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Observed company by %1").arg(column);
    chart->subtitle = Tr::tr("Those with the largest share to check in with come first.");
    chart->note = context.withheldNote();
    chart->y = {Tr::tr("Per cent of people"), 100};
    chart->isHorizontal = chart->isStacked = true;
    chart->table.header = {column, Tr::tr("People")};
    for (const Cohort& cohort : cohorts) {
        chart->categories << cohort.name;
        chart->remarks << Tr::tr("People: %1").arg(countText(cohort.people()));
        chart->table.rows.push_back({cohort.name, countText(cohort.people())});
    }
    for (int status = 0; status < statusIds().size(); ++status) {
        ChartView::Series series{statusTitle(Status(status)), statusInk(Status(status))};
        chart->table.header << series.name;
        for (qsizetype row = 0; row < std::ssize(cohorts); ++row) {
            series.points << QPointF(double(row), 100.0 * cohorts[row].byStatus[status] / cohorts[row].people());
            chart->table.rows[row] << countText(cohorts[row].byStatus[status]);
        }
        chart->add(series);
    }
    return chart;
}

std::shared_ptr<View> campusWeeksChart(const ViewContext& context) {
    struct Week {
        qint64 people = 0;
        qint64 withCompany = 0;
        double outings = 0;
        double hours = 0;
    };

    const Table& table = context.entry.table("weeks");
    const std::vector<Instant>& starts = table["week"].integers;
    const std::vector<std::int64_t>& accompanied = table["accompanied"].integers;
    const std::vector<double>& hours = table["observed_hours"].reals;
    std::map<Instant, Week> weeks;
    for (Row row = 0; row < starts.size(); ++row) {
        Week& week = weeks[starts[row]];
        ++week.people;
        week.withCompany += accompanied[row] > 0;
        week.outings += double(accompanied[row]);
        week.hours += hours[row];
    }
    auto chart = std::make_shared<ChartView>();
    chart->title = Tr::tr("Company by week");
    chart->subtitle = Tr::tr("Outings with a regular companion, for every 100 hours in which people were observed.");
    chart->x.title = Tr::tr("Week from");
    chart->y.title = Tr::tr("Outings per 100 hours");
    chart->table.header = {chart->x.title, Tr::tr("People observed"), Tr::tr("Seen with a companion"), chart->y.title};
    const Clock clock(context.entry.info.zone);
    ChartView::Series series;
    for (const auto& [start, week] : weeks) {
        if (week.people < context.smallestGroup)
            chart->note = context.withheldNote();
        if (week.people < context.smallestGroup || week.hours <= 0)
            continue;
        const double rate = 100 * week.outings / week.hours;
        series.points << QPointF(double(chart->categories.size()), rate);
        chart->categories << clock.format(start, Tr::tr("d MMM"));
        chart->remarks << Tr::tr("People: %1").arg(countText(week.people));
        chart->table.rows.push_back({chart->categories.constLast(), countText(week.people), countText(week.withCompany),
                                     QLocale().toString(rate, 'f', 1)});
    }
    chart->add(series);
    return chart;
}

} // namespace wayglass
