#include "core/io/source_reader.h"
#include "tests/support/archives.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

QByteArray logOf(const char* person, int rows = 1) {
    QByteArray text = "user,ap,start\n";
    for (int row = 0; row < rows; ++row)
        text += person + QByteArray(",A,") + QByteArray::number(1'725'278'700 + row * row) + '\n';
    return text;
}

} // namespace

TEST(Archives, FoldersAndArchivesWithinEachOtherAreRead) {
    const Scratch scratch;
    scratch.write("in/a.csv.gz", gzipped(logOf("a")));
    scratch.write("in/README.txt", "Three weeks of logs.");
    scratch.write("in/deep/{odd}.zip", zipped({{"b.csv", logOf("b")},
                                               {"__MACOSX/._b.csv", "junk"},
                                               {"more/c.txt.gz", gzipped(logOf("c"))},
                                               {"d.xlsx", workbookOf({{"d", "user|ap|start\nd|A|#1725278700"}})}}));
    EXPECT_EQ(readFiles({scratch.path("in")}).records()["person"].labels, (QStringList{"a", "b", "c", "d"}));
    EXPECT_EQ(QDir(scratch.path("in")).entryList(QDir::Files).size(), 2);
}

TEST(Archives, ContentCountsForMoreThanTheEnding) {
    const Scratch scratch;
    EXPECT_EQ(
        readFiles({scratch.write("a.xls", logOf("a").replace(',', '\t')), scratch.write("b.csv", gzipped(logOf("b")))})
            .info.count("people"),
        2);
}

TEST(Archives, DamageIsNeverTakenForTheEnd) {
    const Scratch scratch;
    const QByteArray log = logOf("a", 5000);
    const QByteArray gz = gzipped(log);
    const QByteArray zip = zipped({{"a.csv", log}});
    const auto flipped = [](QByteArray bytes) {
        return bytes.replace(bytes.size() / 2, 1, QByteArray(1, char(~bytes.at(bytes.size() / 2))));
    };
    int number = 0;
    for (const QByteArray& bytes : {gz.first(gz.size() / 2), flipped(gz), zip.first(zip.size() / 2), flipped(zip)})
        EXPECT_THAT(errorOf([&] { readFiles({scratch.write(QString::number(++number), bytes)}); }),
                    testing::HasSubstr("damaged"))
            << number;
}

TEST(Archives, WhatIsPastALimitIsRefused) {
    const Scratch scratch;
    QByteArray nested = logOf("a");
    for (int depth = 0; depth < 5; ++depth)
        nested = zipped({{depth == 0 ? "a.csv" : "a.zip", nested}});
    EXPECT_THAT(errorOf([&] { findSources({scratch.write("deep.zip", nested)}); }), testing::HasSubstr("deep within"));
    // The directory claims a gigabyte.
    QByteArray bomb = zipped({{"a.csv", logOf("a")}});
    bomb[bomb.lastIndexOf("PK\x01\x02") + 27] = 0x40;
    EXPECT_THAT(errorOf([&] { findSources({scratch.write("bomb.zip", bomb)}); }), testing::HasSubstr("times its size"));
    EXPECT_THAT(errorOf([&] {
                    readFiles({scratch.write("deep.json", "[" + QByteArray(5000, '[') + "{}" + QByteArray(5001, ']'))});
                }),
                testing::HasSubstr("too deep"));
}

TEST(Archives, AnAddressIsNoFile) {
    EXPECT_THAT(errorOf([] { findSources({"/vsicurl/http://127.0.0.1:9/a.csv"}); }),
                testing::HasSubstr("no such file"));
}

TEST(Archives, FilesWithTheSameHeaderFormAGroup) {
    const Scratch scratch;
    scratch.write("1.csv", logOf("a"));
    scratch.write("2.csv", "ap,lat,lon\nA,1,2\n");
    scratch.write("3.csv.gz", gzipped(logOf("b")));
    scratch.write("4.csv", "");
    std::vector<std::size_t> sizes;
    for (const std::vector<Source>& group : groupSources(findSources({scratch.path("")}), {}))
        sizes.push_back(group.size());
    EXPECT_THAT(sizes, testing::ElementsAre(2, 1, 1));
}

} // namespace wayglass
