#include "core/tasks/people_task.h"

#include "core/base/tr.h"
#include "core/io/data_set.h"
#include "core/model/data_facts.h"
#include "core/tasks/annotating.h"
#include "core/tasks/seed_labels.h"

namespace wayglass {

namespace {

using NewKeys = QHash<QString, QString>;

/// Whether a result can have people of another log than this one.
bool restsOnOtherLogs(const EntryInfo& result, const QString& log, const Dependencies& dependencies) {
    const auto isOtherLog = [&](const EntryInfo& source) {
        return !source.isResult && source.name != log && hasTimes(kindFromId(source.type));
    };
    return dependencies.logOf(result.name) != log ||
           std::ranges::any_of(dependencies.sourcesOf(result.name), isOtherLog);
}

/// Two rows of a result cannot become one, so spellings that have merged only change their population here.
NewKeys keysForResults(const QStringList& people, const NewKeys& newKeys, Population population, bool takesAll) {
    QHash<QString, int> spellings;
    for (const QString& key : newKeys)
        ++spellings[key];
    NewKeys keys;
    for (const QString& key : people) {
        const QString newKey = newKeys.value(key);
        if (!newKey.isEmpty() && spellings[newKey] == 1 && (newKey == key || !people.contains(newKey)))
            keys.insert(key, newKey);
        else if (takesAll || newKeys.contains(key))
            keys.insert(key, personKey(idInKey(key), population));
    }
    return keys;
}

bool changesAny(const NewKeys& keys) {
    return std::any_of(keys.keyBegin(), keys.keyEnd(), [&](const QString& key) { return keys[key] != key; });
}

/// Whether people would no longer sort as the rows of a result do.
bool changesOrder(QStringList people, const NewKeys& keys) {
    people.sort();
    return !std::ranges::is_sorted(people, {}, [&](const QString& key) { return keys.value(key, key); });
}

AffectedResults followInResults(Draft& draft, const QString& log, const std::vector<EntryInfo>& results,
                                const Identification& found, const Progress& progress) {
    AffectedResults affected;
    SharedCleaning shared;
    const Population population = found.affiliation.population;
    for (std::size_t index = 0; const EntryInfo& result : results) {
        const Progress part = shareOf(progress, index++, results.size());
        const QStringList people = draft.labels(result, ColumnType::Person);
        // Where a result has the people of two logs, its columns do not say whose a key is.
        const bool isMixed = restsOnOtherLogs(result, log, draft.dependencies());
        NewKeys keys = keysForResults(people, found.keyOfLabel, population, !isMixed);
        const bool hasNewInput = !result.isOutdated && takesAnyOf(result, affected.rerun);
        if (!changesAny(keys) && !hasNewInput)
            continue;
        if (isMixed || hasNewInput || changesOrder(people, keys)) {
            Rerun rerun(draft.project(), result);
            rerun.replaceKeys(found.keyOfLabel);
            if (!result.expiredBefore && rerun.stage(draft, Care::load(draft.project()), shared, part)) {
                affected.rerun << result.name;
                continue;
            }
            affected.left << result.name;
            if (isMixed)
                continue;
            keys = keysForResults(people, {}, population, true);
        }
        Entry relabelled = draft.loadWhole(result.name, part);
        for (Table& table : relabelled.tables)
            replaceKeys(table, keys);
        draft.rewrite(std::move(relabelled));
    }
    return affected;
}

QSet<QString> keysOutside(const QString& dataSet, Draft& draft) {
    QSet<QString> keys;
    for (const EntryInfo& other : draft.dataSets())
        for (const QString& key : other.name == dataSet || other.name == seedRoster
                                      ? QStringList()
                                      : draft.labels(other, ColumnType::Person))
            keys << key;
    return keys;
}

/// The table of coverage is made anew from these.
std::vector<Table*> tablesWithPeople(Entry& data) {
    std::vector<Table*> tables;
    for (Table& table : data.tables)
        if (table.name != "coverage")
            tables.push_back(&table);
    return tables;
}

void refuseErasedPeople(const Census& census, Entry data, const KnownPeople& known) {
    const Identification found = identifyPeople(census, kindFromId(data.info.type), tablesWithPeople(data), known);
    QStringList erased;
    for (const auto& [key, newKey] : found.keyOfLabel.asKeyValueRange())
        if (found.erasedKeys.contains(newKey))
            erased << census.pseudonyms.person(key);
    erased.sort();
    if (!erased.isEmpty())
        throw Error(Tr::tr("These would then be people who have been erased. Erase them from this data set first: %1.")
                        .arg(erased.join(", ")));
}

} // namespace

KnownPeople knownPeople(const PeopleChoice& choice, Draft& draft, const Census& census) {
    KnownPeople known;
    std::ranges::transform(choice.realms, std::back_inserter(known.realms), Spelling::realmFromText);
    if (choice.areApart)
        known.affiliation = {census.unusedPopulation(), Affiliation::Basis::User};
    if (choice.sameAs.isEmpty())
        return known;
    const Population population = populationOf(draft.info(choice.sameAs));
    if (population == 0)
        throw UsageError(Tr::tr("\"%1\" is not a data set with people.").arg(choice.sameAs));
    known.affiliation = {population, Affiliation::Basis::User};
    return known;
}

AffectedResults reidentifyPeople(Draft& draft, Census& census, Entry data, const KnownPeople& known,
                                 const Progress& progress) {
    const QString name = data.info.name;
    const Kind kind = kindFromId(data.info.type);
    const Identification found = identifyPeople(census, kind, tablesWithPeople(data), known);
    found.describe(data.info.facts);
    if (!found.erasedKeys.isEmpty())
        data.info.facts["erase_again"] = QJsonValue::fromVariant(census.pseudonyms.people(found.erasedKeys));
    found.teach(census);
    const bool hasChanged = changesAny(found.keyOfLabel);
    for (Table& table : data.tables)
        if (hasChanged && (table.name == "records" || table.name == sensitiveTable))
            sortRecords(table, kind, progress.part(0, 0));
    const bool lacksTables = hasTimes(kind) && !data.find("coverage");
    describeDataSet(data);
    const std::vector<EntryInfo> results =
        hasTimes(kind) ? Dependencies(draft.entries()).resultsRestingOn(name) : std::vector<EntryInfo>();
    draft.rewrite(hasChanged || lacksTables ? std::move(data) : Entry{data.info});
    census.add(draft.info(name), draft);
    draft.onCommit(
        [found](Project& project) { project.addHomeRealms(found.affiliation.population, found.homeRealms); });
    if (!hasChanged)
        return {};

    if (found.mergedSpellings > 0 || std::ranges::contains(found.keyOfLabel, QString()))
        draft.outdateResultsOf(name);
    const QStringList moved = QStringList{name} + namesOf(results);
    // A migration comes to the roster of seeds in its turn.
    const bool movesSeeds = !known.keepsSpellings && name != seedRoster;
    draft.onCommit([found, moved, movesSeeds, stillUsed = keysOutside(name, draft)](Project& project) {
        followKeys(project, found.keyOfLabel, stillUsed, moved);
        if (movesSeeds)
            followKeysInSeeds(project, found.keyOfLabel, stillUsed);
    });
    return followInResults(draft, name, results, found, progress);
}

AffectedResults changePeople(Project& project, const QString& dataSet, const PeopleChoice& choice,
                             const Progress& progress) {
    AffectedResults affected;
    Draft::change(project, progress, [&](Draft& draft, const Progress& part) {
        const EntryInfo info = draft.info(dataSet);
        const Population from = populationOf(info);
        if (from == 0)
            throw UsageError(Tr::tr("\"%1\" is not a data set with people.").arg(dataSet));
        Census census = Census::take(draft, dataSet);
        census.rolls[from];
        KnownPeople known = knownPeople(choice, draft, census);
        // One that is alone keeps its population, and with that its pseudonyms.
        if (!known.affiliation || (choice.areApart && dataSetsOf(from, draft.dataSets()).size() == 1))
            known.affiliation = {from, Affiliation::Basis::User};
        const Population to = known.affiliation->population;
        if (to != from) {

            known.realms += census.rolls[from].spelling.homeRealms();
            draft.onCommit([digests = census.erased.carriedOver(from, to)](Project& committing) {
                committing.addErasedDigests(digests);
            });
        }
        Entry data = draft.loadWhole(dataSet, part.part(0, 0));
        if (!census.erased.isEmpty())
            refuseErasedPeople(census, data, known);
        affected = reidentifyPeople(draft, census, std::move(data), known, part);
        draft.onCommit([dataSet](Project& committing) { committing.logAccess("people", dataSet); });
    });
    return affected;
}

QString describePeople(const EntryInfo& dataSet, const std::vector<EntryInfo>& entries) {

    const Population population = populationOf(dataSet);
    QStringList same = dataSetsOf(population, entries);
    same.removeAll(dataSet.name);
    const auto hasOthers = [&](const EntryInfo& entry) {
        return populationOf(entry) != 0 && populationOf(entry) != population;
    };
    QStringList sentences;
    if (!same.isEmpty())
        sentences << Tr::tr("Its people are taken to be those of: %1.").arg(same.join(", "));
    else if (affiliationOf(dataSet).basis == Affiliation::Basis::ChanceMatch)
        sentences << Tr::tr("Its people are taken to be in no other data set: some ids occur elsewhere, but no more "
                            "than in unrelated data.");
    else if (population != 0 && std::ranges::any_of(entries, hasOthers))
        sentences << Tr::tr("Its people are taken to be in no other data set.");
    if (dataSet.count("ids_erased_elsewhere") > 0)
        sentences << Tr::tr("Ids that it keeps, though somebody with that id was erased from other data sets: %1.")
                         .arg(countText(dataSet.count("ids_erased_elsewhere")));
    if (const QStringList names = dataSet.facts["erase_again"].toVariant().toStringList(); !names.isEmpty())
        sentences << Tr::tr("Erased under another spelling, and to be erased again: %1.").arg(names.join(", "));
    if (dataSet.count("merged_spellings") > 0)
        sentences << Tr::tr("Further spellings of an id, each taken for the same person: %1.")
                         .arg(countText(dataSet.count("merged_spellings")));
    if (const QStringList realms = dataSet.facts["home_realms"].toVariant().toStringList(); !realms.isEmpty())
        sentences << Tr::tr("Home realms: %1. An id with another is a visitor's.").arg(realms.join(", "));
    return sentences.join(' ');
}

} // namespace wayglass
