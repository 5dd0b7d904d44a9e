#pragma once

#include "core/io/records/record_builder.h"

namespace wayglass {

/// A sheet's rows, in the file's order.
struct SheetRecords {
    struct Rejection {
        /// A position in `files`.
        Code file = 0;
        Flaw flaw = Flaw::None;
        std::int64_t line = 0;
    };

    Table records;
    std::vector<Rejection> rejections;
    /// An empty name stands for the sheet's only file.
    QStringList files;
    /// Whether times were read in the import's zone for want of their own.
    bool hasLocalTimes = false;
};

/// Settles what the layout leaves open. Throws Error if the sheet cannot be read, or can be in more than one way.
Reading planReading(const Sheet& sheet, const Layout& layout, const ImportOptions& options, const Clock& clock,
                    const Progress& progress);

bool dependsOnDateOrder(const Sheet& sheet, const Layout& layout);

SheetRecords readRecords(const Sheet& sheet, const Reading& reading, const Progress& progress);
/// Only the rows of the sheet's head.
SheetRecords readHeadRecords(const Sheet& sheet, const Reading& reading);

/// Throws Error, with the commonest cause, if there are no good rows or more bad ones.
void refuseIfMostlyBad(const SheetRecords& read);

} // namespace wayglass
