#include "tests/support/archives.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

/// Two samples of Sensor Logger's, a tenth of a second apart.
QByteArray loggerFile(const char* first, const char* second, int offsetMillis = 0) {
    const auto time = [&](int millis) {
        return QByteArray::number(1'725'264'000'000 + millis) + "000000,0.000000000,";
    };
    return "time,seconds_elapsed,z,y,x\n" + time(offsetMillis) + first + '\n' + time(offsetMillis + 100) + second +
           '\n';
}

} // namespace

TEST(Motion, UnitsInHeadersAreConverted) {
    const Entry data = Scratch().read("subject,timestamp,acc_x (g),acc_y (g),acc_z (g),gyro_x (deg/s),label\n"
                                      "s1,1725264000.02,1,0,-0.5,180,walk\n");
    EXPECT_EQ(csvOf(data.records()), "person,time,ax,ay,az,gx,activity\n"
                                     "s1,2024-09-02T08:00:00.020+00:00,9.80665,0,-4.903325,3.141593,walk\n");
}

TEST(Motion, ElapsedTimeInAnyUnitStartsOnAStatedDay) {
    for (const char* text : {"Time (s),x,y,z\n0,1,2,3\n0.02,1,2,3\n", "t,x,y,z\n0,1,2,3\n20,1,2,3\n",
                             "time_ms;ax;ay;az\n0;1;2;3\n20;1;2;3\n", "time,ax,ay,az\n0,1,2,3\n20000000,1,2,3\n"}) {
        const Entry data = Scratch().read(text);
        EXPECT_EQ(data.info.facts["last"], "2000-01-01T00:00:00.020+00:00") << text;
        EXPECT_EQ(data.info.count("undated_recordings"), 1);
    }
}

TEST(Motion, SensorLoggerGainsGravityAndTheGyroscope) {
    const Scratch scratch;
    const QByteArray gyroscope = loggerFile("0,0,1", "0,0,3", 50);
    const QByteArray android = zipped({{"Accelerometer.csv", loggerFile("0,0,0", "0,0,0")},
                                       {"TotalAcceleration.csv", loggerFile("10,2,1", "11,2,1")},
                                       {"Gyroscope.csv", gyroscope},
                                       {"Annotation.csv", ""},
                                       {"Metadata.csv", "version,platform\n3,android\n"}});
    scratch.write("walk/Accelerometer.csv", loggerFile("-1,-2,-1", "-2,-2,-1"));
    scratch.write("walk/Gravity.csv", loggerFile("-9,0,0", "-9,0,0"));
    scratch.write("walk/Gyroscope.csv", gyroscope);
    scratch.write("walk/Metadata.csv", "version,platform,standardisation\n3,ios,false\n");
    for (const QString& path : {scratch.write("walk.zip", android), scratch.path("walk")})
        EXPECT_EQ(csvOf(readFiles({path}).records()),
                  "person,time,ax,ay,az,gx,gy,gz\nwalk,2024-09-02T08:00:00+00:00,1,2,10,,,\n"
                  "walk,2024-09-02T08:00:00.100+00:00,1,2,11,2,0,0\n");
    EXPECT_THAT(errorOf([&] { readFiles({scratch.path("walk/Gyroscope.csv")}); }),
                testing::HasSubstr("another sensor"));
}

TEST(Motion, PhyphoxIsDatedByItsStartsAndPauses) {
    const Scratch scratch;
    const auto header = [](const QString& sensor) {
        return QString(R"csv("Time (s)","%1 x (unit)","%1 y (unit)","%1 z (unit)","Absolute value (unit)")csv")
            .arg(sensor)
            .toUtf8();
    };
    scratch.write("run/Accelerometer.csv",
                  header("Acceleration") + "\n1.000000000E-1,1.0E0,2.0E0,9.8E0,1E1\n5.1E0,1,2,3,4\n");
    scratch.write("run/Gyroscope.csv", header("Gyroscope") + "\n0.000000000E0,0,0,0,0\n2.000000000E-1,4,2,0,0\n");
    scratch.write("run/meta/time.csv", "\"event\",\"experiment time\",\"system time\"\n\"START\",0,1.725264E9\n"
                                       "\"PAUSE\",5,1.725264005E9\n\"START\",5,1.72526406E9\n");
    const Entry data = readFiles({scratch.path("run")});
    EXPECT_EQ(csvOf(data.records()), "person,time,ax,ay,az,gx,gy,gz\nrun,2024-09-02T08:00:00.100+00:00,1,2,9.8,2,1,0\n"
                                     "run,2024-09-02T08:01:00.100+00:00,1,2,3,,,\n");
    EXPECT_EQ(data.info.count("undated_recordings"), 0);
}

} // namespace wayglass
