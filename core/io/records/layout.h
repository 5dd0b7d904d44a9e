#pragma once

#include "core/io/import_options.h"
#include "core/io/records/fields.h"

namespace wayglass {

/// Where a recording that counts from zero is placed: 2000-01-01 00:00 UTC.
inline constexpr Instant undatedStart = 10'957 * microsPerDay;

/// Where a sheet's data starts and what its columns hold.
struct Layout {
    static constexpr int none = -1;

    Kind kind = Kind::Sessions;
    bool hasHeader = false;
    std::size_t firstDataRow = 0;
    /// Column numbers from 1 where there is no header.
    QStringList headers;
    std::array<int, roleCount> columns{};
    /// Above 0 where times count from the start of a recording.
    double elapsedUnitSeconds = 0;
    /// Why the sheet cannot be imported like this; empty if it can.
    QString problem;

    int operator[](Role role) const { return columns[int(role)]; }

    int& operator[](Role role) { return columns[int(role)]; }

    bool has(Role role) const { return (*this)[role] != none; }

    QString header(Role role) const { return headers.value((*this)[role]); }

    bool uses(int column) const { return std::ranges::find(columns, column) != columns.end(); }
};

/// Proposes a layout from a sheet's first rows. Throws UsageError if the options name what is not there.
Layout proposeLayout(const std::vector<QStringList>& head, const ImportOptions& options);

} // namespace wayglass
