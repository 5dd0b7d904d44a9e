#include "core/io/formats/json_file.h"

#include "core/base/tr.h"
#include "core/io/formats/google_history.h"
#include "core/io/sheet/text_stream.h"

#include <QRegularExpression>

namespace wayglass {

namespace {

class FeatureLister {
public:
    FeatureLister(ListedSheet& sheet, const Progress& progress) : m_sheet(sheet), m_progress(progress) {}

    void add(const Json& feature) {
        m_progress.check();
        ++m_number;
        const std::string_view type = textIn(feature["geometry"]["type"]);
        const Json coordinates = feature["geometry"]["coordinates"];
        if (type.empty() || type == "Point")
            return addRow(feature, type.empty() ? LatLon() : positionIn(coordinates));
        if (type == "MultiPoint" && coordinates.at(1).error())
            return addRow(feature, positionIn(coordinates.at(0)));
        if (type.ends_with("LineString") && addTimedLine(feature, coordinates))
            return;
        hasShapes = true;
        // The middle of an outline's box, which does not lean toward its detailed side.
        Point least{INFINITY, INFINITY};
        Point most{-INFINITY, -INFINITY};
        forEachLeaf(coordinates, [&](const Json& point) {
            const auto [lat, lon] = positionIn(point);
            least = {std::min(least.x, lon), std::min(least.y, lat)};
            most = {std::max(most.x, lon), std::max(most.y, lat)};
        });
        addRow(feature, {(least.y + most.y) / 2, (least.x + most.x) / 2});
    }

    /// Lines or areas without times.
    bool hasShapes = false;
    bool hasTimedLines = false;

private:
    static LatLon positionIn(const Json& point) { return {numberIn(point.at(1)), numberIn(point.at(0))}; }

    /// Calls `use` for each position within nested lists.
    static void forEachLeaf(const Json& lists, const std::function<void(const Json&)>& use) {
        lists.at(0).is_array() ? forEachIn(lists, [&](const Json& inner) { forEachLeaf(inner, use); }) : use(lists);
    }

    void addRow(const Json& feature, LatLon position) {
        if (position.isKnown()) {
            m_sheet.set("lat", position.lat);
            m_sheet.set("lon", position.lon);
        }
        setCells(m_sheet, feature["properties"]);
        m_sheet.endRow(m_number);
    }

    /// Converters list the times among the properties; kepler.gl makes them a fourth coordinate.
    bool addTimedLine(const Json& feature, const Json& coordinates) {
        std::vector<Json> times;
        const auto addTime = [&](const Json& time) { times.push_back(time); };
        const Json properties = feature["properties"];
        for (const Json& list :
             {properties["coordTimes"], properties["coordinateProperties"]["times"], properties["times"]})
            if (times.empty())
                forEachIn(list, [&](const Json& item) { item.is_array() ? forEachIn(item, addTime) : addTime(item); });
        if (times.empty() && !coordinates.at(0).at(3).is_number())
            return false;
        std::size_t index = 0;
        forEachLeaf(coordinates, [&](const Json& point) {
            setCell(m_sheet, "time", index < times.size() ? times[index++] : point.at(3));
            if (point.at(2).is_number())
                setCell(m_sheet, "altitude", point.at(2));
            addRow(feature, positionIn(point));
        });
        return hasTimedLines = true;
    }

    ListedSheet& m_sheet;
    const Progress& m_progress;
    std::int64_t m_number = 0;
};

/// False if the file is a base map.
bool listFeatures(const Json& root, ListedSheet& sheet, ImportOptions& options, const Progress& progress) {
    FeatureLister lister(sheet, progress);
    if (textIn(root["type"]) == "Feature")
        lister.add(root);
    forEachIn(root["features"], [&](const Json& feature) { lister.add(feature); });
    const bool isDrawing = lister.hasShapes || sheet.isEmpty();
    if (options.kind == Kind::Map ? isDrawing || lister.hasTimedLines
                                  : !options.kind && isDrawing && !lister.hasTimedLines)
        return false;
    if (lister.hasTimedLines && !options.kind)
        options.kind = Kind::Tracks;
    const QString system = QString::fromUtf8(textIn(root["crs"]["properties"]["name"]));
    if (options.coordinates.isEmpty() && !system.isEmpty() && !system.endsWith("CRS84"))
        options.coordinates = system.contains("EPSG") ? system.split(QRegularExpression("[:/]")).last() : system;
    return true;
}

} // namespace

OpenSource openJson(const InputFile& file, const ImportOptions& options, const Progress& progress) {
    constexpr std::size_t deepestNesting = 100;
    OpenSource open{nullptr, options};
    const std::string text = readWholeText(file, options.encoding, progress.part(0, 0.3));
    simdjson::dom::parser parser;
    const Json root = parser.allocate(text.size(), deepestNesting) ? Json(simdjson::MEMALLOC) : parser.parse(text);
    if (root.error())
        throw Error(Tr::tr("The file is damaged or cut off.") + " (" + simdjson::error_message(root.error()) + ')');
    auto sheet = std::make_unique<ListedSheet>();
    if (root["type"].is_string()) {
        if (!listFeatures(root, *sheet, open.options, progress))
            return open;
    } else if (!listGoogleHistory(root, *sheet, open.options)) {
        std::int64_t number = 0;
        forEachIn(root, [&](const Json& object) {
            setCells(*sheet, object);
            sheet->endRow(++number);
        });
        if (sheet->isEmpty())
            throw Error(Tr::tr("This JSON is neither GeoJSON, a Google location history, nor a list of records."));
    }
    open.sheet = std::move(sheet);
    return open;
}

} // namespace wayglass
