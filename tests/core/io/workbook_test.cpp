#include "core/io/rejected_rows.h"
#include "tests/support/archives.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

Entry readBook(const QList<std::pair<QString, QString>>& sheets, bool countsFrom1904 = false) {
    const Scratch scratch;
    return readFiles({scratch.write("book.xlsx", workbookOf(sheets, countsFrom1904))});
}

constexpr const char* oneSession =
    "person,place,start,end\n007,Library,2024-09-13T08:05:00+00:00,2024-09-13T09:10:00+00:00\n";

} // namespace

TEST(Workbook, EveryWayToHoldASessionReadsAlike) {
    for (const char* sheet :
         {"user|ap|start|end\n007|Library|2024-09-13 08:05|2024-09-13 09:10",
          "user|ap|start|end\n#7@000|Library|#45548.3368055556@22|#45548.3819444444@yyyy/m/d\\ h:mm",
          "user|ap|start|end\n007|Library|#45548.3368055556|#45548.3819444444",
          "Client report\n\n|USER|AP||Start|Duration\n| 007 "
          "|Library||#45548.3368055556@14|#4.5138888888888888E-2@[h]:mm",
          "Date|Student ID|Start|End|AP\n#45548@14|007|#0.336805555555556@20|#0.381944444444444@18|Library",
          "学号|AP名称|上线时间|在线时长(分钟)\n007|Library|#45548.3368055556@yyyy\"年\"m\"月\"d\"日\"|#65@0\"d\"",
          "user|ap|start|duration\n<t=\"inlineStr\"><is><r><t>0</t></r><r><t>07</t></r><rPh><t>x</t></rPh></is>|"
          "<t=\"str\"><f>A1</f><v>Library</v>|#1.7262147E+9|#3900@#,##0"})
        EXPECT_EQ(csvOf(readBook({{"log", sheet}}).records()), oneSession) << sheet;
    EXPECT_EQ(
        csvOf(readBook({{"log", "user|ap|start|end\n007|Library|#44086.3368055556@22|#44086.3819444444@22"}}, true)
                  .records()),
        oneSession);
}

TEST(Workbook, LongIdsSurviveAsTextAndAreRefusedWhenRounded) {
    const Entry data =
        readBook({{"a", "student|class\n110101200001011234|A\n#202400153412|A\n#1.10101200001011E+17|A"}});
    EXPECT_EQ(data.records()["id"].labels, (QStringList{"110101200001011234", "202400153412"}));
    EXPECT_THAT(csvOf(wordedRejections(data.table("rejected"))),
                testing::HasSubstr("book.xlsx,4,\"a spreadsheet has rounded"));
}

TEST(Workbook, SheetsOfDataAreJoinedAndNotesLeftOut) {
    const Entry data = readBook({{"About", "Exported on Monday"},
                                 {"Week 1", "user|ap|start\na|A|#1725278700"},
                                 {"Empty", ""},
                                 {"Week 2", "user|ap|start\nb|A|#1725878700"}});
    EXPECT_EQ(std::pair(data.info.count("rows"), data.info.count("sheets_left_out")), std::pair(2LL, 2LL));
}

TEST(Workbook, NotesAreNoPartOfARoster) {
    const Entry data = readBook({{"Roster", "student|class\na|A\nb|A"}, {"About", "Exported on Monday"}});
    EXPECT_EQ(csvOf(data.records()), "id,class\na,A\nb,A\n");
}

TEST(Workbook, ADurationTypedWithAPointIsAmbiguous) {
    EXPECT_THAT(errorOf([] { readBook({{"a", "user|ap|start|duration\na|A|#1725278700|3.900"}}); }),
                testing::HasSubstr("thousands"));
    EXPECT_EQ(readBook({{"a", "user|ap|start|duration\na|A|#1725278700|#3.125"}}).records()["end"].integers[0],
              1'725'278'703'125'000);
}

TEST(Workbook, ALongSheetOfAnotherKindIsNotDroppedSilently) {
    QString roster = "student|class";
    for (int row = 0; row < 300; ++row)
        roster += QString("\n%1|A").arg(row);
    EXPECT_THAT(errorOf([&] { readBook({{"Log", "user|ap|start\na|A|#1725278700"}, {"Roster", roster}}); }),
                testing::AllOf(testing::HasSubstr("book.xlsx/Roster"), testing::HasSubstr("--sheet")));
}

TEST(Workbook, ASheetOfManyPartsKeepsEveryRowAndItsLine) {
    QString sheet = "user|ap|start";
    for (int row = 0; row < 9000; ++row)
        sheet += QString("\nrow %1|sheetData>|#%2").arg(row % 7).arg(row == 8000 ? 1 : 1'725'278'700 + row);
    const Entry data = readBook({{"a", sheet}});
    EXPECT_EQ(data.info.count("kept"), 8999);
    EXPECT_EQ(data.table("rejected")["line"].integers, std::vector<std::int64_t>{8002});
}

} // namespace wayglass
