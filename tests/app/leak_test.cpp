#include "core/privacy/disclosure.h"
#include "core/store/project.h"
#include "tests/app/program.h"
#include "tests/app/window_steps.h"
#include "tests/support/documents.h"
#include "tests/support/pictures.h"
#include "widgets/common/view_surface.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonArray>
#include <QSettings>
#include <QTableView>

namespace wayglass {

namespace {

/// What a reader, or a search of the bytes, would find in a file.
QString readableIn(const QString& path) {
    const QByteArray bytes = contentOf(path);
    QString text = QString::fromUtf8(bytes);
    if (path.endsWith(".pdf"))
        text += pdfText(bytes);
    if (path.endsWith(".png"))
        text += QImage::fromData(bytes).text();
    if (path.endsWith(".xlsx"))
        text += QString::fromStdString(
            csvOf(readFiles({path}, {.kind = Kind::Roster, .columns = {{"id", "1"}}}).records()));
    return text;
}

/// The simulated campus, whose roster has names, and classes whose names could be taken for formulas or markup.
std::shared_ptr<Project> campusWithNames(const Scratch& scratch) {
    auto project = scratch.campus({.students = 60, .days = 14});
    project->remove("roster");
    QByteArray roster = "student,name,class\n";
    const QByteArrayList classes{"=1+1", "<b>x</b>", R"("a&b""")"};
    for (int student = 1; student <= 60; ++student)
        roster += QString::asprintf("S24%06d,Realname %d,", student, student).toUtf8() + classes[student % 3] + '\n';
    scratch.write("named.csv", roster);
    EXPECT_EQ(wayglass(scratch, "import campus.wayglass named.csv --name roster").status, 0);
    EXPECT_EQ(wayglass(scratch, "campus campus.wayglass --data wifi --places aps --roster roster").status, 0);
    return project;
}

} // namespace

TEST(Leaks, NoIdNameOrAddressIsInAnyOutputSettingOrTemporaryFile) {
    const Scratch scratch;
    const Scratch outputs;
    const auto project = campusWithNames(scratch);
    QString said;
    const auto run = [&](const QString& arguments) {
        const Outcome outcome =
            wayglass(scratch, arguments, {"TMPDIR=" + outputs.path(""), "XDG_CACHE_HOME=" + outputs.path("")});
        EXPECT_EQ(outcome.status, 0) << arguments.toStdString() << outcome.error;
        said += QString::fromStdString(outcome.out + outcome.error);
        return outcome.json();
    };
    run("pin campus.wayglass wifi/diary --person S24000003");
    run("review campus.wayglass campus-ties --person S24000003 --decide contacted --note \"Realname 3\"");
    run("report campus.wayglass --out " + outputs.path("report.pdf"));
    run("report campus.wayglass --person S24000003 --out " + outputs.path("sheet.pdf"));
    run("table campus.wayglass campus-ties/people --out " + outputs.path("people.xlsx"));
    run("table campus.wayglass campus-ties/ties --out " + outputs.path("ties.graphml"));
    const QJsonDocument info = run("info campus.wayglass");
    for (int number = 0;
         const QJsonValue entry : info["data_sets"].toArray() + info["results"][0] + info["results"][1]) {
        const QString name = entry["name"].toString();
        for (const QString& table : entry["tables"].toObject().keys())
            run(QString("table campus.wayglass %1/%2").arg(name, table));
        const QString people = entry["people"].toInt() > 0 ? "--person S24000003 --person S24000004" : "";
        for (const QJsonValue view : entry["views"].toArray()) {
            const QString file =
                outputs.path(QString::number(number) + QStringList{".pdf", ".svg", ".png"}[number % 3]);
            run(QString("figure campus.wayglass %1/%2 %3 --out %4").arg(name, view.toString(), people, file));
            ++number;
        }
    }
    {
        WindowDriver driver(project->path());
        driver.openPage("Social ties");
        driver.clickTab("People");
        WindowDriver::clickRow(driver.visible<QTableView>("People"), 0);
        said += driver.visibleText();
        driver.window.close();
    }
    QSettings().sync();
    for (const QString& folder : {outputs.path(""), qEnvironmentVariable("XDG_CONFIG_HOME")})
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
            said += readableIn(files.next());

    const QRegularExpression real("S24\\d{6}|Realname|([0-9a-f]{2}:){5}");
    EXPECT_EQ(real.match(said).captured().toStdString(), "");
    EXPECT_TRUE(said.contains(Disclosure(*project).person("S24000003")));
    EXPECT_TRUE(QString::fromStdString(wayglass(scratch, "review campus.wayglass campus-ties --reveal").out +
                                       wayglass(scratch, "table campus.wayglass roster --reveal").out)
                    .contains(real));
}

TEST(Leaks, OddNamesStayTextInFiguresReportsAndSpreadsheets) {
    const Scratch scratch;
    const auto project = campusWithNames(scratch);
    for (const char* command :
         {"rules campus.wayglass --smallest-group 1", "figure campus.wayglass campus-ties/cohorts --out a.svg",
          "figure campus.wayglass campus-ties/cohorts --out a.pdf",
          "report campus.wayglass --paper letter --title 校园报告 --out b.pdf",
          "table campus.wayglass roster --out a.xlsx"})
        ASSERT_EQ(wayglass(scratch, command).status, 0) << command;
    WindowDriver driver(project->path());
    ViewSurface* chart = driver.surface("cohorts");
    QString tooltips;
    for (int y = 0; y < chart->height(); y += 5)
        tooltips += chart->view()->hit(QPointF(chart->width() / 2.0, y), chart->canvas()).tooltip;
    for (const QString& text : {svgText(contentOf(scratch.path("a.svg"))), readableIn(scratch.path("a.pdf")),
                                readableIn(scratch.path("b.pdf")), tooltips})
        for (const char* name : {"=1+1", "<b>x</b>", "a&b\""})
            EXPECT_TRUE(text.contains(name)) << name;
    EXPECT_TRUE(readableIn(scratch.path("b.pdf")).contains("校园报告"));
    EXPECT_TRUE(contentOf(scratch.path("b.pdf")).contains("/MediaBox [0 0 612.000000 792.000000]"));
    EXPECT_TRUE(readFiles({scratch.path("a.xlsx")}).records()["class"].labels.contains("=1+1"));
    EXPECT_THAT(wayglass(scratch, "table campus.wayglass roster").out, testing::HasSubstr(",'=1+1"));
}

TEST(Leaks, AnHourWithFewPeopleIsInNoCountOverTime) {
    const Scratch scratch;
    QByteArray log = "user,ap,start,end\n";
    for (int student = 1; student <= 12; ++student) {
        const QByteArray id = 's' + QByteArray::number(student);
        log += id + ",Library,2024-09-02 09:00,2024-09-02 11:00\n";
        if (student <= 3)
            log += id + ",Library,2024-09-03 21:00,2024-09-03 23:00\n";
    }
    scratch.write("log.csv", log);
    ASSERT_EQ(wayglass(scratch, "import p log.csv --name log").status, 0);
    for (const auto& [view, busyHour, quietHour] :
         {std::tuple("week", "\n1,9,", "\n2,21,"), std::tuple("timeline", "09-02.09:", "09-03.21:")}) {
        const QString command = QString("table p log/") + view;
        const std::string exported = wayglass(scratch, command).out;
        EXPECT_THAT(exported, testing::ContainsRegex(busyHour));
        EXPECT_THAT(exported, testing::Not(testing::ContainsRegex(quietHour)));
        EXPECT_THAT(wayglass(scratch, command + " --reveal").out, testing::ContainsRegex(quietHour));
    }
}

TEST(Leaks, TheRestOfTheCohortsIsNeverSmall) {
    const Scratch scratch;
    const auto project = scratch.campus({.students = 45, .days = 5});
    QByteArray roster = "student,class\n";
    for (int student = 1; student <= 45; ++student)
        roster += QString::asprintf("S24%06d,%c\n", student,
                                    student <= 3       ? 'C'
                                    : student % 2 == 0 ? 'A'
                                                       : 'B')
                      .toUtf8();
    scratch.write("classes.csv", roster);
    wayglass(scratch, "import campus.wayglass classes.csv --name classes");
    wayglass(scratch, "campus campus.wayglass --data wifi --roster classes");
    const auto sizes = [&](bool isExport) {
        QStringList people;
        for (const QStringList& row : viewOf(project, "campus-ties", "cohorts", {}, isExport)->numbers().rows)
            people << row[1];
        people.sort();
        return people;
    };
    EXPECT_EQ(sizes(false), (QStringList{"21", "21", "3"}));
    EXPECT_EQ(sizes(true), QStringList{"45"});
}

} // namespace wayglass
