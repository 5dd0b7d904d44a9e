#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace wayglass {

QByteArray zipped(const QMap<QString, QByteArray>& members);
QByteArray gzipped(const QByteArray& content);

/// An XLSX file with a sheet for each entry, whose rows are lines and whose cells are separated by bars. A cell is
/// shared text, or after "#" a number, which "@" and a format code may follow; after "<" it is the cell's own XML.
QByteArray workbookOf(const QList<std::pair<QString, QString>>& sheets, bool countsFrom1904 = false);

} // namespace wayglass
