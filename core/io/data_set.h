#pragma once

#include "core/io/formats/source.h"
#include "core/model/entry.h"

namespace wayglass {

/// What was read from each file, before it joins the data set.
struct IncomingTables {
    Kind kind;
    std::vector<Table*> records;
    std::vector<Table*> rejected;
};

/// May change the tables and add facts. Returns how many records it has removed.
using Admission = std::function<qint64(const IncomingTables&, QJsonObject& facts)>;

/// Reads sources into one data set: sorted, without duplicates, and described. The records of `earlier` are kept and
/// count as neither read nor kept, but in a roster or a list of places a new row takes the place of those with its id.
Entry readDataSet(const std::vector<Source>& sources, ImportOptions options, const Progress& progress,
                  std::optional<Entry> earlier = {}, const Admission& admit = {});

/// Brings a data set's records into their stored order, without duplicates.
void sortRecords(Table& records, Kind kind, const Progress& progress);

} // namespace wayglass
