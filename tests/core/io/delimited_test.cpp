#include "core/io/sheet/delimited_sheet.h"
#include "tests/support/scratch.h"
#include "tests/support/sheet_rows.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace wayglass {

namespace {

NumberedRows rowsOf(std::string_view text, std::size_t partBytes, std::size_t firstRow = 0) {
    const Scratch scratch;
    return rowsOf(DelimitedSheet(InputFile(scratch.write("a.csv", QByteArrayView(text).toByteArray())), {}, partBytes),
                  firstRow);
}

} // namespace

TEST(Delimited, QuotesHoldSeparatorsQuotesAndLineEnds) {
    EXPECT_EQ(rowsOf("a,b\r\n\r\n\"x,\"\"y\"\"\",\"1\n2\"\r\n5\" disk, z ", 1000),
              (NumberedRows{{1, {"a", "b"}}, {3, {"x,\"y\"", "1\n2"}}, {5, {"5\" disk", "z"}}}));
}

TEST(Delimited, AnUnclosedQuoteSwallowsNoOtherRow) {
    EXPECT_EQ(rowsOf("a,b\n\"c,d\ne,f\n\"g\",h\n", 1000).size(), 4U);
}

RC_GTEST_PROP(Delimited, PartsOfAnySizeGiveTheSameRowsAndLines, ()) {
    const auto text =
        *rc::gen::scale(3, rc::gen::container<std::string>(rc::gen::elementOf(std::string("aab1,,,\"\"\n\n\r "))));
    const std::size_t firstRow = *rc::gen::inRange(0, 4);
    RC_ASSERT(rowsOf(text, *rc::gen::inRange(1, 30), firstRow) == rowsOf(text, 100'000, firstRow));
}

TEST(Delimited, RefusesRowsPastTheLimits) {
    EXPECT_ANY_THROW(rowsOf(std::string(longestRowBytes + 10, 'x'), 1000));
    EXPECT_ANY_THROW(rowsOf("a" + std::string(mostColumns + 1, ','), 1000));
}

} // namespace wayglass
