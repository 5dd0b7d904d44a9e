#include "core/io/export/table_writer.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

#include <gtest/gtest.h>

namespace wayglass {

TEST(Export, TextThatLooksLikeAFormulaStaysTextAndReadsBack) {
    const Scratch scratch;
    const Entry places = scratch.read("ap,lat,lon,building\n=1+1,-1.5,2,\"@x, \"\"y\"\"\"\n");
    const std::string csv = csvOf(places.records());
    EXPECT_EQ(csv, "id,lat,lon,building\n'=1+1,-1.5,2,\"'@x, \"\"y\"\"\"\n");
    EXPECT_EQ(csvOf(scratch.read(QByteArray::fromStdString(csv)).records()), csv);
}

TEST(Export, GeoJsonHasLongitudeFirst) {
    const Scratch scratch;
    writeTableFile(scratch.read("ap,lat,lon\n图书馆,30.5,104\n").records(), Clock(), scratch.path("a.geojson"));
    const QJsonValue feature = QJsonDocument::fromJson(contentOf(scratch.path("a.geojson")))["features"][0];
    EXPECT_EQ(feature["geometry"]["coordinates"].toArray(), (QJsonArray{104, 30.5}));
    EXPECT_EQ(feature["properties"]["id"], "图书馆");
}

TEST(Export, EveryKindReadsBackEqualFromEveryFormat) {
    const Scratch scratch;
    for (
        const char* text :
        {"user,mac,ap,start,end\n007,001143c7d73e,图书馆 "
         "<1>,2024-11-03T01:30:00-05:00,\n--,001143c7d73f,=A1,1725278700,1725278800\n",
         "user,ap,time,event\n110101200001011234,\"a\"\"b\",1725278700,join\n1,_x0041_,1725278800,leave\n",
         "user,time,lat,lon,place,category\na,1725278700.123456,30.123456789012345,-0.1,,café\nb,1725278700,,,2024-01-"
         "02,\"two\nlines\"\n",
         "user,time,lat,lon,altitude,accuracy,mode\na,1725278700,-89.9,179.99,100000,1e-7,bus\na,1725278701,1,-180,,,"
         "\n",
         "user,time,ax,ay,az,gx,activity\ns1,1725278700.02,0.1,-0.30000000000000004,9.8,,walk\n",
         "sender,receiver,time,type,duration\n1,2,1725278700,call,100000\n2,1,1725278701,,\n",
         "ap,lat,lon,building,floor\nA,30.5,104,Gym,01\nB,,,,-1\n", "student,name,class\n01,Ann \x01,+1\n02,Bo,1.50\n",
         "a,b\n01,1\n",
         R"({"type":"FeatureCollection","features":[{"type":"Feature","properties":{"name":"Hall","credit":"us"},"geometry":
{"type":"MultiPolygon","coordinates":[[[[0,0],[9,0],[9,9],[0,0]],[[5,1],[7,1],[7,3],[5,1]]],[[[20,1],[21,1],[21,2],[20,1]]]]}},
{"type":"Feature","properties":{"waterway":"river"},"geometry":{"type":"LineString","coordinates":[[1,2.1234567],[3,4]]}}]})"}) {
        const Entry data =
            readFiles({scratch.write(text[0] == '{' ? "a.geojson" : "a.csv", text)}, {.zone = "America/New_York"});
        ASSERT_EQ(data.info.count("rejected"), 0) << text;
        for (const QString& ending : tableFileEndings(data.records())) {
            if (ending == "graphml")
                continue;
            const QString path = scratch.path(data.info.type + QString::number(qstrlen(text)) + '.' + ending);
            writeTableFile(data.records(), Clock(data.info.zone), path);
            const Entry again = readFiles({path});
            EXPECT_EQ(again.info.type + csvOf(again.records()).c_str(), data.info.type + csvOf(data.records()).c_str())
                << path.toStdString();
        }
    }
}

TEST(Export, GraphMlIsWellFormed) {
    const Scratch scratch;
    writeTableFile(scratch.read("a,b\n<x>,y&z\n").records(), Clock(), scratch.path("a.graphml"));
    QXmlStreamReader xml(contentOf(scratch.path("a.graphml")));
    QString edge;
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"edge")
            edge = QString("%1 %2").arg(xml.attributes().value("source"), xml.attributes().value("target"));
    EXPECT_FALSE(xml.hasError());
    EXPECT_EQ(edge, "<x> y&z");
}

TEST(Export, ACancelledExportLeavesTheEarlierFile) {
    const Scratch scratch;
    const QString path = scratch.write("a.csv", "earlier");
    const Progress progress;
    progress.cancel();
    EXPECT_THROW(writeTableFile(scratch.read("a,b\n1,2\n").records(), Clock(), path, progress), Cancelled);
    EXPECT_EQ(contentOf(path), "earlier");
}

} // namespace wayglass
