#pragma once

#include "core/model/table.h"

namespace wayglass {

/// The people of one or more data sets, counted from 1. Within a population an id is one person; in another, the same
/// id is somebody else.
using Population = int;

inline constexpr Population firstPopulation = 1;

/// What a column of type Person holds, and a selection: an id in its one spelling, with its population. Keys are equal
/// only for the same person, and those of one population sort as their ids do. Only Disclosure makes text of one.
QString personKey(const QString& id, Population population);
QString idInKey(const QString& key);
Population populationOfKey(const QString& key);

/// An id without what does not tell people apart: letter case, and the leading zeros of a number.
QString foldedId(const QString& id);

/// Whether it has nothing but the digits 0 to 9.
bool isNumber(QStringView text);

/// The keys in all of a table's columns of people, sorted and each once.
QStringList peopleInTable(const Table& table);

/// Reads a column of people as being about `people`, whose population may be another. This is for a roster or pairs
/// that the user has handed to an analysis together with a log.
void readAsAbout(Column& column, const QStringList& people);

} // namespace wayglass
