#pragma once

#include "core/io/formats/source.h"
#include "core/io/records/layout.h"
#include "core/model/entry.h"

#include <QJsonObject>

namespace wayglass {

/// One source's rows, in its own order.
struct SourceRecords {
    Kind kind = Kind::Sessions;
    Table records;
    /// file, line, reason.
    Table rejected;
    /// From each field to the header it was read from.
    QJsonObject columns;
    /// Whether times were read in the import's zone for want of their own.
    bool hasLocalTimes = false;
    /// Whether a recording had no date, and so starts at `undatedStart`.
    bool isUndated = false;
    /// Of a base map that is a picture.
    std::vector<MapImage> images;
    QJsonObject facts;
};

/// Throws Error, naming the source and the cause, if it is of no known kind or mostly bad. Nothing for a workbook's
/// sheet of notes: one among several that is short and fits no kind.
std::optional<SourceRecords> readSource(const Source& source, const ImportOptions& options, const Clock& clock,
                                        const Progress& progress);

/// How a source would be read.
struct SourcePreview {
    Layout layout;
    /// The first rows of data as the file has them, and as they are understood.
    std::vector<QStringList> cells;
    Table records;
    /// Of a plan.
    QByteArray image;
    bool dependsOnDateOrder = false;
    /// Why the source cannot be imported with these options; empty if it can.
    QString problem;
};

SourcePreview previewSource(const Source& source, const ImportOptions& options, const Progress& progress);

/// Sorts sources into data sets: those of one format with the same header belong together.
std::vector<std::vector<Source>> groupSources(const std::vector<Source>& sources, const Progress& progress);

/// The clock of the options' zone, or of the machine's.
Clock clockFor(const ImportOptions& options);

} // namespace wayglass
