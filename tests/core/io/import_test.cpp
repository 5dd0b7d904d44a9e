#include "core/io/rejected_rows.h"
#include "core/tasks/import_task.h"
#include "tests/support/scratch.h"

#include <QStringEncoder>

#include <gmock/gmock.h>

namespace wayglass {

using testing::HasSubstr;

namespace {

constexpr const char* cleanLog =
    "person,place,start,end\n007,Library,2024-09-13T08:05:00+00:00,2024-09-13T09:10:00+00:00\n"
    "012,Gym,2024-09-02T23:30:00+00:00,2024-09-03T00:35:00+00:00\n";

} // namespace

TEST(Import, AFileAsPeopleSaveItEqualsACleanOne) {
    const Scratch scratch;
    const QString plain =
        "user,ap,start,end\n007,Library,2024-09-13 08:05,2024-09-13 09:10\n012,Gym,2024-09-02 23:30,2024-09-03 00:35\n";
    for (const QByteArray& text : QByteArrayList{
             plain.toUtf8(), "\xEF\xBB\xBF" + QString(plain).replace('\n', "\r\n").toUtf8(),
             QString(plain).replace(',', ';').replace('\n', ";\r").toUtf8(), QString(plain).replace(',', '\t').toUtf8(),
             QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain),
             "Client report\nGenerated:,2024-10-01\n\n" + plain.toUtf8() + ",,,\n" + plain.toUtf8(),
             "AP,Duration,USER,Time\nGym,1h 5m,012,2/9/2024 23:30\n\"Library\",01:05:00, 007 ,13/9/2024 8:05\n",
             "Date,Student ID,Start,End,AP\n9/13/24,007,8:05 AM,9:10 AM,Library\n9/2/24,012,11:30 PM,12:35 AM,Gym\n",
             "学号,AP名称,上线时间,在线时长(分钟)\n007,Library,2024年9月13日 8:05,65\n012,Gym,2024年9月2日 23:30,65\n"})
        EXPECT_EQ(csvOf(scratch.read(text).records()), cleanLog) << text.toStdString();
}

TEST(Import, ReadsGbk) {
    const QString text = "学号,AP名称,上线时间,下线时间\n1,图书馆一层,2024-09-02 08:00:00,2024-09-02 09:00:00\n";
    EXPECT_EQ(Scratch().read(QStringEncoder("GBK")(text)).records()["place"].labels, QStringList{"图书馆一层"});
}

TEST(Import, TheEncodingMayShowOnlyLateInTheFile) {
    const QByteArray ascii = "user,ap,start\n" + QByteArray("1,A,1725278700\n").repeated(40'000);
    const QByteArray gbk =
        QStringEncoder("GBK")(u"2,图书馆一层,1725278700\n2,第二教学楼,1725278800\n2,学生食堂,1725278900\n");
    EXPECT_TRUE(Scratch().read(ascii + gbk).records()["place"].labels.contains("图书馆一层"));
    const Entry mixed = Scratch().read(QByteArray(ascii).insert(14, "3,é,1725278700\n") + gbk);
    EXPECT_EQ(mixed.table("rejected")["reason"].labels, QStringList{"bad_text"});
}

TEST(Import, CoverageCountsDaysOnTheLocalClock) {
    const Entry data = Scratch().read(
        "user,ap,start\na,A,2024-09-02 23:50\na,A,2024-09-03 00:10\na,A,2024-09-03 23:00\nb,A,2024-09-05 08:00\n",
        {.zone = "Asia/Shanghai"});
    EXPECT_EQ(
        csvOf(data.table("coverage"), "Asia/Shanghai"),
        "person,records,days,share_of_days,first,last\na,3,2,0.5,2024-09-02T23:50:00+08:00,2024-09-03T23:00:00+08:00\n"
        "b,1,1,0.25,2024-09-05T08:00:00+08:00,2024-09-05T08:00:00+08:00\n");
}

TEST(Import, TellsTheKindFromHeadersOrValues) {
    const Scratch scratch;
    for (const auto& [text, kind] : std::initializer_list<std::pair<const char*, const char*>>{
             {"student,time,building\nu1,1364384540,lib\n", "sessions"},
             {"building,latitude,longitude\nlib,43.7,-72.2\n", "places"},
             {"student,class\n1,A\n2,A\n", "roster"},
             {"Student ID\n1\n2\n3\n", "roster"},
             {"a,b\n1,2\n", "pairs"},
             {"time,sender,receiver\n1385982020,4,6\n", "interactions"},
             {"person,time,place\n1,2024-09-02 08:00,cafe\n", "checkins"},
             {"0\t2010-10-12T00:21:28Z\t40.64\t-73.78\t23261\n", "checkins"},
             {"12 13 1168985687\n", "interactions"},
             {"time,lat,lon\n2024-09-02 08:00:00,1.5,2\n2024-09-02 08:00:05,1.5,2\n2024-09-02 08:00:10,1.5,2\n",
              "tracks"}})
        EXPECT_EQ(scratch.read(text).info.type, kind) << text;
}

TEST(Import, DecimalCommas) {
    EXPECT_EQ(csvOf(Scratch().read("ap;lat;lon\nA;30,5;-103,25\nB;;\n").records()),
              "id,lat,lon\nA,30.5,-103.25\nB,,\n");
}

TEST(Import, BadRowsAreSetAsideAndTheCountsAddUp) {
    QByteArray text = "person,time,lat,lon\n";
    for (int row = 0; row < 9; ++row)
        text += "p,2024-09-02 08:0" + QByteArray::number(row / 2) + ",30,104\n";
    const Entry data = Scratch().read(text + "p,2024-09-02 09:00,400,104\n\np,2024-09-02 09:01,0,0\nN/A,2024-09-02 "
                                             "09:02,30,104\np,never,30,104\np,2024-09-02 09:03,30");
    EXPECT_EQ(csvOf(wordedRejections(data.table("rejected"))),
              "file,line,reason\ninput.csv,11,the position is not on the globe\ninput.csv,13,\"the position is 0, 0\"\n"
              "input.csv,14,no id\ninput.csv,15,the time cannot be read\ninput.csv,16,the last line is cut off\n");
    EXPECT_EQ(std::tuple(data.info.count("read"), data.info.count("kept"), data.info.count("duplicate"),
                         data.info.count("rejected")),
              std::tuple(14, 5, 4, 5));
}

TEST(Import, UnknownUsersAreNotOnePerson) {
    const Entry data = Scratch().read("user,mac,ap,start\n--,aa,A,1725278700\n,bb,A,1725278700\nx,cc,A,1725278700\n");
    EXPECT_EQ(std::pair(data.info.count("people"), data.info.count("rows_of_unknown_people")), std::pair(1LL, 2LL));
}

TEST(Import, ASessionMayEndInTheRepeatedHour) {
    const Entry data = Scratch().read("user,ap,start,end\n1,A,2024-11-03 01:50:00,2024-11-03 01:10:00\n",
                                      {.zone = "America/New_York"});
    EXPECT_EQ(data.records()["end"].integers[0] - data.records()["start"].integers[0], 1200 * microsPerSecond);
}

TEST(Import, ARefusalNamesTheCause) {
    const Scratch scratch;
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"", "empty"},
             {"user,ap,start\n", "no rows"},
             {"colour,size\nred,4\n", "no known kind"},
             {"property,value\nmodel,small\n", "no known kind"},
             {"user,ap,start\n1,A,1901-12-13T20:45:52Z\n", "not between 1971"},
             {"<html><table></table></html>", "web page"},
             {"\xD0\xCF\x11\xE0", "old Excel"},
             {"user,ap,start\n1,A,01/02/2024 08:00\n", "--date-order"},
             {"ap,lat,lon\nA,103.9,30.7\n", "swapped"},
             {"ap,lat,lon\nA,3400000,500000\n", "projected"},
             {"user,ap,start\n2.02400E+11,A,1725278700\n", "rounded"},
             {"kid,ap,start\nann,A,1725278700\n", "--column person="},
             {"user;ap;start;duration\n1;A;1725278700;1.200\n", "thousands"}})
        EXPECT_THAT(errorOf([&] { scratch.read(text); }), HasSubstr(cause)) << text;
}

TEST(Import, TheDateOrderMayShowOnlyLateInTheFile) {
    const Entry data = Scratch().read("user,ap,start\n" + QByteArray("1,A,01/02/2024 08:00\n").repeated(500) +
                                      "1,A,13/02/2024 08:00\n");
    EXPECT_EQ(data.info.facts["first"], "2024-02-01T08:00:00+00:00");
}

TEST(Import, ColumnsCanBeNamed) {
    const Entry data = Scratch().read("x,kid,spot,when\n9,ann,A,1725278700\n",
                                      {.kind = Kind::Sessions, .columns = {{"person", "kid"}, {"ap", "3"}}});
    EXPECT_EQ(csvOf(data.records()), "person,place,start\nann,A,2024-09-02T12:05:00+00:00\n");
}

TEST(Import, AppendingAnOverlappingExportDoublesNothing) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("p"));
    importFiles(*project,
                {findSources({scratch.write("1.csv", "user,ap,start\nb,A,1725278700\nb,B,1725278800\n")}), "log"}, {});
    const ImportRequest next{findSources({scratch.write("2.csv", "ap,user,start\nB,b,1725278800\nC,a,1725278900\n")}),
                             "log"};
    EXPECT_THROW(importFiles(*project, next, {}), UsageError);
    const EntryInfo info = importFiles(*project, {next.sources, "log", {}, true}, {});
    EXPECT_EQ(std::tuple(info.count("rows"), info.count("kept"), info.count("duplicate")), std::tuple(3, 1, 1));
    EXPECT_EQ(project->load("log").records()["person"].codes, (std::vector<Code>{0, 1, 1}));
}

TEST(Import, ReadsAnOsmExtractAndRefusesADamagedOne) {
    const Scratch scratch;
    const QByteArray osm =
        R"(<?xml version="1.0"?><osm version="0.6"><node id="1" lat="1" lon="2"/><node id="2" lat="1" lon="2.001"/><node id="3" lat="1.001" lon="2"/>
<way id="4"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/><tag k="building" v="yes"/><tag k="name" v="图书馆"/></way>
<way id="5"><nd ref="1"/><nd ref="3"/><tag k="highway" v="footway"/></way></osm>)";
    const Table map = readFiles({scratch.write("a.osm", osm)}).records();
    EXPECT_EQ(map["class"].labels, (QStringList{"building", "path"}));
    EXPECT_TRUE(map["name"].labels.contains("图书馆"));
    EXPECT_EQ(map.rowCount(), 6U);
    EXPECT_THROW(readFiles({scratch.write("b.osm", osm.first(200))}), Error);
}

TEST(Import, AMapCannotPointAtAnotherFile) {
    const Scratch scratch;
    const QString other = scratch.write("other.geojson", R"({"type":"LineString","coordinates":[[1,2],[3,4]]})");
    ASSERT_EQ(readFiles({other}).records().rowCount(), 2U);
    const QByteArray pointer = "<OGRVRTDataSource><OGRVRTLayer name=\"other\"><SrcDataSource>" + other.toUtf8() +
                               "</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>";
    EXPECT_THROW(readFiles({scratch.write("pointer.geojson", pointer)}), Error);
}

} // namespace wayglass
