#include "core/io/source_reader.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/io/formats/map_pictures.h"
#include "core/io/formats/map_reader.h"
#include "core/io/formats/phone_recording.h"
#include "core/io/records/sheet_records.h"
#include "core/io/rejected_rows.h"

#include <QTimeZone>

namespace wayglass {

namespace {

Layout layoutOf(const Source& source, const OpenSource& open) {
    Layout layout = proposeLayout(open.sheet->head(), open.options);
    if (layout.kind == Kind::Motion && headerKey(layout.header(Role::AccelerationX)) == "x" &&
        open.options.columns.isEmpty() && isOtherSensor(source.files.front().fileName()))
        layout.problem = Tr::tr("By its name, this file holds another sensor than the accelerometer. Import the whole "
                                "recording's folder or zip file.");
    return layout;
}

Reading readingOf(const Source& source, const OpenSource& open, const Layout& layout, const Clock& clock,
                  const Progress& progress) {
    Reading reading = planReading(*open.sheet, layout, open.options, open.isUtc ? Clock() : clock, progress);
    reading.person = source.person;
    return reading;
}

BaseMap readBaseMap(const Source& source, const ImportOptions& options, const Progress& progress) {
    if (options.kind.value_or(Kind::Map) != Kind::Map)
        throw Error(Tr::tr("This file can only be a base map. Import each map under its own name."));
    const InputFile& file = source.files.front();
    return source.format == Format::Tiles  ? readTiles(file, progress)
           : source.format == Format::Plan ? readPlan(file, options.extent)
                                           : BaseMap{readMap(file, options.coordinates, progress)};
}

bool isSheetOfNotes(const Source& source, const OpenSource& open) {
    if (source.format != Format::Workbook || !source.hasSiblingSheets || open.sheet->head().size() == Sheet::headRows)
        return false;
    if (open.sheet->head().empty())
        return true;
    // Any column of words would pass for a roster without a header.
    const Layout layout = layoutOf(source, open);
    return !layout.problem.isEmpty() || (layout.kind == Kind::Roster && !layout.hasHeader);
}

/// Empty unless all records are of one person.
QString onlyPersonIn(const Table& records) {
    if (records.columns.empty())
        return {};
    const Column& people = records.columns.front();
    return people.type == ColumnType::Person && people.labels.size() == 1 ? people.labels.first() : QString();
}

Table rejectedTable(const Source& source, const SheetRecords& read, bool nameIsPerson) {
    using Rejection = SheetRecords::Rejection;
    const QString fileName =
        source.files.front().fileName() + (source.hasSiblingSheets ? '/' + source.sheet : QString());
    QStringList files;
    QStringList folders;
    for (const QString& file : read.files) {
        files << (!file.isEmpty() ? file.section('/', 1) : nameIsPerson ? source.person : fileName);
        folders << file.section('/', 0, 0);
    }
    Table table{.name = rejectedTableName, .bulk = true};
    // A file is often named after somebody.
    table.add(makeColumn<ColumnType::Identifier>("file", read.rejections, &Rejection::file, files),
              makeColumn<ColumnType::Integer>("line", read.rejections, &Rejection::line),
              makeColumn<ColumnType::Text>("reason", read.rejections, &Rejection::flaw, flawIds()));
    if (nameIsPerson)
        table.columns.front().type = ColumnType::Person;
    if (source.format == Format::Geolife)
        table.add(makeColumn<ColumnType::Person>("person", read.rejections, &Rejection::file, folders));
    else if (const QString owner = onlyPersonIn(read.records); !owner.isEmpty() && !read.rejections.empty())
        table.add(textColumn(fileOwnerColumn, QStringList(std::ssize(read.rejections), owner), ColumnType::Person));
    return table;
}

SourceRecords readSheet(const Source& source, const OpenSource& open, const Clock& clock, const Progress& progress) {
    Layout layout = layoutOf(source, open);
    if (source.hasSiblingSheets && !layout.problem.isEmpty())
        layout.problem += ' ' + Tr::tr("Or choose the sheets to import (--sheet).");
    SheetRecords read = readRecords(*open.sheet, readingOf(source, open, layout, clock, progress.part(0, 0)), progress);
    refuseIfMostlyBad(read);
    if (open.complete)
        open.complete(read.records);
    const bool nameIsPerson = isPersonalLog(layout.kind) && !layout.has(Role::Person) && !layout.has(Role::Device);
    const bool isUndated =
        layout.elapsedUnitSeconds > 0 && read.records["time"].integers.front() < undatedStart + 400 * microsPerDay;
    Table rejected = rejectedTable(source, read, nameIsPerson);
    SourceRecords records{layout.kind, std::move(read.records),           std::move(rejected),
                          {},          read.hasLocalTimes && !open.isUtc, isUndated};
    for (const Field& field : fieldsOf(layout.kind))
        if (layout.has(field.role))
            records.columns[field.name] = layout.header(field.role);
    return records;
}

void previewSheet(const Source& source, const OpenSource& open, SourcePreview& preview, const Progress& progress) {
    const Sheet& sheet = *open.sheet;
    const Layout& layout = preview.layout = layoutOf(source, open);
    preview.cells.assign(sheet.head().begin() + std::ptrdiff_t(layout.firstDataRow), sheet.head().end());
    preview.dependsOnDateOrder = layout.problem.isEmpty() && dependsOnDateOrder(sheet, layout);
    SheetRecords head = readHeadRecords(sheet, readingOf(source, open, layout, clockFor(open.options), progress));
    // A file may start badly and still be good as a whole.
    if (head.records.rowCount() == 0 && sheet.head().size() == Sheet::headRows)
        refuseIfMostlyBad(
            readRecords(sheet, readingOf(source, open, layout, clockFor(open.options), progress), progress));
    else if (sheet.head().size() < Sheet::headRows)
        refuseIfMostlyBad(head);
    if (open.complete)
        open.complete(head.records);
    preview.records = std::move(head.records);
}

/// Nothing for what should not be offered; a source that cannot be read stands alone, so that its cause is shown.
std::optional<QString> groupKeyOf(const Source& source, const Progress& progress) {
    if (source.format >= Format::Gpx)
        return QString::number(int(source.format));
    try {
        const OpenSource open = openSource(source, {}, progress);
        if (open.sheet && isSheetOfNotes(source, open))
            return std::nullopt;
        if (const Layout layout = open.sheet ? layoutOf(source, open) : Layout(); !layout.headers.isEmpty())
            return kindId(layout.kind) + '\n' + layout.headers.join('\n');
        return source.name;
    } catch (const Error&) {
        return source.name;
    }
}

} // namespace

Clock clockFor(const ImportOptions& options) {
    const QByteArray machine = QTimeZone::systemTimeZoneId();
    return Clock(!options.zone.isEmpty() ? options.zone : machine.isEmpty() ? "UTC" : machine);
}

std::optional<SourceRecords> readSource(const Source& source, const ImportOptions& options, const Clock& clock,
                                        const Progress& progress) {
    std::optional<SourceRecords> records;
    aboutFile(source.name, [&] {
        const double opening = source.format >= Format::Json && source.format <= Format::Gpx ? 0.8 : 0;
        const OpenSource open = openSource(source, options, progress.part(0, opening));
        if (!open.sheet) {
            BaseMap map = readBaseMap(source, options, progress);
            records = {.kind = Kind::Map,
                       .records = std::move(map.shapes),
                       .rejected = rejectedTable(source, {}, false),
                       .images = std::move(map.images),
                       .facts = map.facts};
        } else if (!isSheetOfNotes(source, open)) {
            records = readSheet(source, open, clock, progress.part(opening, 1));
        }
    });
    return records;
}

SourcePreview previewSource(const Source& source, const ImportOptions& options, const Progress& progress) {
    SourcePreview preview;
    preview.layout.kind = options.kind.value_or(Kind::Sessions);
    try {
        if (const OpenSource open = openSource(source, options, progress); open.sheet) {
            previewSheet(source, open, preview, progress);
        } else {
            preview.layout.kind = options.kind.value_or(Kind::Map);
            BaseMap map = readBaseMap(source, options, progress);
            preview.records = std::move(map.shapes);
            preview.image = source.format == Format::Plan ? map.images.front().data : QByteArray();
        }
    } catch (const Error& error) {
        preview.problem = QString::fromUtf8(error.what());
    }
    return preview;
}

std::vector<std::vector<Source>> groupSources(const std::vector<Source>& sources, const Progress& progress) {
    if (sources.size() == 1)
        return {sources};
    std::vector<std::optional<QString>> keys(sources.size());
    forEachIndex(sources.size(), 1, progress,
                 [&](std::size_t index) { keys[index] = groupKeyOf(sources[index], progress.part(0, 0)); });
    // A workbook whose sheets all have odd headers still needs its preview.
    const bool hasAny = std::ranges::any_of(keys, &std::optional<QString>::has_value);
    std::vector<std::vector<Source>> groups;
    QHash<QString, std::size_t> positions;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (!keys[index] && hasAny)
            continue;
        const QString key = keys[index].value_or(sources[index].name);
        if (!positions.contains(key)) {
            positions.insert(key, groups.size());
            groups.emplace_back();
        }
        groups[positions[key]].push_back(sources[index]);
    }
    return groups;
}

} // namespace wayglass
