#include "core/io/formats/source.h"

#include "core/base/tr.h"
#include "core/io/formats/geolife.h"
#include "core/io/formats/gps_xml.h"
#include "core/io/formats/json_file.h"
#include "core/io/formats/phone_recording.h"
#include "core/io/formats/radius_sheet.h"
#include "core/io/formats/vector_layer.h"
#include "core/io/formats/workbook.h"
#include "core/io/sheet/delimited_sheet.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace wayglass {

namespace {

bool mayHoldData(const QString& pathWithin) {
    static const QRegularExpression clutter(R"((^|/)(\.|__MACOSX/|~\$|(readme|licen[cs]e|copying)[^/]*$))",
                                            QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(pathWithin);
    return !clutter.match(pathWithin).hasMatch() &&
           (importedEndings().contains(file.suffix(), Qt::CaseInsensitive) || file.fileName().startsWith("detail"));
}

/// By content where that tells, because exports often carry the wrong ending.
Format formatOf(const InputFile& file, std::string_view start) {
    static const QRegularExpression json(R"(^\x{FEFF}?\s*(\{\s*["}]|\[\s*[{\[\]]))");
    static const QRegularExpression xmlRoot(R"(<(?:\w+:)?(gpx|kml|osm)[\s>])");
    const QString text = QString::fromUtf8(start);
    const QString root = text.trimmed().startsWith('<') ? xmlRoot.match(text).captured(1) : QString();
    const QString type = root.isEmpty() ? file.ending() : root;
    if (start.starts_with("\xD0\xCF\x11\xE0"))
        throw Error(
            Tr::tr("This is an old Excel file, or one with a password. Save it as .xlsx without one, or as CSV."));
    if (QStringList{"xz", "7z", "rar", "bz2", "zst", "tar", "tgz", "pdf", "parquet", "wayglass"}.contains(type))
        throw Error(Tr::tr("Files of type .%1 cannot be imported. Save or unpack the table as CSV.").arg(type));
    if (type == "gpx" || type == "kml")
        return type == "gpx" ? Format::Gpx : Format::Kml;
    if (type == "mbtiles")
        return Format::Tiles;
    if (start.starts_with("\x89PNG") || start.starts_with("\xFF\xD8\xFF"))
        return Format::Plan;
    if (type == "osm" || type == "pbf")
        return Format::Osm;
    if (type == "gpkg" || type == "shp")
        return Format::Layer;
    if (json.match(text).hasMatch() || type == "json" || type == "geojson")
        return Format::Json;
    if (text.trimmed().startsWith("<?xml") || text.contains("<html", Qt::CaseInsensitive))
        throw Error(Tr::tr("This is a web page, or XML of no known format. Save the table as .xlsx or CSV."));
    return looksLikeRadiusDetail(text) ? Format::Radius : Format::Delimited;
}

class SourceFinder {
public:
    SourceFinder(std::optional<Kind> kind, const Progress& progress) : m_kind(kind), m_progress(progress) {}

    void addFolder(const QString& path) {
        std::vector<InputFile> files;
        const QDir folder(path);
        for (QDirIterator found(folder.path(), QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            m_progress.check();
            if (const QString file = found.next(); mayHoldData(file.mid(folder.path().size())))
                files.emplace_back(file);
        }
        std::ranges::sort(files, {}, &InputFile::name);
        addContents(std::move(files), path);
    }

    void addFiles(std::vector<InputFile> files) {
        std::ranges::move(takeGeolife(files), std::back_inserter(sources));
        std::ranges::move(takeRecordings(files), std::back_inserter(sources));
        for (const InputFile& file : files)
            addFile(file);
    }

    std::vector<Source> sources;

private:
    void addContents(std::vector<InputFile> files, const QString& container) {
        if (files.empty())
            throw Error(container + ": " + Tr::tr("It holds no file that can be imported."));
        addFiles(std::move(files));
    }

    void addFile(const InputFile& file) {
        m_progress.check();
        std::optional<InputFile> unpacked;
        std::optional<std::vector<InputFile>> members;
        aboutFile(file.name(), [&] {
            const std::string start = file.firstBytes(2048);
            if (start.starts_with("\x1F\x8B"))
                unpacked = file.gunzip();
            else if (!start.starts_with("PK\x03\x04"))
                addPlainFile(file, formatOf(file, start));
            else if (members = file.unzip(); isWorkbook(*members))
                addSheets(file, Format::Workbook, sheetNamesOf(*std::exchange(members, std::nullopt)));
        });
        if (unpacked)
            addFile(*unpacked);
        if (!members)
            return;
        std::erase_if(*members,
                      [&](const InputFile& member) { return !mayHoldData(member.name().mid(file.name().size())); });
        const std::size_t first = sources.size();
        addContents(std::move(*members), file.name());
        // Every KMZ file calls its content "doc".
        if (file.ending() == "kmz")
            sources.at(first).person = file.baseName();
    }

    void addPlainFile(const InputFile& file, Format format) {
        const QStringList layers = format == Format::Layer ? recordLayersOf(file, m_kind) : QStringList();
        addSheets(file, format, layers.isEmpty() ? QStringList(1) : layers);
    }

    void addSheets(const InputFile& file, Format format, const QStringList& sheets) {
        for (const QString& sheet : sheets)
            sources.push_back({format,
                               sheets.size() == 1 ? file.name() : file.name() + '/' + sheet,
                               file.baseName(),
                               {file},
                               sheet,
                               sheets.size() > 1});
    }

    std::optional<Kind> m_kind;
    const Progress& m_progress;
};

} // namespace

const QStringList& importedEndings() {
    static const QStringList endings{"csv", "tsv", "txt",  "xlsx",    "xls",  "gz",  "zip", "plt", "gpx",
                                     "kml", "kmz", "json", "geojson", "gpkg", "shp", "osm", "pbf", "mbtiles"};
    return endings;
}

void aboutFile(const QString& name, const std::function<void()>& work) {
    try {
        work();
    } catch (const UsageError& error) {
        throw UsageError(name + ": " + QString::fromUtf8(error.what()));
    } catch (const Error& error) {
        throw Error(name + ": " + QString::fromUtf8(error.what()));
    }
}

std::vector<Source> findSources(const QStringList& paths, std::optional<Kind> kind, const Progress& progress) {
    SourceFinder finder(kind, progress);
    std::vector<InputFile> files;
    for (const QString& path : paths)
        QFileInfo(path).isDir() ? finder.addFolder(path) : aboutFile(path, [&] { files.emplace_back(path); });
    finder.addFiles(std::move(files));
    return std::move(finder.sources);
}

OpenSource openSource(const Source& source, const ImportOptions& options, const Progress& progress) {
    const InputFile& file = source.files.front();
    switch (source.format) {
    case Format::Delimited:
        return {std::make_unique<DelimitedSheet>(file, options.encoding), options};
    case Format::Workbook:
        return {openWorksheet(file, source.sheet), options};
    case Format::Radius:
        return {std::make_unique<RadiusSheet>(file, options.encoding), options};
    case Format::Json:
        return openJson(file, options, progress);
    case Format::Gpx:
        return openGpx(file, options, progress);
    case Format::Kml:
        return openKml(file, options, progress);
    case Format::Layer:
        return openLayer(file, source.sheet, options, progress);
    case Format::Geolife:
        return openGeolife(source, options);
    case Format::Recording:
        return openRecording(source, options, progress);
    default:
        return {nullptr, options};
    }
}

} // namespace wayglass
