#include "core/model/dependencies.h"

#include <algorithm>

namespace wayglass {

void Dependencies::spreadOutdating(std::vector<EntryInfo>& entries) {
    QSet<QString> outdated;
    for (EntryInfo& entry : entries) {
        for (const auto& [role, source] : std::as_const(entry.inputs).asKeyValueRange())
            entry.isOutdated |= role != "model" && outdated.contains(source);
        if (entry.isOutdated)
            outdated << entry.name;
    }
}

QSet<QString> Dependencies::namesBehind(const QString& result) const {
    QSet<QString> found;
    QStringList open{result};
    while (!open.isEmpty()) {
        const EntryInfo* entry = entryCalled(open.takeLast(), m_entries);
        if (!entry)
            continue;
        for (const QString& source : entry->inputs) {
            // Giving a result the name of something deleted can close a circle among outdated ones.
            if (found.contains(source))
                continue;
            found << source;
            open << source;
        }
    }
    return found;
}

std::vector<EntryInfo> Dependencies::resultsRestingOn(const QString& source) const {
    std::vector<EntryInfo> results;
    std::ranges::copy_if(m_entries, std::back_inserter(results),
                         [&](const EntryInfo& entry) { return entry.name != source && restsOn(entry.name, source); });
    return results;
}

std::vector<EntryInfo> Dependencies::sourcesOf(const QString& result) const {
    const QSet<QString> names = namesBehind(result);
    std::vector<EntryInfo> sources;
    std::ranges::copy_if(m_entries, std::back_inserter(sources),
                         [&](const EntryInfo& entry) { return names.contains(entry.name); });
    return sources;
}

QString Dependencies::logOf(const QString& name) const {
    QString log = name;
    for (std::size_t step = 0; step < m_entries.size(); ++step) {
        const EntryInfo* entry = entryCalled(log, m_entries);
        if (!entry || !entry->isResult)
            break;
        log = entry->inputs.value("data");
    }
    return log;
}

std::vector<EntryInfo> Dependencies::resultsLostWith(const QStringList& dataSets,
                                                     const std::function<bool(const EntryInfo&)>& holdIt) const {
    std::vector<EntryInfo> lost;
    for (const EntryInfo& entry : m_entries) {
        if (!entry.isResult)
            continue;
        if ((!entry.isOutdated && takesAnyOf(entry, dataSets)) || takesAnyOf(entry, namesOf(lost)) || holdIt(entry))
            lost.push_back(entry);
    }
    return lost;
}

QStringList namesOf(const std::vector<EntryInfo>& entries) {
    QStringList names;
    std::ranges::transform(entries, std::back_inserter(names), &EntryInfo::name);
    return names;
}

bool takesAnyOf(const EntryInfo& result, const QStringList& names) {
    return std::ranges::any_of(result.inputs, [&](const QString& input) { return names.contains(input); });
}

} // namespace wayglass
