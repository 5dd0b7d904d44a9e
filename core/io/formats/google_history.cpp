#include "core/io/formats/google_history.h"

#include "core/io/values/values.h"

namespace wayglass {

namespace {

/// Android and iOS name and wrap the same things differently.
Json either(const Json& first, const Json& second) {
    return first.error() ? second : first;
}

/// "geo:47.37,8.54" or "47.37°, 8.54°".
void setWrittenPosition(ListedSheet& sheet, const Json& position) {
    std::string_view text = textIn(either(position["latLng"], position));
    text.remove_prefix(text.find(':') + 1);
    const std::size_t comma = text.find(',');
    for (const auto& [header, degrees] : {std::pair{"lat", text.substr(0, comma)}, {"lon", text.substr(comma + 1)}})
        sheet.set(header, degrees.substr(0, degrees.find("°")));
}

void setScaledPosition(ListedSheet& sheet, const Json& location) {
    for (const auto& [header, key] : {std::pair{"lat", "latitudeE7"}, {"lon", "longitudeE7"}}) {
        // Some exports write negative values as unsigned.
        const double scaled = numberIn(location[key]);
        sheet.set(header, (scaled > 1.8e9 ? scaled - 0x1p32 : scaled) / 1e7);
    }
}

void listFixes(const Json& root, const Json& segments, ListedSheet& sheet) {
    std::int64_t number = 0;
    forEachIn(root["locations"], [&](const Json& fix) {
        setCell(sheet, "time", either(fix["timestamp"], fix["timestampMs"]));
        setScaledPosition(sheet, fix);
        setCell(sheet, "accuracy", fix["accuracy"]);
        setCell(sheet, "altitude", fix["altitude"]);
        sheet.endRow(++number);
    });
    const Clock utc;
    TimeReader times(utc, DateOrder::Unknown);
    forEachIn(segments, [&](const Json& segment) {
        forEachIn(segment["timelinePath"], [&](const Json& fix) {
            setCell(sheet, "time", fix["time"]);
            const Json offset = fix["durationMinutesOffsetFromStartTime"];
            const double minutes = readNumber(textIn(offset)).value_or(numberIn(offset));
            if (const auto start = times.read(textIn(segment["startTime"])); start && std::abs(minutes) < 1e6)
                sheet.set("time", utc.iso(*start + std::llround(minutes * 60 * microsPerSecond)).toStdString());
            setWrittenPosition(sheet, fix["point"]);
            sheet.endRow(++number);
        });
    });
    forEachIn(root["rawSignals"], [&](const Json& signal) {
        const Json fix = signal["position"];
        if (fix.error())
            return;
        setCell(sheet, "time", fix["timestamp"]);
        setWrittenPosition(sheet, either(fix["LatLng"], fix));
        setCell(sheet, "accuracy", fix["accuracyMeters"]);
        setCell(sheet, "altitude", fix["altitudeMeters"]);
        sheet.endRow(++number);
    });
}

void listVisits(const Json& segments, ListedSheet& sheet) {
    std::int64_t number = 0;
    forEachIn(segments, [&](const Json& segment) {
        ++number;
        const Json place = either(segment["visit"]["topCandidate"], segment["placeVisit"]["location"]);
        if (place.error())
            return;
        const Json span = segment["placeVisit"]["duration"];
        setCell(sheet, "time", either(segment["startTime"], either(span["startTimestamp"], span["startTimestampMs"])));
        setCell(sheet, "end", either(segment["endTime"], either(span["endTimestamp"], span["endTimestampMs"])));
        place["placeLocation"].error() ? setScaledPosition(sheet, place)
                                       : setWrittenPosition(sheet, place["placeLocation"]);
        setCell(sheet, "place", either(place["placeId"], place["placeID"]));
        setCell(sheet, "category", place["semanticType"]);
        sheet.endRow(number);
    });
}

} // namespace

bool listGoogleHistory(const Json& root, ListedSheet& sheet, ImportOptions& options) {
    const Json segments = either(root["semanticSegments"], either(root["timelineObjects"], root));
    if (options.kind != Kind::Checkins)
        listFixes(root, segments, sheet);
    const Kind kind = sheet.isEmpty() ? Kind::Checkins : Kind::Tracks;
    if (sheet.isEmpty())
        listVisits(segments, sheet);
    if (!sheet.isEmpty())
        options.kind = options.kind.value_or(kind);
    return !sheet.isEmpty();
}

} // namespace wayglass
