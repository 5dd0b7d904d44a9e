#include "core/tasks/expiry_task.h"

#include "core/base/tr.h"
#include "core/model/expiry.h"

namespace wayglass {

Expired Expired::among(const std::vector<EntryInfo>& entries) {
    Expired expired;
    for (const EntryInfo& entry : entries) {
        if (!entry.expiredBefore)
            continue;
        expired.before = *entry.expiredBefore;
        (entry.isResult ? expired.results : expired.dataSets) << entry.name;
        if (entry.isResult)
            continue;
        expired.rows += entry.count("withheld_rows");
        expired.ofRows += entry.count("withheld_rows") + entry.count("rows") + entry.count("sensitive");
    }
    return expired;
}

QString Expired::describe() const {
    QStringList sentences;
    if (!dataSets.isEmpty())
        sentences << Tr::tr("Records from before %1 have expired, and are withheld: %2 of the %3 in %4.")
                         .arg(Clock().format(before, Tr::tr("d MMM yyyy")), countText(rows), countText(ofRows),
                              dataSets.join(", "));
    if (!results.isEmpty())
        sentences << Tr::tr("Results that are withheld, since they were made from expired records: %1.")
                         .arg(results.join(", "));
    return sentences.join(' ');
}

AffectedResults destroyExpired(Project& project, const Expired& confirmed, const Progress& progress) {
    AffectedResults affected;
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        const Expired expired = Expired::among(draft.entries());
        if (expired.rows > confirmed.rows || expired.results.size() > confirmed.results.size())
            throw Error(Tr::tr("More has expired since it was counted, so nothing was destroyed."));
        if (expired.isEmpty())
            return;
        for (const QString& name : expired.dataSets) {
            Entry log = draft.loadWhole(name, part.part(0, 0, Tr::tr("Destroying expired records")));
            const qint64 rows = dropExpired(log, expired.before, part.part(0, 0));
            log.info.facts["expired"] = log.info.count("expired") + rows;
            // What was made from it without those rows stays true.
            draft.rewrite(std::move(log));
        }
        std::vector<Rerun> reruns;
        const auto hasExpired = [](const EntryInfo& result) { return result.expiredBefore.has_value(); };
        // One that took only later records of expired stays is not removed, but runs again after them.
        for (const EntryInfo& result : draft.dependencies().resultsLostWith({}, hasExpired))
            if (hasExpired(result) || !result.isOutdated)
                reruns.emplace_back(project, result);
        for (const QString& name : expired.results)
            draft.remove(name);
        affected = rerunRemoved(draft, reruns, part);
        draft.onCommit([expired](Project& committing) {
            committing.startEpoch();
            committing.logAccess("expire", QString("rows=%1, results=%2, before=%3")
                                               .arg(expired.rows)
                                               .arg(expired.results.size())
                                               .arg(Clock().iso(expired.before)));
        });
    });
    return affected;
}

} // namespace wayglass
