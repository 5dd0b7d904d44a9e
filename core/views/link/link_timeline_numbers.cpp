#include "core/views/link/link_timeline_numbers.h"

#include "core/analysis/link/cell_grid.h"
#include "core/analysis/link/link_tables.h"
#include "core/views/link/link_result.h"

#include <QSet>

namespace wayglass {

namespace {

struct PairRecord : Sighting {
    int side = 0;
    bool isShared = false;
    Meeting meeting = Meeting::Neither;
};

} // namespace

std::vector<Table> linkTimelineNumbers(const ViewInput& input) {
    const SelectedPair pair(input);
    const CellGrid grid(sharedPlaceMetres);
    const int shorter = pair.trails[0].size() > pair.trails[1].size() ? 1 : 0;
    std::vector<PairRecord> records;
    QStringList people;
    for (const int side : {0, 1}) {
        const Trail others = pair.trails[1 - side];
        QSet<CellGrid::Cell> othersCells;
        for (const Sighting& sighting : others)
            othersCells.insert(grid.cellAt(sighting.position));
        for (const Sighting& sighting : pair.trails[side]) {
            input.progress.check();
            PairRecord record{sighting, side, othersCells.contains(grid.cellAt(sighting.position))};
            if (side == shorter)
                record.meeting = meetingOf(sighting, nearestInTime(others, sighting));
            records.push_back(record);
            people << pair.people[side];
        }
    }

    const auto& schema = pairRecords;
    return {schema.make(
        schema.person.fromText(people), schema.side.from(records, &PairRecord::side),
        schema.time.from(records, &PairRecord::time), schema.seconds.from(records, &PairRecord::lastsSeconds),
        schema.lat.from(records, [](const PairRecord& record) { return record.position.lat; }),
        schema.lon.from(records, [](const PairRecord& record) { return record.position.lon; }),
        schema.isShared.from(records, &PairRecord::isShared), schema.meeting.from(records, &PairRecord::meeting))};
}

} // namespace wayglass
