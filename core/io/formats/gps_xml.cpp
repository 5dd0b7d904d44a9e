#include "core/io/formats/gps_xml.h"

#include "core/base/tr.h"
#include "core/io/formats/xml.h"
#include "core/io/sheet/listed_sheet.h"
#include "core/io/sheet/text_stream.h"

namespace wayglass {

namespace {

/// A parsed file that knows its elements' lines.
class GpsDocument {
public:
    GpsDocument(const InputFile& file, const ImportOptions& options, const Progress& progress)
        : m_text(readWholeText(file, options.encoding, progress.part(0, 0.3))), m_progress(progress) {
        for (std::size_t end = m_text.find('\n'); end != std::string::npos; end = m_text.find('\n', end + 1))
            m_lineEnds.push_back(std::ptrdiff_t(end));
        parseXml(m_document, m_text.data(), m_text.size());
    }

    std::vector<pugi::xml_node> all(std::string_view name) const {
        std::vector<pugi::xml_node> found;
        m_document.find_node([&](pugi::xml_node node) {
            if (localName(node) == name)
                found.push_back(node);
            return false;
        });
        return found;
    }

    void endRow(pugi::xml_node element) {
        m_progress.check();
        sheet->endRow(std::ranges::lower_bound(m_lineEnds, element.offset_debug()) - m_lineEnds.begin() + 1);
    }

    std::unique_ptr<ListedSheet> sheet = std::make_unique<ListedSheet>();

private:
    std::string m_text;
    const Progress& m_progress;
    std::vector<std::ptrdiff_t> m_lineEnds;
    pugi::xml_document m_document;
};

std::string_view textOf(pugi::xml_node parent, std::string_view child) {
    return childCalled(parent, child).text().get();
}

bool wantsPoints(const ImportOptions& options) {
    return options.kind == Kind::Places || options.kind == Kind::Checkins;
}

/// "lon,lat,altitude", with commas or spaces.
void setKmlPosition(ListedSheet& sheet, std::string_view position) {
    for (const char* header : {"lon", "lat", "altitude"}) {
        if (position.empty() && header[0] == 'a')
            return;
        position = trimmed(position);
        const std::size_t end = std::min(position.find_first_of(", "), position.size());
        sheet.set(header, position.substr(0, end));
        position.remove_prefix(std::min(end + 1, position.size()));
    }
}

void listKmlTrack(GpsDocument& kml, pugi::xml_node track) {
    std::vector<std::string_view> times;
    for (const pugi::xml_node child : track)
        if (localName(child) == "when")
            times.emplace_back(child.text().get());
    std::size_t index = 0;
    for (const pugi::xml_node child : track) {
        if (localName(child) != "coord")
            continue;
        kml.sheet->set("time", index < times.size() ? times[index++] : std::string_view());
        setKmlPosition(*kml.sheet, child.text().get());
        kml.endRow(child);
    }
}

void listKmlPoint(GpsDocument& kml, pugi::xml_node placemark, pugi::xml_node point) {
    ListedSheet& sheet = *kml.sheet;
    setKmlPosition(sheet, textOf(point, "coordinates"));
    childCalled(placemark, "ExtendedData").find_node([&](pugi::xml_node data) {
        if (localName(data).ends_with("Data") && data.attribute("name"))
            sheet.set(data.attribute("name").value(),
                      localName(data) == "Data" ? textOf(data, "value") : data.text().get());
        return false;
    });
    sheet.set("place", textOf(placemark, "name"));
    if (const pugi::xml_node stamp = childCalled(placemark, "TimeStamp"))
        sheet.set("time", textOf(stamp, "when"));
    if (const pugi::xml_node span = childCalled(placemark, "TimeSpan")) {
        sheet.set("time", textOf(span, "begin"));
        sheet.set("end", textOf(span, "end"));
    }
    kml.endRow(placemark);
}

} // namespace

OpenSource openGpx(const InputFile& file, const ImportOptions& options, const Progress& progress) {
    if (options.kind == Kind::Map)
        return {nullptr, options};
    GpsDocument gpx(file, options, progress);
    std::vector<pugi::xml_node> points = wantsPoints(options) ? std::vector<pugi::xml_node>() : gpx.all("trkpt");
    const bool isTrack = !points.empty();
    if (isTrack && std::ranges::all_of(points, [](pugi::xml_node point) { return textOf(point, "time").empty(); }))
        throw Error(Tr::tr("The track has no times. It can be imported as a base map (--kind map)."));
    if (!isTrack)
        points = gpx.all("wpt");
    OpenSource open{nullptr, options};
    if (points.empty() && !options.kind)
        return open;
    for (const pugi::xml_node point : points) {
        gpx.sheet->set("time", textOf(point, "time"));
        gpx.sheet->set("lat", point.attribute("lat").value());
        gpx.sheet->set("lon", point.attribute("lon").value());
        if (const std::string_view altitude = textOf(point, "ele"); isTrack && !altitude.empty())
            gpx.sheet->set("altitude", altitude);
        if (!isTrack) {
            gpx.sheet->set("place", textOf(point, "name"));
            gpx.sheet->set("category", textOf(point, "type"));
        }
        gpx.endRow(point);
    }
    open.sheet = std::move(gpx.sheet);
    open.options.kind = options.kind.value_or(isTrack ? Kind::Tracks : Kind::Places);
    open.isUtc = true;
    return open;
}

OpenSource openKml(const InputFile& file, const ImportOptions& options, const Progress& progress) {
    OpenSource open{nullptr, options};
    if (options.kind == Kind::Map)
        return open;
    GpsDocument kml(file, options, progress);
    if (!wantsPoints(options))
        for (const pugi::xml_node track : kml.all("Track"))
            listKmlTrack(kml, track);
    if (!kml.sheet->isEmpty()) {
        open.options.kind = options.kind.value_or(Kind::Tracks);
    } else if (options.kind || (kml.all("LineString").empty() && kml.all("Polygon").empty())) {
        for (const pugi::xml_node point : kml.all("Point"))
            listKmlPoint(kml, localName(point.parent()) == "Placemark" ? point.parent() : point.parent().parent(),
                         point);
    } else {
        return open;
    }
    open.sheet = std::move(kml.sheet);
    return open;
}

} // namespace wayglass
