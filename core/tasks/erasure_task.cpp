#include "core/tasks/erasure_task.h"

#include "core/base/tr.h"

namespace wayglass {

namespace {

std::vector<FoundPerson> lookUp(Draft& draft, const Census& census, const QString& name, const QStringList& dataSets) {
    QSet<Population> wanted;
    for (const QString& dataSet : dataSets)
        for (const QString& key : draft.labels(draft.info(dataSet), ColumnType::Person))
            wanted << populationOfKey(key);
    std::vector<FoundPerson> found;
    for (const auto& [population, keys] : census.find(name.trimmed()).asKeyValueRange())
        if (dataSets.isEmpty() || wanted.contains(population))
            found.emplace_back(census.pseudonyms.person(keys.first()), keys);
    if (found.empty())
        throw Error(Tr::tr("Nobody in this project has that id or pseudonym."));
    return found;
}

} // namespace

QString FoundPerson::describe() const {
    QStringList lines{pseudonym};
    for (const ErasedFrom& taken : erasure.dataSets) {
        QStringList parts{Tr::tr("rows: %1").arg(countText(taken.rows))};
        if (taken.mentions > 0)
            parts << Tr::tr("mentions in other people's rows: %1").arg(countText(taken.mentions));
        lines << "  " + taken.dataSet + " · " + parts.join(", ");
    }
    QStringList current;
    QStringList outdated;
    for (const EntryInfo& result : erasure.removedResults)
        (result.isOutdated ? outdated : current) << result.name;
    if (!current.isEmpty())
        lines << "  " + Tr::tr("Results that included them: %1.").arg(current.join(", "));
    if (!outdated.isEmpty())
        lines << "  " +
                     Tr::tr("Outdated results, which cannot run again and are removed: %1.").arg(outdated.join(", "));
    return lines.join('\n');
}

qint64 ErasureOutcome::rows() const {
    qint64 all = 0;
    for (const FoundPerson& person : people)
        all += person.erasure.rows();
    return all;
}

QStringList pseudonymsToErase(const Project& project, const QString& name, const QStringList& dataSets) {
    QStringList pseudonyms;
    Draft::rehearse(project, [&](Draft& draft) {
        std::ranges::transform(lookUp(draft, Census::take(draft), name, dataSets), std::back_inserter(pseudonyms),
                               &FoundPerson::pseudonym);
        return true;
    });
    return pseudonyms;
}

std::vector<FoundPerson> findPeopleToErase(const Project& project, const QString& name, const QStringList& dataSets,
                                           const Progress& progress) {
    std::vector<FoundPerson> found;
    Draft::rehearse(project, [&](Draft& draft) {
        const Census census = Census::take(draft);
        found = lookUp(draft, census, name, dataSets);
        for (FoundPerson& person : found) {
            Draft trial = draft;
            person.erasure = erasePerson(trial, census, person.keys, progress);
        }
        return true;
    });
    return found;
}

ErasureOutcome eraseFromProject(Project& project, const QStringList& pseudonyms, bool reruns,
                                const Progress& progress) {
    ErasureOutcome outcome;
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        outcome = {};
        const std::vector<EntryInfo> before = draft.entries();
        const Census census = Census::take(draft);
        QStringList keys;
        QStringList removed;
        for (const QString& pseudonym : pseudonyms) {
            FoundPerson& person = outcome.people.emplace_back(lookUp(draft, census, pseudonym, {}).front());
            person.erasure = erasePerson(draft, census, person.keys, part.part(0, 0.1, Tr::tr("Erasing")));
            keys += person.keys;
            removed += namesOf(person.erasure.removedResults);
        }
        std::vector<Rerun> again;
        for (const EntryInfo& entry : before)
            if (reruns && removed.contains(entry.name))
                again.emplace_back(project, entry).leaveOut(keys);
        outcome.results = reruns ? rerunRemoved(draft, again, part.part(0.1, 1)) : AffectedResults{.removed = removed};
    });
    return outcome;
}

} // namespace wayglass
