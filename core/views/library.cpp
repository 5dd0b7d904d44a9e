#include "core/views/library.h"

#include "core/analysis/analysis.h"
#include "core/analysis/places/place_names.h"
#include "core/analysis/places/places_schema.h"
#include "core/base/ensure.h"
#include "core/model/person.h"
#include "core/tasks/person_attributes.h"
#include "core/tasks/place_editing.h"

namespace wayglass {

namespace {

/// About 1 GB of values.
constexpr std::size_t mostCachedCells = 150'000'000;
constexpr std::size_t mostDerivedValues = 28;

bool listsItsPeople(const EntryInfo& entry) {
    return !entry.isResult && dataSchema.coverage.summaryIn(entry);
}

QStringList peopleInTables(const Entry& entry) {
    QStringList people;
    for (const Table& table : entry.tables)
        people += peopleInTable(table);
    people.sort();
    people.removeDuplicates();
    return people;
}

} // namespace

QStringList peopleIn(const Project& project, const EntryInfo& entry) {
    // The labels of a log would include those whose records have all expired.
    if (listsItsPeople(entry))
        return peopleInTables(project.load(entry, {}, dataSchema.coverage.name()));
    QStringList people = project.labels(entry, ColumnType::Person);
    people.sort();
    people.removeDuplicates();
    return people;
}

Library::Library(const std::shared_ptr<Project>& project) : Library(project, project->entries(), project->revision()) {}

Library::Library(std::shared_ptr<Project> project, std::vector<EntryInfo> entries, const Revision& revision,
                 const Library* earlier)
    : m_project(std::move(project)), m_entries(std::move(entries)), m_revision(revision),
      m_latest(earlier ? earlier->m_latest : std::make_shared<LatestCache>()) {
    ensure(!earlier || (earlier->m_project == m_project && earlier->m_revision.epoch == revision.epoch),
           "nothing stays in memory from another project or epoch");
}

Library::Cache& Library::cache() const {
    const std::scoped_lock lock(m_latest->mutex);
    if (m_cache)
        return *m_cache;
    const PlaceEdits edits = loadPlaceEdits(*m_project);
    if (!m_latest->cache || m_latest->cache->placeEdits.all() != edits.all())
        m_latest->cache = std::make_shared<Cache>(edits);
    m_cache = m_latest->cache;
    return *m_cache;
}

std::shared_ptr<const void> Library::remembered(const QString& key, const QByteArray& variant,
                                                const std::function<std::shared_ptr<const void>()>& make) const {
    std::shared_ptr<Derived> slot;
    {
        const std::scoped_lock lock(cache().derivedMutex);
        auto& kept = cache().derived;
        const auto found = std::ranges::find(kept, key, &Derived::key);
        slot = found != kept.end() ? *found : std::make_shared<Derived>(key);
        std::erase(kept, slot);
        kept.push_front(slot);
        kept.resize(std::min(kept.size(), mostDerivedValues));
    }
    const std::scoped_lock lock(slot->mutex);
    if (!slot->value || slot->variant != variant) {
        slot->value = make();
        slot->variant = variant;
    }
    return slot->value;
}

EntryPtr Library::read(const EntryInfo& entry, const QString& onlyTable, const Progress& progress) const {
    auto loaded = std::make_shared<Entry>(m_project->load(entry, progress, onlyTable));
    conformToSchema(*loaded);
    if (entry.isResult && !placeEdits().all().isEmpty())
        renamePlaces(*loaded);
    return loaded;
}

void Library::renamePlaces(Entry& result) const {
    const bool lacksPlaces = resultPlaces.summaryIn(result.info) && !result.find(resultPlaces.name());
    const QHash<QString, QString> names =
        lacksPlaces ? renamedPlaces(m_project->load(result.info, {}, resultPlaces.name()), placeEdits())
                    : renamedPlaces(result, placeEdits());
    for (Table& table : result.tables)
        for (Column& column : table.columns)
            if (roleOf(table, column) == FieldRole::Place)
                for (QString& place : column.labels)
                    place = names.value(place, place);
}

EntryPtr Library::loadTable(const EntryInfo& entry, const TableSchema& table, const Progress& progress) const {
    return read(entry, table.name(), progress);
}

EntryPtr Library::loadPeople(const EntryInfo& entry) const {
    return loadTable(entry, entry.isResult ? attributedPeople : dataSchema.records);
}

std::shared_ptr<const QStringList> Library::peopleIn(const EntryInfo& entry) const {
    return derived<QStringList>(entry, "people in", [&] {
        const EntryPtr loaded = listsItsPeople(entry) ? loadTable(entry, dataSchema.coverage) : load(entry);
        return std::make_shared<QStringList>(peopleInTables(*loaded));
    });
}

EntryPtr Library::load(const EntryInfo& entry) const {
    // Held while loading, and not cancellable, because the panels of a page all ask for the same entry at once.
    const std::scoped_lock lock(cache().mutex);
    std::deque<EntryPtr>& cached = cache().entries;
    const auto found = std::ranges::find_if(
        cached, [&](const EntryPtr& each) { return each->info.id == entry.id && each->info.name == entry.name; });
    EntryPtr loaded = found != cached.end() ? *found : read(entry, {}, {});
    std::erase(cached, loaded);
    std::size_t cells = 0;
    std::erase_if(cached, [&](const EntryPtr& each) {
        for (const Table& table : each->tables)
            cells += table.rowCount() * table.columns.size();
        return cells > mostCachedCells;
    });
    cached.push_front(loaded);
    return loaded;
}

} // namespace wayglass
