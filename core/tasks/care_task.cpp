#include "core/tasks/care_task.h"

#include "core/analysis/movement/sites.h"
#include "core/base/tr.h"
#include "core/model/expiry.h"
#include "core/tasks/analysis_task.h"
#include "core/tasks/place_editing.h"

#include <QCollator>

namespace wayglass {

namespace {

void stageRules(Draft& draft, const Care& care) {
    draft.onCommit([care](Project& project) {
        care.save(project);
        QString detail = QString("smallest-group=%1, retention=%2, sensitive=%3, holidays=%4")
                             .arg(care.smallestGroup)
                             .arg(care.retentionDays)
                             .arg(care.sensitivePlaces.size())
                             .arg(care.holidays.size());
        for (const auto& [column, isShown] : care.showsColumn.asKeyValueRange())
            detail += (isShown ? ", show-column=" : ", hide-column=") + column;
        project.logAccess("rules", detail);
    });
}

void learnFromLists(Draft& draft, Care& care) {
    for (const EntryInfo& info : care.sensitivePlaces.empty() ? std::vector<EntryInfo>() : draft.dataSets())
        if (info.type == kindId(Kind::Places))
            care.learnFrom(draft.load(info.name).records());
}

/// A place may be marked by the name that the user gave it, which no record has.
void learnFromUserNames(Draft& draft, SensitivePlace& place) {
    const PlaceEdits edits = loadPlaceEdits(draft.project());
    for (const QJsonValue edit : edits.all()) {
        if (edit["name"].toString().compare(place.name, Qt::CaseInsensitive) != 0)
            continue;
        Care original;
        original.setSensitiveNames({annotationOfPlaceEdit(edit.toObject()).subject});
        learnFromLists(draft, original);
        const SensitivePlace& known = original.sensitivePlaces.front();
        place.members << known.name << known.members;
        for (const LatLon position : known.positions)
            if (!std::ranges::contains(place.positions, position))
                place.positions.push_back(position);
    }
    place.members.removeDuplicates();
}

/// Returns the names of the logs that changed.
QStringList moveSensitiveRows(Draft& draft, const Care& care, const Progress& progress) {
    QStringList changed;
    for (const EntryInfo& info : draft.dataSets()) {
        if (kindFromId(info.type) > Kind::Tracks)
            continue;
        Entry data = draft.loadWhole(info.name, progress);
        if (!setAsideSensitiveRows(data, care, progress))
            continue;
        draft.save(std::move(data));
        changed << info.name;
    }
    return changed;
}

/// Withholds a result that shows a sensitive place, or frees one that no longer does. Returns whether it is withheld.
bool reviewWithholding(Draft& draft, const QString& name, const Care& care, const Progress& progress) {
    Entry result = draft.loadWhole(name, progress);
    const bool isSensitive = showsSensitivePlace(result, care);
    if (isSensitive != result.info.facts.contains("withheld")) {
        result.info.facts["withheld"] = isSensitive ? QJsonValue("sensitive") : QJsonValue::Undefined;
        draft.rewrite({result.info});
    }
    return isSensitive;
}

} // namespace

QString CareOutcome::describe() const {
    const QString moved =
        dataSets.isEmpty() ? QString() : Tr::tr("Rows were set aside or came back in: %1.").arg(dataSets.join(", "));
    return (moved + ' ' + results.describe()).trimmed();
}

CareOutcome stageCare(Draft& draft, Care& care, const Progress& progress, const QStringList& replaced) {
    const Care before = Care::load(draft.project());
    if (care.retentionDays != before.retentionDays)
        draft.assumeEarliestKept(earliestKept(care.retentionDays));
    learnFromLists(draft, care);
    for (SensitivePlace& place : care.sensitivePlaces)
        learnFromUserNames(draft, place);
    if (care == before)
        return {};
    stageRules(draft, care);
    // What a window has drawn of a roster's values may no longer be shown.
    if (care.showsColumn != before.showsColumn)
        draft.onCommit(&Project::startEpoch);

    std::vector<EntryInfo> results = draft.entries();
    std::erase_if(results, [&](const EntryInfo& entry) { return !entry.isResult || replaced.contains(entry.name); });
    const bool havePlacesChanged = care.sensitivePlaces != before.sensitivePlaces;
    CareOutcome outcome;
    if (havePlacesChanged) {
        outcome.dataSets = moveSensitiveRows(draft, care, progress.part(0, 0, Tr::tr("Applying the rules")));
        draft.onCommit(&Project::startEpoch);
    }
    SharedCleaning shared;
    for (std::size_t index = 0; const EntryInfo& result : results) {
        const Progress part = shareOf(progress, index++, results.size());
        const bool hasLostItsData = !result.isOutdated && draft.info(result.name).isOutdated;
        const bool isAffected = hasLostItsData || holidaysFor(result, care) != holidaysFor(result, before);
        // To replace a result of expired records would destroy it.
        if (isAffected && !result.expiredBefore && Rerun(draft.project(), result).stage(draft, care, shared, part))
            outcome.results.rerun << result.name;
        else if (havePlacesChanged && draft.info(result.name).isOutdated &&
                 reviewWithholding(draft, result.name, care, part))
            outcome.results.withheld << result.name;
        else if (isAffected)
            outcome.results.left << result.name;
    }
    return outcome;
}

CareOutcome changeCare(Project& project, const CareChange& change, const Progress& progress) {
    CareOutcome outcome;
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        Care care = Care::load(project);
        change(care);
        outcome = stageCare(draft, care, part);
    });
    return outcome;
}

QStringList markablePlaces(const Project& project, const Progress& progress, bool hasAccessPoints) {
    QStringList names = Care::load(project).sensitiveNames();
    const PlaceEdits edits = loadPlaceEdits(project);
    for (const QJsonValue edit : edits.all())
        if (edit["name"].isString())
            names << edit["name"].toString();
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
