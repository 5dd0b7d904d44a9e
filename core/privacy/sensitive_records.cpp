#include "core/privacy/care.h"

#include "core/model/data_facts.h"
#include "core/model/kind.h"
#include "core/model/rows.h"
#include "core/model/sorting.h"

#include <QSet>

namespace wayglass {

namespace {

/// By a row's position, and by its labels in `columns`, of which some may be null.
std::function<bool(Row)> sensitivityTest(const Table& records, const std::vector<const Column*>& columns,
                                         const Care& care) {
    QSet<QString> names;
    std::vector<LatLon> spots;
    for (const SensitivePlace& place : care.sensitivePlaces) {
        for (const QString& name : place.members + QStringList{place.name})
            names.insert(name.toCaseFolded());
        spots.insert(spots.end(), place.positions.begin(), place.positions.end());
    }
    std::ranges::sort(spots, {}, &LatLon::lat);
    std::vector<std::pair<const Code*, std::vector<bool>>> named;
    for (const Column* column : columns) {
        if (!column)
            continue;
        named.emplace_back(column->codes.data(), std::vector<bool>());
        for (const QString& label : column->labels)
            named.back().second.push_back(names.contains(label.toCaseFolded()));
    }
    return [=, positions = Positions(records)](Row row) {
        if (std::ranges::any_of(
                named, [&](const auto& each) { return each.first[row] != noCode && each.second[each.first[row]]; }))
            return true;
        constexpr double reachDegrees = Care::sensitiveReachMetres / metresPerDegree;
        const LatLon position = positions[row];
        auto spot = std::ranges::lower_bound(spots, position.lat - reachDegrees, {}, &LatLon::lat);
        for (; spot != spots.end() && spot->lat <= position.lat + reachDegrees; ++spot)
            if (distanceMetres(*spot, position) <= Care::sensitiveReachMetres)
                return true;
        return false;
    };
}

std::function<bool(Row)> sensitivityTest(const Table& records, const Care& care) {
    return sensitivityTest(records, {records.find("place"), records.find("category")}, care);
}

} // namespace

void rejoinSensitiveRows(Entry& data) {
    const auto setAside = std::ranges::find(data.tables, sensitiveTable, &Table::name);
    if (setAside == data.tables.end())
        return;
    std::vector<Table> parts;
    parts.push_back(std::move(data.tables.front()));
    parts.push_back(std::move(*setAside));
    data.tables.erase(setAside);
    data.tables.front() = concatenate(std::move(parts));
    sortAndDeduplicate(data.tables.front());
}

bool setAsideSensitiveRows(Entry& data, const Care& care, const Progress& progress) {
    if (!hasTimes(kindFromId(data.info.type)))
        return false;
    const auto sensitiveRows = [&](const Table& table) { return rowsWhere(table, sensitivityTest(table, care)); };
    const Table* earlier = data.find(sensitiveTable);
    const bool freesRows = earlier && sensitiveRows(*earlier).size() < earlier->rowCount();
    if (!freesRows && (care.sensitivePlaces.empty() || sensitiveRows(data.records()).empty()))
        return false;

    rejoinSensitiveRows(data);
    const Table& records = data.records();
    const auto isSensitive = sensitivityTest(records, care);
    std::vector<Row> kept;
    std::vector<Row> setAside;
    for (Row row = 0, rows = records.rowCount(); row < rows; ++row)
        (isSensitive(row) ? setAside : kept).push_back(row);
    Table sensitive = keepRows(records, setAside, progress.part(0, 0));
    sensitive.name = sensitiveTable;
    data.tables.front() = keepRows(records, kept, progress);
    data.tables.push_back(std::move(sensitive));
    describeDataSet(data);
    return true;
}

bool showsSensitivePlace(const Entry& result, const Care& care) {
    return std::ranges::any_of(result.tables, [&](const Table& table) {
        std::vector<const Column*> texts;
        for (const Column& column : table.columns)
            if (column.type == ColumnType::Text || column.type == ColumnType::Attribute)
                texts.push_back(&column);
        return !rowsWhere(table, sensitivityTest(table, texts, care)).empty();
    });
}

} // namespace wayglass
