#include "core/model/expiry.h"

#include "core/model/data_facts.h"
#include "core/model/kind.h"
#include "core/model/rows.h"

namespace wayglass {

namespace {

/// Recordings without a date are placed in the year before 2001, and have no age.
Instant earliestDated(const EntryInfo& log) {
    constexpr Instant startOf2001 = 978'307'200 * microsPerSecond;
    return log.type == kindId(Kind::Motion) ? startOf2001 : INT64_MIN;
}

bool holdsRecords(const Table& table) {
    return table.name == "records" || table.name == sensitiveTable;
}

} // namespace

Instant earliestKept(int retentionDays) {
    return retentionDays > 0 ? (dayOf(now()) - retentionDays) * microsPerDay : INT64_MIN;
}

std::optional<Instant> oldestRecord(const EntryInfo& entry) {
    if (entry.isResult)
        return entry.instant("first_record");
    return entry.instant(entry.facts.contains("oldest") ? "oldest" : "first");
}

void describeAge(Entry& log) {
    const Instant dated = earliestDated(log.info);
    log.info.facts.remove("oldest");
    if (!log.find(sensitiveTable) && log.info.instant("first").value_or(dated) >= dated)
        return;
    Instant oldest = INT64_MAX;
    for (const Table& table : log.tables)
        if (holdsRecords(table))
            for (const Instant time : timesOf(table))
                oldest = time >= dated ? std::min(oldest, time) : oldest;
    log.info.facts["oldest"] = oldest == INT64_MAX ? QJsonValue() : QJsonValue(Clock(log.info.zone).iso(oldest));
}

qint64 dropExpired(Entry& log, Instant before, const Progress& progress) {
    const Instant dated = earliestDated(log.info);
    qint64 expired = 0;
    for (Table& table : log.tables) {
        if (!holdsRecords(table))
            continue;
        const std::vector<Instant>& times = timesOf(table);
        const std::vector<Row> kept =
            rowsWhere(table, [&](Row row) { return times[row] >= before || times[row] < dated; });
        expired += std::ssize(times) - std::ssize(kept);
        table = keepRows(table, kept, progress);
    }
    describeDataSet(log);
    return expired;
}

void withholdExpired(Entry& log, Instant before, const Progress& progress) {
    const qint64 expired = dropExpired(log, before, progress);
    log.info.facts["withheld_rows"] = expired;
    log.info.expiredBefore = before;
    log.info.tables.clear();
    for (const Table& table : log.tables) {
        TableSummary& summary = log.info.tables.emplace_back(table.name, qint64(table.rowCount()));
        std::ranges::transform(table.columns, std::back_inserter(summary.columns), &Column::name);
    }
}

} // namespace wayglass
