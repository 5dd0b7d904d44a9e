#include "core/io/values/time_reader.h"
#include "core/io/values/values.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace wayglass {

namespace {

std::string timeIn(const char* zone, std::string_view text, DateOrder order = DateOrder::Unknown) {
    const Clock clock(zone);
    return TimeReader(clock, order)
        .read(text)
        .transform([&](Instant time) { return clock.iso(time).toStdString(); })
        .value_or("none");
}

DateOrder orderOf(std::initializer_list<std::string_view> cells) {
    DateOrderEvidence evidence;
    DateOrderEvidence::Spellings spellings;
    for (const std::string_view cell : cells)
        evidence.add(cell, spellings);
    return evidence.order();
}

} // namespace

TEST(Times, EverySpellingOfOneMomentReadsAlike) {
    for (const char* text : {"2024-09-02 20:05:00",
                             "2024-09-02T12:05:00Z",
                             "2024-09-02T14:05:00+02:00",
                             "2024-09-02T07:05:00.000-0500",
                             "2024/9/2 20:05",
                             "2024年9月2日 20时05分",
                             "2024年9月2日 下午8:05",
                             "Mon Sep 02 20:05:00 CST 2024",
                             "2 September 2024, 8:05 PM",
                             "Sep 2nd, 2024 8:05:00 p.m.",
                             "02/Sep/2024:20:05:00 +0800",
                             "2024-09-02 08:05 EDT",
                             "2024-09-02T13:05:00[Europe/London]",
                             "2024-09-02 12:05:00 UTC",
                             "20240902T200500",
                             "20240902200500",
                             "1725278700",
                             "1725278700000",
                             "1725278700000000",
                             "1725278700000000000",
                             "1725278700.0",
                             "45537.836805556",
                             "Mon Sep 02 2024 20:05:00 GMT+0800 (China Standard Time)"})
        EXPECT_EQ(timeIn("Asia/Shanghai", text), "2024-09-02T20:05:00+08:00") << text;
}

RC_GTEST_PROP(Times, AColumnReadsBackInAnyPatternAroundAChangeOfTheClock, ()) {
    static const Clock clock("Europe/Berlin");
    const QString pattern =
        *rc::gen::element<QString>("yyyy-MM-dd HH:mm:ss.zzz", "d.M.yyyy H:mm:ss.zzz", "h:mm:ss.zzz AP, d MMM yyyy");
    const Instant change = *rc::gen::element<Instant>(1'711'846'800, 1'729'990'800) * microsPerSecond;
    TimeReader reader(clock, DateOrder::DayFirst);
    for (const int millis :
         *rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(-200'000'000, 200'000'000)))) {
        const Instant time = change + Instant{millis} * 1000;
        RC_ASSERT(reader.read(clock.format(time, pattern).toStdString(), time).value_or(0) == time);
    }
}

RC_GTEST_PROP(Values, PlainDecimalsAreTheNearestDouble, (qint64 digits)) {
    const QByteArray text = QByteArray::number(digits % 100'000) + '.' + QByteArray::number(std::abs(digits / 100'000));
    RC_ASSERT(numberOrNan(text.toStdString()) == text.toDouble());
}

TEST(Times, TwelveOClockIsNoonOrMidnight) {
    EXPECT_EQ(timeIn("UTC", "2024-09-02 12:30 AM"), "2024-09-02T00:30:00+00:00");
    EXPECT_EQ(timeIn("UTC", "2024-09-02 12:30 PM"), "2024-09-02T12:30:00+00:00");
}

TEST(Times, WhatIsNoTimeIsNotRead) {
    for (const char* text : {"", "0", "soon", "2024-02-30 10:00:00", "2024-09-02 25:00:00", "2024-09-02 10:0",
                             "1970-01-01 00:00:00", "17252787", "1.72528E+09", "10:05", "2024-09-02 10:00 XYZ"})
        EXPECT_EQ(timeIn("UTC", text), "none") << text;
}

TEST(Times, DaylightSavingChanges) {
    EXPECT_EQ(timeIn("America/New_York", "2024-11-03 01:30:00"), "2024-11-03T01:30:00-04:00");
    EXPECT_EQ(timeIn("America/New_York", "2024-11-03 02:30:00"), "2024-11-03T02:30:00-05:00");
    EXPECT_EQ(timeIn("America/New_York", "2024-03-10 02:30:00"), "2024-03-10T03:30:00-04:00");
}

TEST(Times, AnAbbreviationOfSeveralZonesIsNotGuessed) {
    EXPECT_EQ(timeIn("America/Chicago", "2024-01-02 08:00 CST"), "2024-01-02T08:00:00-06:00");
    EXPECT_THROW(timeIn("UTC", "2024-01-02 08:00 CST"), Error);
}

TEST(Times, TheColumnDecidesDayAndMonth) {
    EXPECT_EQ(orderOf({"01/02/2024", "13/02/2024"}), DateOrder::DayFirst);
    EXPECT_EQ(orderOf({"1/2/24 8:05", "1/13/24 8:05"}), DateOrder::MonthFirst);
    EXPECT_EQ(orderOf({"01.02.2024"}), DateOrder::DayFirst);
    EXPECT_THROW(orderOf({"01/02/2024", "03/02/2024"}), AmbiguousDates);
    EXPECT_THROW(orderOf({"13/02/2024", "02/13/2024"}), AmbiguousDates);
    EXPECT_THROW(orderOf({"24/09/02", "24/09/03"}), AmbiguousDates);
    EXPECT_EQ(timeIn("UTC", "24/09/02", DateOrder::YearFirst), "2024-09-02T00:00:00+00:00");
}

TEST(Values, NumbersAsTheyAreTyped) {
    for (const char* text :
         {"-1513.25", "-1513,25", "-1,513.25", "-1.513,25", "-1 513,25", "−1'513.25", "－１５１３．２５"})
        EXPECT_EQ(readNumber(text), -1513.25) << text;
    for (const char* text : {"1,51.25", "1.513.25", "10.0.0.1", "2024-09-02", "02.09.2024"})
        EXPECT_EQ(readNumber(text), std::nullopt) << text;
}

TEST(Values, Durations) {
    for (const char* text : {"3900", "3,900", "3900,0", "01:05:00", "1 hr 5 mins", "1h5m", "65 min", "1小时5分钟"})
        EXPECT_EQ(readDuration(text), 3900) << text;
    EXPECT_EQ(readDuration("1 days 2 hrs 35 min 55 sec"), 95'755);
    EXPECT_EQ(readDuration("1 day, 0:00:10"), 86'410);
    EXPECT_EQ(readDuration("5:00"), std::nullopt);
    EXPECT_EQ(readDuration("5 parsecs"), std::nullopt);
    for (const char* header : {"Duration (min)", "duration_minutes", "durationMin", "Minutes", "在线时长（分钟）"})
        EXPECT_EQ(secondsPerUnitOf(header), 60) << header;
    EXPECT_EQ(secondsPerUnitOf("Session Time"), std::nullopt);
}

TEST(Values, OneAddressInEverySpelling) {
    for (const char* text : {"00:11:43:c7:d7:3e", "00-11-43-C7-D7-3E", "0011.43c7.d73e", "0011-43c7-d73e",
                             "001143c7d73e", "00-11-43-C7-D7-3E:eduroam"})
        EXPECT_EQ(readId(text, true), "00:11:43:c7:d7:3e") << text;
}

TEST(Values, IdsAreText) {
    for (const char* text : {"00123", "110101200001011234", "202400153412", "2024-0015-3412"})
        EXPECT_EQ(readId(text, false), text);
    for (const char* text : {"1067.0", "1,067", "１０６７", "=\"1067\"", "'1067"})
        EXPECT_EQ(readId(text, false), "1067") << text;
}

} // namespace wayglass
