#include "core/io/formats/geolife.h"

#include "core/base/parallel.h"
#include "core/io/sheet/row_splitter.h"
#include "core/io/sheet/text_stream.h"

#include <QFileInfo>
#include <QSet>

#include <map>

namespace wayglass {

namespace {

bool isTrajectory(const InputFile& file) {
    return file.name().endsWith(".plt", Qt::CaseInsensitive);
}

QString personFolderOf(const InputFile& file) {
    const QString folder = QFileInfo(file.name()).absolutePath();
    return folder.endsWith("/Trajectory") ? folder.section('/', 0, -2) : isTrajectory(file) ? QString() : folder;
}

QString personOf(const InputFile& file) {
    const QString folder = personFolderOf(file);
    return folder.isEmpty() ? file.baseName() : folder.section('/', -1);
}

/// Each file is a part. Its rows are: latitude, longitude, 0, feet or -777, days since 1899, date, and time in GMT.
class TrajectorySheet : public Sheet {
public:
    explicit TrajectorySheet(std::vector<InputFile> files) : m_files(std::move(files)) {}

protected:
    PartSource open() const override {
        return [this](SheetPart& part) {
            part.isLast = part.index + 1 == m_files.size();
            part.fraction = double(part.index + 1) / double(m_files.size());
        };
    }

    void split(SheetPart& part, SheetRows& rows) const override {
        constexpr int preambleLines = 6;
        const InputFile& file = m_files[part.index];
        thread_local SheetRows fixes;
        fixes.clear();
        aboutFile(file.name(), [&] {
            part.text = readWholeText(file, {}, {});
            splitRows(part.text, ',', true, fixes);
        });
        rows.file = personOf(file) + '/' + file.fileName();
        const std::string_view person = rows.keep(personOf(file).toStdString());
        if (part.index == 0)
            rows.addRow(0, {"person", "time", "lat", "lon", "altitude (ft)"});
        std::string time;
        for (std::size_t row = 0; row < fixes.size(); ++row) {
            const SheetRows::Mark& mark = fixes.mark(row);
            if (mark.line <= preambleLines && mark.width != 7)
                continue;
            const std::string_view feet = fixes.cell(row, 3);
            time.assign(fixes.cell(row, 5)).append(1, 'T').append(fixes.cell(row, 6)).append(1, 'Z');
            const bool isCutOff = mark.endsAbruptly && fixes.cell(row, 6).size() < 8;
            rows.addRow(mark.line,
                        {person, rows.keep(time), fixes.cell(row, 0), fixes.cell(row, 1), feet == "-777" ? "" : feet},
                        isCutOff         ? Flaw::CutOff
                        : mark.width > 7 ? Flaw::ExtraCells
                                         : mark.flaw);
        }
    }

private:
    std::vector<InputFile> m_files;
};

/// One person's travel modes: each key starts a stretch of time. Where labels overlap, the one that starts later
/// counts.
using ModeTimeline = std::map<Instant, Code>;

ModeTimeline readModes(const InputFile& file, QStringList& modes) {
    const std::string text = readWholeText(file, {}, {});
    SheetRows rows;
    splitRows(text, '\t', true, rows);
    const Clock utc;
    TimeReader reader(utc, DateOrder::YearFirst);
    // Of two that start together, the longer comes first, so that the shorter shows.
    std::vector<std::tuple<Instant, Instant, Code>> labels;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto start = reader.read(rows.cell(row, 0));
        const auto end = reader.read(rows.cell(row, 1));
        const QString mode = QString::fromUtf8(rows.cell(row, 2)).toLower();
        if (!start || !end || *end < *start || mode.isEmpty())
            continue;
        if (!modes.contains(mode))
            modes << mode;
        labels.emplace_back(*start, -(*end + 1), modes.indexOf(mode));
    }
    std::ranges::sort(labels);
    ModeTimeline timeline{{INT64_MIN, noCode}};
    for (const auto& [start, negatedEnd, mode] : labels) {
        const auto after = timeline.emplace(-negatedEnd, std::prev(timeline.upper_bound(-negatedEnd))->second).first;
        timeline.erase(timeline.lower_bound(start), after);
        timeline.emplace(start, mode);
    }
    return timeline;
}

void addModes(Table& records, const std::vector<InputFile>& labelFiles) {
    const Column& people = records["person"];
    const std::vector<Instant>& times = records["time"].integers;
    Column modes{.name = "mode"};
    std::vector<ModeTimeline> timelines(people.labels.size(), {{INT64_MIN, noCode}});
    for (const InputFile& file : labelFiles)
        if (const Code person = people.codeOf(personOf(file)); person != noCode)
            aboutFile(file.name(), [&] { timelines[person] = readModes(file, modes.labels); });
    modes.codes.resize(times.size());
    forEachBatch(times.size(), 1 << 16, {}, [&](std::size_t row, std::size_t end) {
        while (row < end) {
            const Code person = people.codes[row];
            const auto next = timelines[person].upper_bound(times[row]);
            const auto [from, mode] = *std::prev(next);
            const Instant to = next == timelines[person].end() ? INT64_MAX : next->first;
            for (; row < end && people.codes[row] == person && times[row] >= from && times[row] < to; ++row)
                modes.codes[row] = mode;
        }
    });
    modes.tidyLabels();
    records.add(std::move(modes));
}

} // namespace

std::vector<Source> takeGeolife(std::vector<InputFile>& files) {
    QSet<QString> folders;
    for (const InputFile& file : files)
        if (isTrajectory(file))
            folders << personFolderOf(file);
    if (folders.isEmpty())
        return {};
    const auto taken = std::ranges::stable_partition(files, [&](const InputFile& file) {
        return !isTrajectory(file) && !(file.fileName() == "labels.txt" && folders.contains(personFolderOf(file)));
    });
    const QString folder = personFolderOf(taken.front());
    Source source{.format = Format::Geolife,
                  .name = folder.isEmpty()      ? taken.front().name()
                          : folders.size() == 1 ? folder
                                                : folder.section('/', 0, -2),
                  .files = {taken.begin(), taken.end()}};
    files.erase(taken.begin(), taken.end());
    return {source};
}

OpenSource openGeolife(const Source& source, const ImportOptions& options) {
    std::vector<InputFile> trajectories;
    std::vector<InputFile> labels;
    std::ranges::partition_copy(source.files, std::back_inserter(trajectories), std::back_inserter(labels),
                                isTrajectory);
    OpenSource open{std::make_unique<TrajectorySheet>(std::move(trajectories)), options};
    open.options.kind = options.kind.value_or(Kind::Tracks);
    if (!labels.empty() && open.options.kind == Kind::Tracks)
        open.complete = [labels](Table& records) { addModes(records, labels); };
    return open;
}

} // namespace wayglass
