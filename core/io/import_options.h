#pragma once

#include "core/io/values/time_reader.h"
#include "core/model/kind.h"

#include <QMap>

namespace wayglass {

/// What the user says about a file. Whatever is left out is worked out from the file.
struct ImportOptions {
    std::optional<Kind> kind;
    /// For times that have none, and for display. Empty means the machine's.
    QByteArray zone;
    /// From a field's name to a header, a column number from 1, or nothing for "no such column".
    QMap<QString, QString> columns;
    DateOrder dateOrder = DateOrder::Unknown;
    QString encoding;
    /// As CoordinateSystem names it.
    QString coordinates;
    /// Where a plan lies: its width in metres, or "W,S,E,N".
    QString extent;
};

} // namespace wayglass
