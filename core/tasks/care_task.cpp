#include "core/tasks/care_task.h"

#include "core/analysis/analysis.h"
#include "core/analysis/movement/sites.h"
#include "core/base/tr.h"
#include "core/io/data_facts.h"
#include "core/privacy/erasure.h"
#include "core/tasks/analysis_task.h"

#include <QCollator>

namespace wayglass {

namespace {

/// `results` are no longer in the project.
Aftermath rerunResults(Project& project, const std::vector<EntryInfo>& results, const Progress& progress) {
    Aftermath aftermath;
    const auto count = double(results.size());
    for (double done = 0; const EntryInfo& result : results) {
        const Progress part = progress.part(done / count, (done + 1) / count);
        ++done;
        try {
            const Selection selection = Selection::fromJson(result.facts["selection"].toObject());
            if (selection.people.isEmpty())
                runAnalysis(project, {result.type, result.name, result.inputs, result.parameters, selection}, part);
            (selection.people.isEmpty() ? aftermath.rerun : aftermath.removed) << result.name;
        } catch (const StorageError&) {
            throw;
        } catch (const Error&) {
            aftermath.removed << result.name;
        }
    }
    return aftermath;
}

bool holdsExpired(const EntryInfo& entry, const Care& care) {
    if (!entry.isResult)
        return entry.instant("first").value_or(INT64_MAX) < care.earliestKept();
    return entry.instant("first_record").value_or(entry.saved) < care.earliestKept();
}

/// Returns the names of the data sets that changed.
QStringList applyCareToData(Project& project, const Care& care, bool havePlacesChanged, const Progress& progress) {
    QStringList changed;
    for (const EntryInfo& info : project.entries()) {
        if (info.isResult ||
            !(holdsExpired(info, care) || (havePlacesChanged && kindFromId(info.type) <= Kind::Tracks)))
            continue;
        Entry data = project.load(info.name, progress.part(0, 0));
        if (!applyCare(data, care, progress.part(0, 0)))
            continue;
        describeDataSet(data);
        project.save(data, progress.part(0, 0));
        changed << info.name;
    }
    return changed;
}

} // namespace

Aftermath changeCare(Project& project, Care care, const Progress& progress) {
    Aftermath aftermath;
    project.atomically([&] {
        const Care before = Care::load(project);
        for (const EntryInfo& info : project.entries())
            if (!care.sensitivePlaces.empty() && !info.isResult && info.type == kindId(Kind::Places))
                care.learnFrom(project.load(info.name).records());
        if (care != before) {
            care.save(project);
            project.logAccess("rules", QString("smallest-group=%1, retention=%2, sensitive=%3, holidays=%4")
                                           .arg(care.smallestGroup)
                                           .arg(care.retentionDays)
                                           .arg(care.sensitivePlaces.size())
                                           .arg(care.holidays.size()));
        }
        const bool havePlacesChanged = care.sensitivePlaces != before.sensitivePlaces;
        const QStringList changed =
            applyCareToData(project, care, havePlacesChanged, progress.part(0, 0, Tr::tr("Applying the rules")));

        std::vector<EntryInfo> stale = project.entries();
        std::erase_if(stale, [&](const EntryInfo& entry) {
            const auto hasChanged = [&](const QString& input) { return changed.contains(input); };
            // Nothing tells where the people of an outdated result have been.
            const bool mayBeSensitive = havePlacesChanged && entry.isOutdated && !care.sensitivePlaces.empty() &&
                                        kindFromId(entry.facts["source_kind"].toString()) <= Kind::Tracks;
            return !entry.isResult || !(std::ranges::any_of(entry.inputs, hasChanged) || mayBeSensitive ||
                                        (entry.isOutdated && holdsExpired(entry, care)) ||
                                        (care.holidays != before.holidays && analysisCalled(entry.type).skipsHolidays));
        });
        for (const EntryInfo& result : stale)
            project.remove(result.name);
        if (havePlacesChanged || !changed.isEmpty() || care.retentionDays != before.retentionDays)
            project.forgetShelved();
        aftermath = rerunResults(project, stale, progress);
        progress.check();
    });
    return aftermath;
}

Aftermath dropExpired(Project& project, const Progress& progress) {
    const Care care = Care::load(project);
    const bool isDue = care.retentionDays > 0 && std::ranges::any_of(project.entries(), [&](const EntryInfo& entry) {
                           return (!entry.isResult || entry.isOutdated) && holdsExpired(entry, care);
                       });
    return isDue ? changeCare(project, care, progress) : Aftermath();
}

qint64 countExpired(const Project& project, const Care& care, const Progress& progress) {
    qint64 expired = 0;
    for (const EntryInfo& info : project.entries()) {
        if (info.isResult || !holdsExpired(info, care))
            continue;
        Entry data = project.load(info.name, progress.part(0, 0));
        applyCare(data, care, progress.part(0, 0));
        expired += data.info.count("expired") - info.count("expired");
    }
    return expired;
}

std::pair<qint64, Aftermath> eraseFromProject(Project& project, const QString& person, bool reruns,
                                              const Progress& progress) {
    std::pair<qint64, Aftermath> outcome;
    project.atomically([&] {
        std::vector<EntryInfo> results = project.entries();
        const Erasure erasure = erasePerson(project, person, describeDataSet, progress.part(0, 0.1, Tr::tr("Erasing")));
        std::erase_if(results, [&](const EntryInfo& entry) { return !erasure.resultsRemoved.contains(entry.name); });
        outcome = {erasure.rowsRemoved, reruns ? rerunResults(project, results, progress.part(0.1, 1))
                                               : Aftermath{{}, erasure.resultsRemoved}};
    });
    return outcome;
}

QStringList markablePlaces(const Project& project, const Progress& progress, bool hasAccessPoints) {
    QStringList names = Care::load(project).sensitiveNames();
    QSet<QString> inBuildings;
    QStringList logged;
    for (const EntryInfo& info : project.entries()) {
        if (info.isResult || info.count("places") == 0)
            continue;
        const Entry data = project.load(info.name, progress.part(0, 0), "records");
        const Table& records = data.records();
        if (const Column* categories = records.find("category"))
            names += categories->labels;
        if (info.type != kindId(Kind::Places)) {
            logged += records["place"].labels;
            continue;
        }
        std::vector<Code> sites;
        names += namesOf(sitesOfPlaces(records["id"].labels, &data, sites));
        for (const QString& id : records["id"].labels)
            inBuildings.insert(id.toCaseFolded());
    }
    std::ranges::copy_if(logged, std::back_inserter(names), [&](const QString& name) {
        return hasAccessPoints || !inBuildings.contains(name.toCaseFolded());
    });
    names.removeDuplicates();
    QCollator order;
    order.setNumericMode(true);
    std::ranges::sort(names, order);
    return names;
}

} // namespace wayglass
