#include "core/store/draft.h"

#include "core/base/ensure.h"
#include "core/base/tr.h"
#include "core/model/expiry.h"

namespace wayglass {

namespace {

/// The rest of the progress is for saving.
constexpr double shareOfWork = 0.88;

} // namespace

void Draft::change(Project& project, const Progress& progress,
                   const std::function<void(Draft&, const Progress&)>& work) {
    project.requireWritable();
    rehearse(project, [&](Draft& draft) {
        work(draft, progress.part(0, shareOfWork));
        return draft.commit(project, progress);
    });
}

void Draft::rehearse(const Project& project, const std::function<bool(Draft&)>& work) {
    // Each attempt that fails means that another program's has gone through.
    constexpr int mostAttempts = 20;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        try {
            if (Draft draft(project); work(draft))
                return;
        } catch (const Superseded&) {
            continue;
        }
    }
    throw Error(Tr::tr("The data changed while this was running. Run it again."));
}

Draft::Draft(const Project& project) : m_project(project) {
    project.reading([&] {
        const Revision revision = project.revision();
        m_epoch = revision.epoch;
        m_rules = project.rules();
        assumeEarliestKept(revision.earliestKept);
    });
}

void Draft::assumeEarliestKept(Instant earliest) {
    ensure(m_writes.empty(), "the retention period is settled before anything is staged");
    m_earliestKept = earliest;
    m_before = m_project.entries(earliest);
    m_after = m_before;
}

const std::vector<EntryInfo>& Draft::entries() {
    m_restsOnDataSets = true;
    m_restsOnResults = true;
    return m_after;
}

std::vector<EntryInfo> Draft::dataSetsAndOutdatedResults() {
    m_restsOnDataSets = true;
    std::vector<EntryInfo> found = m_after;
    std::erase_if(found, [](const EntryInfo& entry) { return entry.isResult && !entry.isOutdated; });
    return found;
}

std::vector<EntryInfo> Draft::dataSets() {
    std::vector<EntryInfo> found = dataSetsAndOutdatedResults();
    std::erase_if(found, std::mem_fn(&EntryInfo::isResult));
    return found;
}

std::optional<EntryInfo> Draft::find(const QString& name) {
    m_lookedUp << name;
    const EntryInfo* found = entryCalled(name, m_after);
    return found ? std::optional(*found) : std::nullopt;
}

EntryInfo Draft::info(const QString& name) {
    m_lookedUp << name;
    return requireEntry(name, m_after);
}

Entry Draft::load(const QString& name, const Progress& progress, const QString& onlyTable) {
    const EntryInfo listed = info(name);
    if (listed.isWithheld())
        throw Error(whyWithheld(listed));
    if (!m_staged.contains(name))
        return m_project.load(listed, progress, onlyTable);
    Entry entry = *m_staged[name];
    entry.info.id = listed.id;
    if (listed.expiredBefore)
        withholdExpired(entry, m_earliestKept, progress);
    return entry;
}

Entry Draft::loadWhole(const QString& name, const Progress& progress, const QString& onlyTable) {
    const EntryInfo listed = info(name);
    return m_staged.contains(name) ? *m_staged[name] : m_project.loadWhole(listed, progress, onlyTable);
}

QStringList Draft::labels(const EntryInfo& entry, ColumnType type, const QString& column) const {
    if (!m_staged.contains(entry.name))
        return m_project.labels(entry, type, column);
    QStringList found;
    for (const Table& table : m_staged[entry.name]->tables)
        for (const Column& each : table.columns)
            if (each.type == type && (column.isEmpty() || each.name == column))
                found += each.labels;
    found.removeDuplicates();
    return found;
}

void Draft::stage(const EntryPtr& entry) {
    EntryInfo& listed = *std::ranges::find(m_after, entry->info.name, &EntryInfo::name);
    listed.facts = entry->info.facts;
    const bool holdsExpired = oldestRecord(listed).value_or(INT64_MAX) < m_earliestKept;
    listed.expiredBefore = holdsExpired ? std::optional(m_earliestKept) : std::nullopt;
    if (!entry->tables.empty())
        m_staged[listed.name] = entry;
}

void Draft::save(Entry entry) {
    const auto shared = std::make_shared<const Entry>(std::move(entry));
    remove(shared->info.name);
    // An id that no other entry has, until the project gives it one.
    m_after.emplace_back(shared->info).id = -std::ssize(m_writes);
    Dependencies::spreadOutdating(m_after);
    stage(shared);
    m_writes.emplace_back([shared](Project& project, const Progress& progress) { project.save(*shared, progress); });
}

void Draft::rewrite(Entry entry) {
    const auto shared = std::make_shared<const Entry>(std::move(entry));
    ensure(find(shared->info.name).has_value(), "what is rewritten is in the project");
    stage(shared);
    m_writes.emplace_back([shared](Project& project, const Progress& progress) { project.rewrite(*shared, progress); });
}

void Draft::markOutdated(const QString& source) {
    for (EntryInfo& entry : m_after)
        entry.isOutdated |= takesAnyOf(entry, {source});
    Dependencies::spreadOutdating(m_after);
}

void Draft::outdateResultsOf(const QString& name) {
    markOutdated(name);
    onCommit([name](Project& project) { project.outdateResultsOf(name); });
}

void Draft::remove(const QString& name) {
    m_lookedUp << name;
    std::erase_if(m_after, [&](const EntryInfo& entry) { return entry.name == name; });
    m_staged.remove(name);
    markOutdated(name);
    onCommit([name](Project& project) { project.remove(name); });
}

void Draft::onCommit(const std::function<void(Project&)>& write) {
    m_writes.emplace_back([write](Project& project, const Progress&) { write(project); });
}

bool Draft::restsOn(const EntryInfo& entry) const {
    return m_lookedUp.contains(entry.name) || (entry.isResult ? m_restsOnResults : m_restsOnDataSets);
}

bool Draft::isStillGood() const {
    const auto basis = [&](const std::vector<EntryInfo>& entries) {
        std::vector<std::pair<qint64, QString>> used;
        for (const EntryInfo& entry : entries)
            if (restsOn(entry))
                used.emplace_back(entry.id, entry.name);
        return used;
    };
    return m_project.revision().epoch == m_epoch && m_project.rules() == m_rules &&
           basis(m_project.entries(INT64_MIN)) == basis(m_before);
}

bool Draft::commit(Project& project, const Progress& progress) const {
    if (m_writes.empty())
        return true;
    bool isGood = false;
    const Progress saving = progress.part(shareOfWork, 1, Tr::tr("Saving"));
    project.atomically([&] {
        isGood = isStillGood();
        if (!isGood)
            return;
        for (const Write& write : m_writes)
            write(project, saving);
        saving.check();
    });
    return isGood;
}

} // namespace wayglass
