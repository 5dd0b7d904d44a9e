#include "widgets/views/explore/scene.h"

#include "core/analysis/movement/saved_stays.h"
#include "core/analysis/movement/sites.h"
#include "core/analysis/movement/visit_totals.h"

#include <QSet>

namespace wayglass {

namespace {

EntryPtr bestPlaces(const Library& library, const Table& records) {
    const Column* named = records.find("place");
    EntryPtr best;
    std::ptrdiff_t mostPlaced = 0;
    for (const EntryInfo& info : library.entries()) {
        if (!named || info.isResult || info.type != kindId(Kind::Places))
            continue;
        const EntryPtr places = library.load(info);
        std::vector<Code> codes;
        const std::vector<Site> sites = sitesOfPlaces(named->labels, places.get(), codes);
        if (const auto placed = std::ranges::count_if(codes, [&](Code site) { return sites[site].position.isKnown(); });
            placed > mostPlaced)
            std::tie(best, mostPlaced) = std::pair(places, placed);
    }
    return best;
}

} // namespace

bool canBeExplored(const EntryInfo& entry) {
    if (entry.isResult)
        return entry.type == "stays" && entry.count("stays") > 0;
    return entry.count("people") > 0 && kindFromId(entry.type) <= Kind::Tracks;
}

Kind explorationKind(const EntryInfo& entry) {
    return kindFromId(entry.isResult ? entry.facts["source_kind"].toString() : entry.type);
}

bool hasFixes(const EntryInfo& entry) {
    return !entry.isResult && entry.count("rows_with_position") > 0;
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
            m_library.project().scan(m_entry, {"person", "time", "lat", "lon"}, use);
        });
    });
}

std::shared_ptr<const Movement> Scene::movement() const {
    const auto trace = [&] {
        if (m_entry.isResult)
            return std::make_shared<Movement>(movementOfStays(*m_library.load(m_entry)));
        const Entry data = m_library.project().load(m_entry, {}, "records");
        return std::make_shared<Movement>(traceMovement(data, bestPlaces(m_library, data.records()).get(), {}, {}));
    };
    return m_library.derived<Movement>(m_entry, "movement", trace, versionOf(Kind::Places));
}

std::shared_ptr<const TimeSeries> Scene::series(const Selection& selection, const Progress& progress) const {
    const Selection timeless{.people = narrow(selection).people, .area = selection.area};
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

Selection Scene::narrow(const Selection& selection) const {
    Selection narrowed = selection;
    const QStringList here = selection.people.isEmpty() ? QStringList() : people();
    narrowed.people.removeIf([&](const QString& id) { return !std::ranges::binary_search(here, id); });
    return narrowed;
}

} // namespace wayglass
