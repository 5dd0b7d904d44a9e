#include "core/tasks/analysis_task.h"
#include "core/tasks/care_task.h"
#include "core/tasks/import_task.h"
#include "core/tasks/migration.h"
#include "tests/support/documents.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"
#include "widgets/catalogue/registry.h"
#include "widgets/figure/figure.h"

#include <QImage>

#include <gmock/gmock.h>

namespace wayglass {

namespace {

/// Whether a picture holds anything in a strong colour, above where its legend may be.
bool hasData(const QImage& image, bool hasLegend = true) {
    for (int y = 0; y < image.height() * (hasLegend ? 0.8 : 1); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixelColor(x, y).hsvSaturation() > 120)
                return true;
    return false;
}

void expectEveryViewToExport(const std::shared_ptr<Project>& project) {
    const Table ties = project->load("ties").table("ties");
    for (const EntryInfo& info : project->entries()) {
        for (const ViewType& type : viewsOf(info)) {
            SCOPED_TRACE((info.name + '/' + type.id).toStdString());
            QStringList people{ties["a"].label(0), ties["b"].label(0)};
            if (info.name == "link" || info.name == "check-in-app")
                people = {project->load("link", {}, "matches").records()["a"].label(0)};
            if (info.name == "commutes" || info.inputs.value("data") == "commutes")
                people = project->labels(project->info("commutes"), ColumnType::Person);
            const Focus focus{{people.mid(0, std::max(type.people, 0))}};
            const Figure figure{.view = viewOf(project, info.name, type.id, focus), .dpi = 100};
            const QByteArray svg = encodeFigure(figure, "svg");
            const QByteArray pdf = encodeFigure(figure, "pdf");
            EXPECT_TRUE(svgText(svg).contains(figure.view->title));
            EXPECT_TRUE(pdfText(pdf).contains(figure.view->title));
            EXPECT_FALSE(svg.contains("<image") || pdf.contains("/Subtype /Image"));
            EXPECT_FALSE(svgText(svg).contains("S2400") || pdfText(pdf).contains("S2400"));
            const QImage image = QImage::fromData(encodeFigure(figure, "png"));
            EXPECT_EQ(image.size(), QSize(709, 472));
            EXPECT_TRUE(hasData(image, !figure.view->legend.empty()) || info.type == "map");
        }
    }
}

} // namespace

TEST(Figures, EveryViewOfTheSampleExportsAsVectorsAndText) {
    const Scratch scratch;
    expectEveryViewToExport(scratch.sample());
}

TEST(Figures, EveryViewOfAFormatVersion1ProjectExports) {
    const Scratch scratch;
    expectEveryViewToExport(openProject(scratch.write("p", contentOf(WAYGLASS_TEST_FILES "/format-1.wayglass"))));
}

TEST(Figures, EveryTableAndViewOfAFormatVersion2ProjectFitsItsSchema) {
    const Scratch scratch;
    const auto project =
        openProject(scratch.write("p", contentOf(WAYGLASS_TEST_FILES "/format-2-every-analysis.wayglass")));
    const Library library(project);
    for (const EntryInfo& info : library.entries()) {
        SCOPED_TRACE(info.name.toStdString());
        for (const TableType& type : tablesOf(info))
            EXPECT_EQ(errorOf([&] { listRows(library, info, type, {}, {}); }), "");
        for (const ViewType& type : viewsOf(info))
            EXPECT_THAT(type.people > 0 ? "" : errorOf([&] { viewOf(project, info.name, type.id); }),
                        testing::AnyOf("", testing::HasSubstr("import a list of its access points")));
    }
}

TEST(Figures, NamesFromTheDataStayText) {
    const Scratch scratch;
    const auto project = scratch.sample();
    importFiles(*project, {findSources({scratch.write("a.csv", "ap,lat,lon\n<b>图书馆</b>&amp;,30,104\n")}), "<i>&"},
                {});
    const Figure map{viewOf(project, "<i>&", "map")};
    EXPECT_TRUE(svgText(encodeFigure(map, "svg")).contains("<b>图书馆</b>&amp;"));
    EXPECT_TRUE(pdfText(encodeFigure(map, "pdf")).contains("图书馆"));

    QByteArray roster = "student,class\n";
    for (int student = 10; student < 30; ++student)
        roster += "S240000" + QByteArray::number(student) + ",<u>A</u>\n";
    importFiles(*project, {findSources({scratch.write("b.csv", roster)}), "classes"}, {});
    runAnalysis(*project, {"ties", "ties", {{"data", "wifi"}, {"roster", "classes"}}}, {});
    changeCare(*project, [](Care& care) { care.smallestGroup = 1; }, {});
    Focus byClass;
    byClass.page.set(groupByKey, "class");
    EXPECT_TRUE(svgText(encodeFigure({viewOf(project, "ties", "statuses", byClass)}, "svg")).contains("<u>A</u>"));
}

TEST(Figures, AnExportWithholdsRoutesOfFewPeople) {
    const Scratch scratch;
    const auto project = scratch.sample({.students = 9, .days = 5});
    runAnalysis(*project, {"routes", "routes", {{"data", "wifi"}, {"places", "access-points"}}, {{"min-people", 2}}},
                {});
    EXPECT_TRUE(hasData(renderFigure({viewOf(project, "routes", "map", {}, false)})));
    const Figure exported{viewOf(project, "routes", "map")};
    EXPECT_FALSE(hasData(renderFigure(exported)));
    EXPECT_TRUE(exported.view->note.contains("fewer than 10 people"));
}

} // namespace wayglass
