#include "core/views/explore/scene.h"

#include "core/analysis/movement/visit_totals.h"
#include "core/analysis/places/place_names.h"
#include "core/analysis/visits/saved_stays.h"
#include "core/analysis/visits/stays_schema.h"
#include "core/views/selected_rows.h"

namespace wayglass {

bool canBeExplored(const EntryInfo& entry) {
    if (entry.isResult)
        return entry.type == "stays" && entry[staysSchema.stayCount] > 0;
    return entry[dataSchema.people] > 0 && kindFromId(entry.type) <= Kind::Tracks;
}

Kind explorationKind(const EntryInfo& entry) {
    return kindFromId(sourceKindOf(entry));
}

bool hasFixes(const EntryInfo& entry) {
    return !entry.isResult && entry[dataSchema.rowsWithPosition] > 0;
}

QByteArray fingerprintOf(const QStringList& people, const std::vector<LatLon>& area) {
    return people.join('\0').toUtf8() + '\n' +
           QByteArray(reinterpret_cast<const char*>(area.data()), qsizetype(area.size() * sizeof(LatLon)));
}

QByteArray Scene::versionOf(Kind kind) const {
    QByteArray ids;
    for (const EntryInfo& info : m_library.entries())
        if (!info.isResult && info.type == kindId(kind))
            ids += QByteArray::number(info.id) + ' ';
    return ids;
}

// Neither of these two can be cancelled, because every panel of the page waits for them.

std::shared_ptr<const FixIndex> Scene::fixes() const {
    return m_library.derived<FixIndex>(m_entry, "fixes", [&] {
        return std::make_shared<FixIndex>(m_entry, [&](const auto& use) {
            m_library.project().scan(
                m_entry,
                {logRecords.person.name(), logRecords.time.name(), logRecords.lat.name(), logRecords.lon.name()}, use);
        });
    });
}

std::shared_ptr<const Movement> Scene::movement() const {
    const auto trace = [&] {
        if (m_entry.isResult)
            return std::make_shared<Movement>(movementOfStays(*m_library.load(m_entry)));
        const EntryPtr data = m_library.loadTable(m_entry, dataSchema.records);
        auto traced =
            std::make_shared<Movement>(traceMovement(*data, bestPlacesFor(m_library, data->records()).get(), {}, {}));
        applyPlaceEdits(traced->sites, explorationKind(m_entry) == Kind::Tracks, m_library.placeEdits());
        return traced;
    };
    return m_library.derived<Movement>(m_entry, "movement", trace, versionOf(Kind::Places));
}

std::shared_ptr<const TimeSeries> Scene::series(const Selection& selection, const Progress& progress) const {
    const Selection timeless{.people = selection.people, .area = selection.area};
    const auto count = [&] {
        return std::make_shared<TimeSeries>(hasFixes(m_entry) ? countOverTime({*fixes(), timeless}, progress)
                                                              : presenceOverTime({*movement(), timeless}, progress));
    };
    return m_library.derived<TimeSeries>(m_entry, "series", count,
                                         versionOf(Kind::Places) + fingerprintOf(timeless.people, timeless.area));
}

QStringList Scene::people() const {
    return hasFixes(m_entry) ? fixes()->people() : movement()->people;
}

std::vector<std::int64_t> Scene::countByPerson(const Selection& selection, const Progress& progress) const {
    return hasFixes(m_entry) ? countFixesByPerson({*fixes(), selection}, progress)
                             : countVisitsByPerson({*movement(), selection}, progress);
}

} // namespace wayglass
