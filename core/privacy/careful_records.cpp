#include "core/privacy/care.h"

#include "core/model/kind.h"
#include "core/model/rows.h"
#include "core/model/sorting.h"

#include <QSet>

namespace wayglass {

namespace {

/// Recordings without a date are placed in the year before this, and have no age.
constexpr Instant startOf2001 = 978'307'200 * microsPerSecond;

std::function<bool(Row)> sensitivityTest(const Table& records, const Care& care) {
    QSet<QString> names;
    std::vector<LatLon> spots;
    for (const SensitivePlace& place : care.sensitivePlaces) {
        for (const QString& name : place.members + QStringList{place.name})
            names.insert(name.toCaseFolded());
        spots.insert(spots.end(), place.positions.begin(), place.positions.end());
    }
    std::ranges::sort(spots, {}, &LatLon::lat);
    std::vector<std::pair<const Code*, std::vector<bool>>> named;
    for (const Column* column : {records.find("place"), records.find("category")}) {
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

Table tidyRows(const Table& table, std::span<const Row> rows, const Progress& progress) {
    Table part = takeRows(table, rows, progress);
    for (Column& column : part.columns)
        column.tidyLabels();
    return part;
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

bool applyCare(Entry& data, const Care& care, const Progress& progress) {
    const Kind kind = kindFromId(data.info.type);
    const Table* earlier = data.find(sensitiveTable);
    if (!hasTimes(kind) || (!earlier && care.retentionDays == 0 && care.sensitivePlaces.empty()))
        return false;
    const auto isSensitiveStill = earlier ? sensitivityTest(*earlier, care) : nullptr;
    const std::size_t earlierRows = earlier ? earlier->rowCount() : 0;
    const bool freesRows = earlier && rowsWhere(*earlier, isSensitiveStill).size() < earlierRows;
    rejoinSensitiveRows(data);

    const Table& records = data.records();
    const std::vector<Instant>& times = timesOf(records);
    const auto isSensitive = sensitivityTest(records, care);
    const Instant earliest = care.earliestKept();
    std::vector<Row> kept;
    std::vector<Row> setAside;
    for (Row row = 0; row < times.size(); ++row)
        if (times[row] >= earliest || (kind == Kind::Motion && times[row] < startOf2001))
            (isSensitive(row) ? setAside : kept).push_back(row);
    const auto expired = qint64(times.size() - kept.size() - setAside.size());
    if (expired > 0)
        data.info.facts["expired"] = data.info.count("expired") + expired;
    data.info.facts["sensitive"] = setAside.empty() ? QJsonValue::Undefined : QJsonValue(qint64(setAside.size()));

    Table sensitive = tidyRows(records, setAside, progress.part(0, 0));
    sensitive.name = sensitiveTable;
    if (kept.size() < times.size())
        data.tables.front() = tidyRows(records, kept, progress);
    if (!setAside.empty())
        data.tables.push_back(std::move(sensitive));
    return expired > 0 || freesRows || setAside.size() != earlierRows;
}

} // namespace wayglass
