#include "core/tasks/seed_labels.h"

#include "core/analysis/behaviour/known_labels.h"
#include "core/base/tr.h"
#include "core/model/data_facts.h"
#include "core/people/identification.h"
#include "core/tasks/annotating.h"

namespace wayglass {

namespace {

const struct SeedTable : TableSchema {
    using TableSchema::TableSchema;
    PersonField id{this, "id"};
    TextField label{this, seedColumn.data()};
} seedTable{"records", Grain::PerPerson};

Table tableOfSeeds(const SeedLabels& labels) {
    return seedTable.make(seedTable.id.fromText(labels.keys()), seedTable.label.fromText(labels.values()));
}

bool holdsSeeds(const EntryInfo& entry) {
    const QStringList& columns = entry.tables.front().columns;
    return entry.type == kindId(Kind::Roster) && columns.size() == 2 && columns[1] == seedColumn;
}

SeedLabels storedSeeds(const Project& project) {
    const Entry roster = project.load(seedRoster);
    const Table& records = roster.records();
    if (!holdsSeeds(roster.info))
        throw Error(Tr::tr("\"%1\" holds something other than seed labels. Rename it first.").arg(seedRoster));
    SeedLabels labels;
    for (Row row = 0; row < records.rowCount(); ++row)
        labels[records.columns[0].label(row)] = records.columns[1].label(row);
    return labels;
}

} // namespace

Table seedRecords(const Project& project) {
    return tableOfSeeds(project.find(seedRoster) ? storedSeeds(project) : SeedLabels());
}

void labelSeeds(Project& project, const SeedLabels& changes) {
    project.atomically([&] {
        refuseErased(project, Pseudonyms(project.key()).people(changes.keys()));
        SeedLabels labels = project.find(seedRoster) ? storedSeeds(project) : SeedLabels();
        labels.insert(changes);
        labels.removeIf([](const SeedLabels::iterator& seed) { return seed.value().isEmpty(); });
        if (labels.isEmpty())
            return project.remove(seedRoster);
        Entry roster{{.name = seedRoster, .type = kindId(Kind::Roster)}, {tableOfSeeds(labels)}};
        Identification{{populationOfKey(labels.firstKey()), Affiliation::Basis::User}}.describe(roster.info.facts);
        describeDataSet(roster);
        project.save(roster);
    });
}

void followKeysInSeeds(Project& project, const QHash<QString, QString>& newKeys, const QSet<QString>& keysStillUsed) {
    const std::optional<EntryInfo> roster = project.find(seedRoster);
    if (!roster || !holdsSeeds(*roster))
        return;
    SeedLabels changes;
    for (const auto& [key, label] : storedSeeds(project).asKeyValueRange()) {
        const QString newKey = newKeys.value(key);
        if (newKey.isEmpty() || newKey == key)
            continue;
        changes[newKey] = label;
        if (!keysStillUsed.contains(key))
            changes[key] = QString();
    }
    if (!changes.isEmpty())
        labelSeeds(project, changes);
}

} // namespace wayglass
