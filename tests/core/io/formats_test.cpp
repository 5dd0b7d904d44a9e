#include "core/io/rejected_rows.h"
#include "tests/support/archives.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace wayglass {

namespace {

/// The kind, then the records.
std::string readAs(const QString& name, const QByteArray& content, const ImportOptions& options = {}) {
    const Scratch scratch;
    const Entry data = readFiles({scratch.write(name, content)}, options);
    return data.info.type.toStdString() + '\n' + csvOf(data.records());
}

constexpr const char* twoFixes = "tracks\nperson,time,lat,lon\nann,2024-09-02T08:00:00+00:00,30.5,104\n"
                                 "ann,2024-09-02T08:01:00+00:00,-30.25,-179.5\n";

constexpr const char* gpxWaypoint = R"(<wpt lat="1" lon="2"><name>Gate &amp; hut</name><type>door</type></wpt>)";

} // namespace

TEST(Formats, OneTrackInEveryFormat) {
    const QByteArray gpx = R"(<?xml version="1.0"?><gpx>)" + QByteArray(gpxWaypoint) +
                           R"(<trk><trkseg><trkpt lat="30.5" lon="104"><time>2024-09-02T08:00:00</time></trkpt></trkseg>
<trkseg><trkpt lon="-179.5" lat="-30.25"><time>2024-09-02T10:01:00+02:00</time></trkpt></trkseg></trk></gpx>)";
    const QByteArray kml =
        R"(<kml><Placemark><gx:Track><when>2024-09-02T08:00:00Z</when><when>2024-09-02T08:01:00Z</when>
<gx:coord>104 30.5</gx:coord><gx:coord>-179.5 -30.25</gx:coord></gx:Track></Placemark></kml>)";
    for (
        const auto& [name, content] : std::initializer_list<std::pair<const char*, QByteArray>>{
            {"ann.gpx", gpx},
            {"ann.gpx.gz", gzipped(gpx)},
            {"ann.kml", kml},
            {"ann.kmz", zipped({{"doc.kml", kml}})},
            {"ann.geojson", R"({"type":"Feature","properties":{"coordTimes":["2024-09-02T08:00:00Z",1725264060]},
"geometry":{"type":"LineString","coordinates":[[104,30.5],[-179.5,-30.25]]}})"},
            {"x.geojson", R"({"type":"FeatureCollection","features":[
{"type":"Feature","properties":{"user":"ann","time":1725264000},"geometry":{"type":"Point","coordinates":[104,30.5]}},
{"type":"Feature","properties":{"time":1725264060,"user":"ann"},"geometry":{"type":"Point","coordinates":[-179.5,-30.25]}}]})"},
            {"ann.json",
             R"([{"t":null,"time":1725264000,"lat":30.5,"lon":104},{"time":1725264060,"lat":-30.25,"lon":-179.5}])"},
            {"ann.json",
             R"({"locations":[{"latitudeE7":305000000,"longitudeE7":1040000000,"timestampMs":"1725264000000"},
{"latitudeE7":3992467296,"longitudeE7":-1795000000,"timestamp":"2024-09-02T08:01:00.000Z"}]})"},
            {"ann.json",
             R"({"semanticSegments":[{"timelinePath":[{"point":"30.5°, 104.0°","time":"2024-09-02T16:00:00.000+08:00"}]}],
"rawSignals":[{"wifiScan":{}},{"position":{"LatLng":"-30.25°, -179.5°","timestamp":"2024-09-02T08:01:00Z"}}]})"},
            {"ann.json", R"([{"startTime":"2024-09-02T07:00:00.000Z","timelinePath":[
{"point":"geo:30.5,104","durationMinutesOffsetFromStartTime":"60"},
{"point":"geo:-30.25,-179.5","durationMinutesOffsetFromStartTime":"61"}]}])"}})
        EXPECT_EQ(readAs(name, content, {.zone = "Asia/Tokyo"}), twoFixes) << content.toStdString();
}

TEST(Formats, PointsAndOutlinesBecomePlaces) {
    EXPECT_EQ(readAs("a.gpx", "<gpx>" + QByteArray(gpxWaypoint) + "</gpx>"),
              "places\nid,lat,lon,category\nGate & hut,1,2,door\n");
    EXPECT_EQ(readAs("a.kml",
                     R"(<kml><Placemark><name>AP-1</name><ExtendedData><Data name="building"><value>Gym</value></Data>
</ExtendedData><Point><coordinates> 2,1,0 </coordinates></Point></Placemark></kml>)"),
              "places\nid,lat,lon,building\nAP-1,1,2,Gym\n");
    const QByteArray outline =
        R"({"type":"Feature","properties":{"name":"Gym"},"geometry":{"type":"Polygon","coordinates":[[[1,1],[3,1],[3,2],[1,1]]]}})";
    EXPECT_EQ(readAs("a.geojson", outline, {.kind = Kind::Places}), "places\nid,lat,lon\nGym,1.5,2\n");
    EXPECT_THAT(readAs("a.geojson", outline), testing::StartsWith("map\n"));
}

TEST(Formats, GoogleVisitsAreCheckIns) {
    for (const char* json :
         {R"({"timelineObjects":[{"activitySegment":{}},{"placeVisit":{"location":{"latitudeE7":10000000,
"longitudeE7":20000000,"placeId":"P"},"duration":{"startTimestamp":"2024-09-02T08:00:00Z","endTimestamp":"2024-09-02T09:00:00Z"}}}]})",
          R"([{"startTime":"2024-09-02T08:00:00Z","endTime":"2024-09-02T09:00:00Z",
"visit":{"topCandidate":{"placeID":"P","placeLocation":"geo:1,2"}}}])"})
        EXPECT_EQ(
            readAs("ann.json", json),
            "checkins\nperson,time,lat,lon,place,end\nann,2024-09-02T08:00:00+00:00,1,2,P,2024-09-02T09:00:00+00:00\n");
}

TEST(Formats, ATrackWithoutTimesIsRefusedButCanBeAMap) {
    const QByteArray gpx =
        R"(<?xml version="1.0"?><gpx version="1.1"><trk><trkseg><trkpt lat="1" lon="2"/><trkpt lat="1" lon="3"/></trkseg></trk></gpx>)";
    EXPECT_THAT(errorOf([&] { readAs("a.gpx", gpx); }), testing::HasSubstr("no times"));
    EXPECT_THAT(readAs("a.gpx", gpx, {.kind = Kind::Map}), testing::EndsWith("1,1,street,,,1,2,\n1,1,street,,,1,3,\n"));
    EXPECT_THAT(errorOf([&] { readAs("a.gpx", gpx.chopped(9)); }), testing::HasSubstr("cut off"));
}

TEST(Formats, AnEntityOpensNoOtherFile) {
    const Scratch scratch;
    const QByteArray secret = scratch.write("secret.txt", "hidden").toUtf8();
    EXPECT_THAT(readAs("a.gpx", R"(<!DOCTYPE gpx [<!ENTITY e SYSTEM "file://)" + secret +
                                    R"(">]><gpx><wpt lat="1" lon="2"><name>&e;</name></wpt></gpx>)"),
                testing::HasSubstr("\n\"&e;\",1,2"));
}

TEST(Formats, RadiusPacketsAreJoinsAndLeaves) {
    const QByteArray detail = R"(Mon Sep  2 08:00:00 2024
	Acct-Status-Type = Accounting-On
	NAS-IP-Address = 10.0.0.1

Mon Sep  2 08:05:02 2024
	User-Name = "campus\\ann"
	Calling-Station-Id = "00-11-43-C7-D7-3E"
	Called-Station-Id = "00-11-22-AA-44-55:eduroam"
	Acct-Status-Type = Start
	Acct-Delay-Time = 2
	Timestamp = 1725264302

Mon Sep  2 09:05:00 2024
	User-Name = "campus\\ann"
	Calling-Station-Id = "0011.43c7.d73e"
	NAS-Identifier = "\345\233\276"
	Acct-Status-Type = Stop

Mon Sep  2 09:06:00 2024
	User-Name = "bo"
	NAS-Identifier = "gym"
	Acct-Status-Type = Start
	Timestamp = 17252)";
    EXPECT_EQ(readAs("detail-20240902", detail),
              "sessions\nperson,device,place,start,event\n"
              "campus\\ann,00:11:43:c7:d7:3e,00:11:22:aa:44:55,2024-09-02T08:05:00+00:00,1\n"
              "campus\\ann,00:11:43:c7:d7:3e,图,2024-09-02T09:05:00+00:00,0\n");
}

TEST(Formats, ARadacctExportHasOpenSessions) {
    EXPECT_EQ(readAs("radacct.csv",
                     "radacctid,acctsessionid,username,nasipaddress,acctstarttime,acctupdatetime,acctstoptime,"
                     "acctsessiontime,calledstationid,callingstationid\n"
                     "1,5F,ann,10.0.0.1,2024-09-02 08:00:00,2024-09-02 08:00:00,\\N,\\N,AP-1,001143c7d73e\n"
                     "2,6F,bo,10.0.0.1,2024-09-02 08:00:00,NULL,0000-00-00 00:00:00,60,AP-1,\n"),
              "sessions\nperson,device,place,start,end\nann,00:11:43:c7:d7:3e,AP-1,2024-09-02T08:00:00+00:00,\n"
              "bo,,AP-1,2024-09-02T08:00:00+00:00,2024-09-02T08:01:00+00:00\n");
}

TEST(Formats, GeolifeHasItsLabelsAndIsInGmt) {
    const Scratch scratch;
    const QByteArray preamble =
        "Geolife trajectory\r\nWGS 84\r\nAltitude is in Feet\r\nReserved 3\r\n0,2,255,My Track,0,0,2,8421376\r\n0\r\n";
    const auto fix = [](const char* lat, const char* feet, const char* time) {
        return lat + QByteArray(",104,0,") + feet + ",45537.5,2024-09-02," + time + "\r\n";
    };
    scratch.write("Data/000/Trajectory/empty.plt", preamble);
    scratch.write("Data/007/Trajectory/b.plt", preamble + fix("30", "100", "12:00:00") + fix("400", "0", "12:10:00") +
                                                   fix("30", "-777", "12:30:00") + fix("30", "0", "13:00:00") +
                                                   fix("30", "0", "13:00:01"));
    scratch.write("Data/007/labels.txt",
                  "Start Time\tEnd Time\tTransportation Mode\r\n2024/09/02 12:20:00\t2024/09/02 12:40:00\twalk\r\n"
                  "2024/09/02 11:00:00\t2024/09/02 13:00:00\tbus\r\n");
    scratch.write("Data/008/Trajectory/c.plt", preamble + fix("31", "0", "12:00:00"));
    const Entry data = readFiles({scratch.path("")}, {.zone = "Asia/Shanghai"});
    EXPECT_EQ(csvOf(data.records()),
              "person,time,lat,lon,altitude,mode\n007,2024-09-02T12:00:00+00:00,30,104,30.48,bus\n"
              "007,2024-09-02T12:30:00+00:00,30,104,,walk\n007,2024-09-02T13:00:00+00:00,30,104,0,bus\n"
              "007,2024-09-02T13:00:01+00:00,30,104,0,\n008,2024-09-02T12:00:00+00:00,31,104,0,\n");
    EXPECT_EQ(csvOf(wordedRejections(data.table("rejected"))),
              "file,line,reason,person\nb.plt,8,the position is not on the globe,007\n");
}

} // namespace wayglass
