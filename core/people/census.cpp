#include "core/people/census.h"

#include "core/model/kind.h"

namespace wayglass {

Census Census::blank(const Project& project) {
    Census census{Pseudonyms(project.key()), ErasedPeople::of(project)};
    for (const auto& [population, realms] : project.homeRealms().asKeyValueRange())
        census.rolls[population].spelling = Spelling(realms);
    for (const auto& [population, digest] : census.erased.digests())
        if (population >= firstPopulation)
            census.rolls[population];
    return census;
}

Census Census::take(Draft& draft, const QString& without) {
    Census census = blank(draft.project());
    const Dependencies dependencies = draft.dependencies();
    for (const EntryInfo& entry : draft.dataSetsAndOutdatedResults())
        if (entry.name != without && !dependencies.restsOn(entry.name, without))
            census.add(entry, draft);
    return census;
}

void Census::add(const EntryInfo& entry, const Draft& draft) {
    for (const QString& key : draft.labels(entry, ColumnType::Person))
        rolls[populationOfKey(key)].ids << idInKey(key);
    if (populationOf(entry) == 0)
        return;
    Roll& roll = rolls[populationOf(entry)];
    const Kind kind = kindFromId(entry.type);
    roll.hasLog |= hasTimes(kind);
    if (kind == Kind::Sessions)
        for (const QString& device : draft.labels(entry, ColumnType::Identifier, "device"))
            roll.devices << device;
}

Population Census::unusedPopulation() const {
    return rolls.isEmpty() ? firstPopulation : rolls.lastKey() + 1;
}

Spelling Census::spellingFor(Population population, const RowsBySpelling& incoming) const {
    const Roll roll = rolls[population];
    QStringList known = roll.ids.values();
    for (const QString& id : erased.isEmpty() ? QStringList() : incoming.keys())
        if (const Login login(id); !login.realm.isEmpty() && erased.hasId(login.user, population, roll.spelling))
            known << login.user;
    return roll.spelling.taughtBy(incoming, known);
}

QStringList Census::keys() const {
    QStringList all;
    for (const auto& [population, roll] : rolls.asKeyValueRange())
        for (const QString& id : roll.ids)
            all << personKey(id, population);
    return all;
}

QMap<Population, QStringList> Census::find(const QString& name) const {
    const QStringList all = keys();
    const qsizetype named =
        Pseudonyms::isShapedLikeOne(name) ? pseudonyms.people(all).indexOf(name, 0, Qt::CaseInsensitive) : -1;
    QMap<Population, QStringList> found;
    for (const auto& [population, roll] : rolls.asKeyValueRange()) {
        if (named >= 0 && population != populationOfKey(all[named]))
            continue;
        const QString wanted = roll.spelling.identity(named >= 0 ? idInKey(all[named]) : name);
        for (const QString& id : roll.ids)
            if (roll.spelling.identity(id) == wanted)
                found[population] << personKey(id, population);
    }
    for (QStringList& spellings : found)
        spellings.sort();
    return found;
}

Population populationOf(const EntryInfo& dataSet) {
    return dataSet.isResult ? 0 : Population(dataSet.count("population"));
}

QStringList dataSetsOf(Population population, const std::vector<EntryInfo>& entries) {
    QStringList names;
    for (const EntryInfo& entry : entries)
        if (population != 0 && populationOf(entry) == population)
            names << entry.name;
    return names;
}

} // namespace wayglass
