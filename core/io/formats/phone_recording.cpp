#include "core/io/formats/phone_recording.h"

#include "core/io/records/sheet_records.h"
#include "core/io/sheet/delimited_sheet.h"
#include "core/io/values/values.h"
#include "core/model/sorting.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace wayglass {

namespace {

constexpr std::array axes{"ax", "ay", "az"};
/// A sensor that pauses for longer is missing there, not interpolated.
constexpr Instant longestSensorGap = microsPerSecond / 4;

/// The first of these that was recorded.
const InputFile* sensorFile(const Source& source, const QStringList& names) {
    constexpr qint64 headerBytes = 100;
    for (const QString& name : names)
        for (const InputFile& file : source.files)
            if (file.baseName() == name && file.size() > headerBytes)
                return &file;
    return nullptr;
}

const InputFile* accelerationFile(const Source& source) {
    return sensorFile(
        source, {"TotalAcceleration", "Accelerometer", "Raw Data", "Linear Acceleration", "Linear Accelerometer"});
}

bool isFromPhyphox(const InputFile& file) {
    return file.firstBytes(16).contains("Time (s)");
}

/// Another sensor's axes, under the names of acceleration and in order of time.
Table readSensor(const InputFile& file, const Progress& progress) {
    const DelimitedSheet sheet(file, {});
    ImportOptions options{.kind = Kind::Motion, .columns = {{"person", {}}}};
    for (int axis = 0; isFromPhyphox(file) && axis < 3; ++axis)
        options.columns[axes[axis]] = QString::number(axis + 2);
    Reading reading = planReading(sheet, proposeLayout(sheet.head(), options), options, Clock(), progress);
    reading.person = "sensor";
    Table sensor = readRecords(sheet, reading, progress).records;
    sortAndDeduplicate(sensor);
    return sensor;
}

std::vector<double> interpolate(const Table& sensor, const char* axis, std::span<const Instant> times) {
    const std::vector<Instant>& known = sensor["time"].integers;
    const std::vector<double>& values = sensor[axis].reals;
    std::vector<double> found;
    found.reserve(times.size());
    std::size_t next = 0;
    for (const Instant time : times) {
        if (next > 0 && known[next - 1] >= time)
            next = std::ranges::lower_bound(known, time) - known.begin();
        while (next < known.size() && known[next] < time)
            ++next;
        if (next < known.size() && known[next] == time)
            found.push_back(values[next]);
        else if (next == 0 || next == known.size() || known[next] - known[next - 1] > longestSensorGap)
            found.push_back(notANumber);
        else
            found.push_back(std::lerp(values[next - 1], values[next],
                                      double(time - known[next - 1]) / double(known[next] - known[next - 1])));
    }
    return found;
}

/// A small table of notes, as a map from header to value for each row.
std::vector<QMap<QString, QString>> readNotes(const Source& source, const QString& name) {
    std::vector<QMap<QString, QString>> notes;
    const auto file = std::ranges::find(source.files, name, &InputFile::baseName);
    if (file == source.files.end())
        return notes;
    const DelimitedSheet sheet(*file, {});
    for (std::size_t row = 1; row < sheet.head().size(); ++row) {
        notes.emplace_back();
        for (qsizetype column = 0; column < sheet.head().front().size(); ++column)
            notes.back().insert(sheet.head().front()[column], sheet.head()[row].value(column));
    }
    return notes;
}

/// phyphox counts the seconds that it has recorded, and notes the clock at each start.
void dateByStarts(std::vector<Instant>& times, const Source& source) {
    std::map<Instant, Instant> shifts;
    for (const auto& event : readNotes(source, "time")) {
        const double elapsed = numberOrNan(event["experiment time"].toStdString());
        const double epoch = numberOrNan(event["system time"].toStdString());
        if (event["event"] == "START" && std::abs(elapsed) < 1e8 && epoch > 1e9 && epoch < 4e9)
            shifts[shifts.empty() ? INT64_MIN : undatedStart + std::llround(elapsed * microsPerSecond)] =
                std::llround((epoch - elapsed) * microsPerSecond) - undatedStart;
    }
    for (Instant& time : times)
        time += shifts.empty() ? 0 : std::prev(shifts.upper_bound(time))->second;
}

void completeRecording(Table& records, const Source& source, const Progress& progress) {
    const InputFile& main = *accelerationFile(source);
    const auto column = [&](const char* name) -> Column& {
        return *std::ranges::find(records.columns, name, &Column::name);
    };
    const InputFile* gravityFile = sensorFile(source, {"Gravity"});
    const bool lacksGravity =
        isFromPhyphox(main) ? main.firstBytes(40).contains("Linear") : main.baseName() == "Accelerometer";
    if (gravityFile && lacksGravity) {
        const Table gravity = readSensor(*gravityFile, progress);
        for (const char* axis : axes) {
            const std::vector<double> pull = interpolate(gravity, axis, column("time").integers);
            // Gravity turns slowly, so the nearest reading stands in where one is missing.
            double latest = gravity.rowCount() > 0 ? gravity[axis].reals.front() : 0;
            for (std::size_t row = 0; row < pull.size(); ++row)
                column(axis).reals[row] += latest = std::isnan(pull[row]) ? latest : pull[row];
        }
    }
    // iPhones report the opposite of Android's force, unless Sensor Logger was told to standardise.
    if (const auto notes = readNotes(source, "Metadata");
        !notes.empty() && notes.front()["platform"] == "ios" && notes.front()["standardisation"] != "true")
        for (const char* axis : axes)
            for (double& value : column(axis).reals)
                value = 0 - value;
    if (const InputFile* gyroscope = sensorFile(source, {"Gyroscope"}); gyroscope && !records.find("gx")) {
        const Table rotation = readSensor(*gyroscope, progress);
        for (const char* axis : axes)
            records.add(Column{.name = QString(axis).replace('a', 'g'),
                               .type = ColumnType::Real,
                               .reals = interpolate(rotation, axis, column("time").integers)});
    }
    if (isFromPhyphox(main))
        dateByStarts(column("time").integers, source);
}

} // namespace

bool isOtherSensor(const QString& fileName) {
    static const QRegularExpression sensors("^(gyro|magnet|gravity|orientation)",
                                            QRegularExpression::CaseInsensitiveOption);
    return sensors.match(fileName).hasMatch();
}

std::vector<Source> takeRecordings(std::vector<InputFile>& files) {
    static const QRegularExpression sensorFile(
        "^(.*?)/(meta/(time|device)|(Total|Linear )?Accelerat?(ion|ometer)|Raw Data|(Accelerometer|Gyroscope|"
        "Magnetometer)(Uncalibrated)?|Gravity|Orientation|Compass|Barometer|Pressure|Light|Proximity|Location\\w*|"
        "Pedometer|Activity|"
        "Microphone|Battery\\w*|Brightness|Network|WiFi|Bluetooth\\w*|Headphone|HeartRate|Wrist\\w+|Watch\\w+|Tags|"
        "Annotation|\\w*Metadata)\\.csv$");
    const auto folderOf = [](const InputFile& file) {
        return sensorFile.match(QFileInfo(file.name()).absoluteFilePath()).captured(1);
    };
    std::map<QString, Source> byFolder;
    for (const InputFile& file : files)
        if (const QString folder = folderOf(file); !folder.isEmpty())
            byFolder[folder].files.push_back(file);
    std::erase_if(byFolder, [](const auto& each) {
        const InputFile* main = accelerationFile(each.second);
        return !main || !(isFromPhyphox(*main) || main->firstBytes(32).starts_with("time,seconds_elapsed"));
    });
    std::erase_if(files, [&](const InputFile& file) { return byFolder.contains(folderOf(file)); });
    std::vector<Source> sources;
    for (auto& [folder, source] : byFolder) {
        const QString name = folder.section('/', -1);
        sources.emplace_back(Format::Recording, folder, name.endsWith(".zip") ? name.chopped(4) : name,
                             std::move(source.files));
    }
    return sources;
}

OpenSource openRecording(const Source& source, const ImportOptions& options, const Progress& progress) {
    const InputFile* locations = options.kind == Kind::Tracks ? sensorFile(source, {"Location"}) : nullptr;
    OpenSource open{
        std::make_unique<DelimitedSheet>(locations ? *locations : *accelerationFile(source), options.encoding),
        options};
    open.options.kind = options.kind.value_or(Kind::Motion);
    if (!options.columns.contains("person"))
        open.options.columns["person"] = QString();
    if (open.options.kind == Kind::Motion)
        open.complete = [source, progress](Table& records) { completeRecording(records, source, progress.part(0, 0)); };
    return open;
}

} // namespace wayglass
