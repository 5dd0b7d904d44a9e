#include "core/tasks/care_task.h"
#include "core/tasks/import_task.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"
#include "widgets/charts/matrix_view.h"
#include "widgets/figure/figure.h"
#include "widgets/views/explore/calendar_step.h"
#include "widgets/views/explore/explore_map.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

std::string legendOf(const ViewPtr& view) {
    QStringList texts;
    std::ranges::transform(view->legend, std::back_inserter(texts), &LegendEntry::text);
    return texts.join('|').toStdString();
}

/// Two people who each stay, ride east at 35 km/h, and stay again.
QByteArray commutes() {
    QByteArray text = "person,time,lat,lon,mode\n";
    for (int person = 0; person < 2; ++person)
        for (int minute = 0; minute < 90; ++minute)
            text += QString("p%1,%2,%3,%4,%5\n")
                        .arg(person)
                        .arg(1'725'264'000 + 60 * minute)
                        .arg(30 + 0.02 * person)
                        .arg(104 + 0.006 * std::clamp(minute - 30, 0, 20))
                        .arg(minute > 30 && minute < 50 ? "bus" : "")
                        .toUtf8();
    return text;
}

QString tooltipAt(const View& view, LatLon position) {
    const Canvas canvas{{0, 0, 800, 500}, view.fitted(view.extent, {800, 500})};
    return view.hit(mapToScreen(canvas, toMercator(position)), canvas).tooltip;
}

} // namespace

TEST(ExploreViews, EveryLayerAndColouringDrawsSomethingOfItsOwn) {
    const Scratch scratch;
    const auto project = scratch.projectWith(commutes());
    importFiles(*project, {findSources({scratch.write("r.csv", "student,class\np0,A\np1,B\nx,A\ny,B\n")}), "roster"},
                {});
    changeCare(*project, [](Care& care) { care.showsColumn["class"] = true; }, {});
    std::vector<QImage> pictures;
    const auto expectNew = [&](const Focus& focus, const char* legend) {
        const ViewPtr view = viewOf(project, "data", "map", focus);
        const QImage picture = renderView(*view, {{0, 0, 400, 300}, view->fitted(view->extent, {400, 300})});
        EXPECT_FALSE(std::ranges::contains(pictures, picture)) << legend;
        EXPECT_THAT(legendOf(view), testing::HasSubstr(legend));
        pictures.push_back(picture);
    };
    for (int layer = 0; const char* legend : {"Density", "Tracks", "Records", "flows", "Stays", "Time spent"})
        expectNew({.layers = bitOf(Layer(layer++))}, legend);
    for (const auto& [colour, legend] :
         {std::pair{"speed", "20–50 km/h"}, {"mode", "bus|Other"}, {"hour", "08:00–12:00"}, {"roster/class", "A|B"}})
        expectNew({.colourBy = colour}, legend);
    EXPECT_THAT(legendOf(viewOf(project, "data", "map", {.colourBy = "person"})),
                testing::HasSubstr(Disclosure(*project).person("p1").toStdString()));
}

TEST(ExploreViews, AFixSaysWhoWhenAndHowFast) {
    const Scratch scratch;
    const auto project = scratch.projectWith(commutes());
    EXPECT_EQ(tooltipAt(*viewOf(project, "data", "map", {.colourBy = "mode"}), {30.02, 104.06}),
              Disclosure(*project).person("p1") +
                  "\nMon 2 September 2024, 08:40:00\n30.0200° N, 104.0600° E\n35 km/h\nbus");
}

TEST(ExploreViews, FewTracksExportAsVectors) {
    const Scratch scratch;
    const QByteArray svg = encodeFigure({viewOf(scratch.projectWith(commutes()), "data", "map")}, "svg");
    EXPECT_TRUE(svg.contains("<polyline") && !svg.contains("<image"));
}

TEST(ExploreViews, TheDiaryFollowsTheWallClockThroughAChange) {
    // From 01:00 to 04:00 on the night that skips 02:00 to 03:00.
    const Scratch scratch;
    const ViewPtr diary = viewOf(
        scratch.projectWith("user,ap,start,end\na,Hall,2024-03-31 01:00,2024-03-31 04:00\n", {.zone = "Europe/Zurich"}),
        "data", "diary", {{{"a"}}});
    const auto at = [&](double hour) {
        return diary->hit({76 + hour * 30, 10}, {{0, 0, 76 + 24 * 30 + wideGap, 100}}).tooltip;
    };
    EXPECT_TRUE(at(1.5).startsWith("Hall") && at(3.5).endsWith("2.0 h"));
    EXPECT_TRUE(at(0.5).isEmpty() && at(2.5).isEmpty() && at(4.5).isEmpty());
}

TEST(ExploreViews, TheTimelinesDaysAreTheCalendars) {
    const Clock zurich("Europe/Zurich");
    const Instant noon = 1'730'026'800 * microsPerSecond;
    const CalendarStep day(secondsPerDay);
    EXPECT_EQ(day.next(day.floor(noon, zurich), zurich) - day.floor(noon, zurich),
              25 * secondsPerHour * microsPerSecond);
    EXPECT_EQ(zurich.iso(CalendarStep(secondsPerWeek).floor(noon, zurich)), "2024-10-21T00:00:00+02:00");
    const CalendarStep month(20 * secondsPerDay);
    EXPECT_EQ(zurich.iso(month.next(month.floor(noon, zurich), zurich)), "2024-11-01T00:00:00+01:00");
}

TEST(ExploreViews, ExportsWithholdWhatFewPeopleDid) {
    QByteArray log = "user,ap,start,duration\n0,Clinic,2024-09-02 10:00,1800\n";
    for (int person = 0; person < 12; ++person)
        log += QByteArray::number(person) + ",Hall,2024-09-02 08:00,7000\n";
    const Scratch scratch;
    const auto project = scratch.projectWith(log);
    importFiles(*project, {findSources({scratch.write("a.csv", "ap,lat,lon\nHall,30,104\nClinic,30,104.01\n")}), "aps"},
                {});
    for (const bool isExport : {false, true}) {
        const ViewPtr map = viewOf(project, "data", "map", {}, isExport);
        EXPECT_EQ(tooltipAt(*map, {30, 104.01}).isEmpty(), isExport);
        EXPECT_TRUE(tooltipAt(*map, {30, 104}).contains("12 visits by 12 people"));
        EXPECT_EQ(dynamic_cast<const MatrixView&>(*viewOf(project, "data", "occupancy", {}, isExport))
                      .rows.contains("Clinic"),
                  !isExport);
    }
}

TEST(ExploreViews, WalksFollowTheMapsPathsAndSaySo) {
    const Scratch scratch;
    const auto project = scratch.sample();
    for (const char* name : {"wifi", "routes"})
        EXPECT_TRUE(viewOf(project, name, "map")->note.contains("is inferred"));
    project->remove("campus-map");
    for (const char* name : {"wifi", "routes"})
        EXPECT_FALSE(viewOf(project, name, "map")->note.contains("is inferred"));
}

} // namespace wayglass
