#pragma once

#include "core/io/import_options.h"
#include "core/io/sheet/input_file.h"
#include "core/io/sheet/sheet.h"
#include "core/model/table.h"

namespace wayglass {

/// Those from Json to Gpx are parsed whole, and those from Gpx on always have the same columns.
enum class Format { Delimited, Workbook, Json, Kml, Layer, Osm, Tiles, Plan, Gpx, Radius, Geolife, Recording };

/// What is read as one table: a file, a sheet or layer of one, or the files that belong together.
struct Source {
    Format format = Format::Delimited;
    /// For messages.
    QString name;
    /// The person where no column names one.
    QString person;
    std::vector<InputFile> files;
    /// A workbook's sheet or a GeoPackage's layer.
    QString sheet;
    bool hasSiblingSheets = false;
};

/// The sources within files, folders and archives. Throws Error for a path that holds none.
std::vector<Source> findSources(const QStringList& paths, std::optional<Kind> kind = {}, const Progress& progress = {});

/// The endings of the files that are looked at within folders and archives.
const QStringList& importedEndings();

/// A source, ready to be read.
struct OpenSource {
    /// Null for a base map.
    std::unique_ptr<Sheet> sheet;
    /// The user's, and what the format settles.
    ImportOptions options;
    /// Adds what the source's other files know to the records.
    std::function<void(Table&)> complete;
    /// Whether the format prescribes UTC for times that name no zone.
    bool isUtc = false;
};

OpenSource openSource(const Source& source, const ImportOptions& options, const Progress& progress);

/// Runs `work`, and puts the name before the message of any Error.
void aboutFile(const QString& name, const std::function<void()>& work);

} // namespace wayglass
