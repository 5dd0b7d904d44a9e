#include "core/model/data_facts.h"

#include "core/base/ragged.h"
#include "core/base/rounding.h"
#include "core/model/expiry.h"
#include "core/model/kind.h"
#include "core/model/person.h"
#include "core/model/rows.h"
#include "core/model/sorting.h"

#include <QJsonArray>

namespace wayglass {

namespace {

constexpr std::size_t rowsPerSummary = 1 << 18;

/// Passes over NaN.
struct Range {
    double least = INFINITY;
    double most = -INFINITY;

    void add(double value) {
        least = value < least ? value : least;
        most = value > most ? value : most;
    }

    void add(const Range& other) {
        least = std::min(least, other.least);
        most = std::max(most, other.most);
    }
};

/// The extent is west, south, east, north. Across 180°, west is the greater.
void describePositions(const Table& records, QJsonObject& facts) {
    struct Spread {
        Range lat;
        Range western;
        Range eastern;
        qint64 rows = 0;
    };

    const double* const lats = records["lat"].reals.data();
    const double* const lons = records["lon"].reals.data();
    std::vector<Spread> parts(records.rowCount() / rowsPerSummary + 1);
    forEachBatch(records.rowCount(), rowsPerSummary, {}, [&](std::size_t begin, std::size_t end) {
        Spread part;
        for (std::size_t row = begin; row < end; ++row) {
            part.lat.add(lats[row]);
            part.western.add(lons[row] < 0 ? lons[row] : notANumber);
            part.eastern.add(lons[row] < 0 ? notANumber : lons[row]);
            part.rows += std::isnan(lats[row]) ? 0 : 1;
        }
        parts[begin / rowsPerSummary] = part;
    });
    Spread all;
    for (const Spread& part : parts) {
        for (const auto range : {&Spread::lat, &Spread::western, &Spread::eastern})
            (all.*range).add(part.*range);
        all.rows += part.rows;
    }
    Range lon = all.western;
    lon.add(all.eastern);
    if (all.western.most > -INFINITY && all.eastern.most > -INFINITY &&
        all.western.most + 360 - all.eastern.least < lon.most - lon.least)
        lon = {all.eastern.least, all.western.most};
    facts["rows_with_position"] = all.rows;
    facts["extent"] =
        all.rows > 0 ? QJsonValue(QJsonArray{lon.least, all.lat.least, lon.most, all.lat.most}) : QJsonValue::Undefined;
}

struct PersonCoverage {
    qint64 records = 0;
    Instant first = INT64_MAX;
    Instant last = INT64_MIN;
    qint64 days = 0;
};

/// The last entry is for the rows of unknown people.
std::vector<PersonCoverage> coverageOf(const Table& records, const Clock& clock) {
    const std::vector<Instant>& times = timesOf(records);
    const Column* const ends = records.find("end");
    const std::vector<std::size_t> offsets = codeOffsets(records.columns.front());
    std::vector<PersonCoverage> people(offsets.size() - 1);
    forEachIndex(people.size(), 64, {}, [&](std::size_t person) {
        const std::span own = std::span(times).subspan(offsets[person], offsets[person + 1] - offsets[person]);
        if (own.empty())
            return;
        PersonCoverage& coverage = people[person] = {qint64(own.size()), own.front(), own.back()};
        for (std::size_t row = offsets[person]; ends && row < offsets[person + 1]; ++row)
            coverage.last = std::max(coverage.last, ends->integers[row]);
        for (auto next = own.begin(); next != own.end(); ++coverage.days)
            next = std::lower_bound(next + 1, own.end(),
                                    clock.fromWallTime((dayOf(clock.toWallTime(*next)) + 1) * microsPerDay));
    });
    return people;
}

void setTable(Entry& data, Table table) {
    std::erase_if(data.tables, [&](const Table& each) { return each.name == table.name; });
    data.tables.push_back(std::move(table));
}

void describeTimes(Entry& data) {
    const Clock clock(data.info.zone);
    std::vector<PersonCoverage> people = coverageOf(data.records(), clock);
    const Instant first = std::ranges::min(people, {}, &PersonCoverage::first).first;
    const Instant last = std::ranges::max(people, {}, &PersonCoverage::last).last;
    data.info.facts["first"] = first <= last ? QJsonValue(clock.iso(first)) : QJsonValue::Undefined;
    data.info.facts["last"] = first <= last ? QJsonValue(clock.iso(last)) : QJsonValue::Undefined;
    const auto days = double(first <= last ? dayOf(clock.toWallTime(last)) - dayOf(clock.toWallTime(first)) + 1 : 1);
    people.pop_back();
    Table table{.name = "coverage", .bulk = true};
    table.add(makeColumn<ColumnType::Person>("person", indicesBelow(people.size()), {},
                                             data.records().columns.front().labels),
              makeColumn<ColumnType::Integer>("records", people, &PersonCoverage::records),
              makeColumn<ColumnType::Integer>("days", people, &PersonCoverage::days),
              makeColumn<ColumnType::Real>(
                  "share_of_days", people,
                  [&](const PersonCoverage& person) { return rounded(double(person.days) / days, 1e4); }),
              makeColumn<ColumnType::Time>("first", people, &PersonCoverage::first),
              makeColumn<ColumnType::Time>("last", people, &PersonCoverage::last));
    setTable(data, std::move(table));
    describeAge(data);
}

void describeSensitiveRows(Entry& data) {
    std::erase_if(data.tables,
                  [](const Table& table) { return table.name == sensitiveTable && table.rowCount() == 0; });
    const Table* setAside = data.find(sensitiveTable);
    data.info.facts["sensitive"] = setAside ? QJsonValue(qint64(setAside->rowCount())) : QJsonValue::Undefined;
}

void listUnplaced(Entry& places) {
    const Positions positions(places.records());
    Table table =
        takeRows(places.records(), rowsWhere(places.records(), [&](Row row) { return !positions[row].isKnown(); }));
    table.name = "unplaced";
    std::erase_if(table.columns, [](const Column& column) { return column.name == "lat" || column.name == "lon"; });
    setTable(places, std::move(table));
}

} // namespace

void describeDataSet(Entry& data) {
    describeSensitiveRows(data);
    const Table& records = data.records();
    const Kind kind = kindFromId(data.info.type);
    QJsonObject& facts = data.info.facts;
    facts["rows"] = qint64(records.rowCount());
    facts["people"] = peopleInTable(records).size();
    if (kind == Kind::Sessions)
        facts["rows_of_unknown_people"] = qint64(std::ranges::equal_range(records["person"].codes, noCode).size());
    if (const Column* places = records.find(kind == Kind::Places ? "id" : "place"))
        facts["places"] = places->labels.size();
    if (Positions(records))
        describePositions(records, facts);
    if (hasTimes(kind))
        describeTimes(data);
    else if (kind == Kind::Places)
        listUnplaced(data);
}

} // namespace wayglass
