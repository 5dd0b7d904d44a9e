#pragma once

#include <QString>

namespace wayglass {

/// Whether it is a common given name or surname, starts or ends with one, or has a title. Many names are missed, so
/// this speaks of a column only by the share of its values.
bool looksLikePersonalName(const QString& text);

/// Whether it has a word such as "Hall", "Class" or "学院", which places and groups have in their names and people do
/// not.
bool namesPlaceOrGroup(const QString& text);

} // namespace wayglass
