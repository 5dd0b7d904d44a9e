#include "core/io/data_set.h"

#include "core/base/tr.h"
#include "core/io/listings.h"
#include "core/io/source_reader.h"
#include "core/io/values/coordinates.h"
#include "core/model/attribute.h"
#include "core/model/data_facts.h"
#include "core/model/rows.h"
#include "core/model/sorting.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace wayglass {

namespace {

/// A session that was open in last week's export stands in this week's with its end. Only the later state is kept.
void dropOutdatedSessions(Table& sessions, const Progress& progress) {
    const Column* ends = sessions.find("end");
    if (!ends || sessions.find("event"))
        return;
    const Column* devices = sessions.find("device");
    const std::vector<Instant>& starts = sessions["start"].integers;
    const std::vector<Code>& places = sessions["place"].codes;
    const std::vector<std::size_t> offsets = codeOffsets(sessions["person"]);
    Ragged<Row> outdated = buildLists<Row>(offsets.size() - 1, 256, progress, [&] {
        return [&, later = boost::unordered_flat_set<std::pair<Code, Code>>()](std::size_t person,
                                                                               std::vector<Row>& out) mutable {
            // Sessions that start together are in order of their ends, the open ones first.
            for (std::size_t row = offsets[person + 1]; row-- > offsets[person];) {
                if (row + 1 == offsets[person + 1] || starts[row] != starts[row + 1]) {
                    if (!later.empty())
                        later.clear();
                    if (row == offsets[person] || starts[row] != starts[row - 1])
                        continue;
                }
                const Code device = devices ? devices->codes[row] : noCode;
                if (!later.emplace(device, places[row]).second && (device != noCode || ends->isMissing(row)))
                    out.push_back(Row(row));
            }
        };
    });
    std::ranges::sort(outdated.items);
    forEachIndex(sessions.columns.size(), 1, progress,
                 [&](std::size_t column) { removeRows(sessions.columns[column], outdated.items); });
}

/// The first source that has data settles the kind for the others.
std::vector<SourceRecords> readSources(const std::vector<Source>& sources, ImportOptions options, const Clock& clock,
                                       const Progress& progress) {
    constexpr qint64 smallFileBytes = 4 << 20;
    std::vector<std::optional<SourceRecords>> read(sources.size());
    std::vector<std::size_t> small;
    const auto count = double(sources.size());
    for (std::size_t index = 0, done = 0; index < sources.size(); ++index) {
        // A large file keeps all cores busy by itself; small ones do so together.
        if (options.kind && sources[index].files.size() == 1 && sources[index].files.front().size() < smallFileBytes &&
            count > 1) {
            small.push_back(index);
            continue;
        }
        ++done;
        read[index] =
            readSource(sources[index], options, clock, progress.part(double(done - 1) / count, double(done) / count));
        if (read[index])
            options.kind = read[index]->kind;
    }
    forEachIndex(small.size(), 1, progress.part(1 - double(small.size()) / count, 1), [&](std::size_t index) {
        read[small[index]] = readSource(sources[small[index]], options, clock, progress.part(0, 0));
    });
    std::vector<SourceRecords> found;
    for (std::optional<SourceRecords>& each : read)
        if (each)
            found.push_back(std::move(*each));
    if (found.empty())
        throw Error(sources.front().name + ": " + previewSource(sources.front(), options, progress).problem);
    return found;
}

} // namespace

void sortRecords(Table& records, Kind kind, const Progress& progress) {
    if (isListing(kind))
        sortListing(records);
    else if (kind != Kind::Map)
        sortAndDeduplicate(records, progress);
    if (kind == Kind::Sessions)
        dropOutdatedSessions(records, progress.part(1, 1));
}

Entry readDataSet(const std::vector<Source>& sources, ImportOptions options, const Progress& progress,
                  std::optional<Entry> earlier, const Admission& admit) {
    const Clock clock = clockFor(options);
    const CoordinateSystem coordinates(options.coordinates);
    std::vector<SourceRecords> files =
        readSources(sources, std::move(options), clock, progress.part(0, 0.8, Tr::tr("Reading")));
    const Kind kind = files.front().kind;
    if (std::ranges::contains(files, Kind::Map, &SourceRecords::kind) && (files.size() > 1 || earlier))
        throw UsageError(Tr::tr("A base map is one file. Import each map under its own name."));
    Entry data{.info = {.type = kindId(kind),
                        .zone = earlier ? earlier->info.zone : clock.zone(),
                        .facts = files.front().facts},
               .images = std::move(files.front().images)};
    QJsonObject& facts = data.info.facts;
    std::vector<Table> records;
    std::vector<Table> rejected;
    const qint64 earlierRows = earlier ? qint64(earlier->records().rowCount()) : 0;
    if (earlier)
        rejected.push_back(std::move(earlier->tables.at(1)));
    if (earlier && !isListing(kind))
        records.push_back(std::move(earlier->tables.at(0)));
    qint64 parsed = 0;
    qint64 setAside = 0;
    IncomingTables incoming{kind};
    for (SourceRecords& file : files) {
        parsed += qint64(file.records.rowCount());
        setAside += qint64(file.rejected.rowCount());
        facts["columns"] = file.columns;
        if (file.hasLocalTimes)
            facts["times_without_zone_read_in"] = QString::fromUtf8(clock.zone());
        if (file.isUndated)
            facts["undated_recordings"] = facts["undated_recordings"].toInt() + 1;
        incoming.records.push_back(&file.records);
        incoming.rejected.push_back(&file.rejected);
    }
    const qint64 erased = admit ? admit(incoming, facts) : 0;
    for (SourceRecords& file : files) {
        records.push_back(std::move(file.records));
        rejected.push_back(std::move(file.rejected));
    }

    const Progress sorting = progress.part(0.8, 1, Tr::tr("Sorting"));
    data.tables.push_back(records.size() == 1 ? std::move(records.front())
                                              : concatenate(std::move(records), sorting.part(0, 0)));
    data.tables.push_back(concatenate(std::move(rejected)));
    sortAndDeduplicate(data.tables.back());
    const qint64 replaced = earlier && isListing(kind) ? addEarlierRows(data.tables.front(), earlier->records()) : 0;
    sortRecords(data.tables.front(), kind, sorting);
    if (kind == Kind::Roster)
        markAttributes(data.tables.front());

    // Rows that an earlier release kept may be outdated by each other.
    const qint64 kept = std::max<qint64>(qint64(data.records().rowCount()) - earlierRows + replaced, 0);
    facts["read"] = parsed + setAside;
    facts["kept"] = kept;
    facts["duplicate"] = parsed - erased - kept;
    facts["rejected"] = setAside;
    if (replaced > 0)
        facts["replaced"] = replaced;
    if (erased > 0)
        facts["erased"] = erased;
    if (files.size() < sources.size())
        facts["sheets_left_out"] = qint64(sources.size() - files.size());
    if (!coordinates.isWgs84())
        facts["coordinates_converted_from"] = coordinates.name();
    describeDataSet(data);
    return data;
}

} // namespace wayglass
