#include "widgets/views/behaviour/seed_labels.h"

#include "core/analysis/behaviour/known_labels.h"
#include "core/base/tr.h"
#include "core/io/data_facts.h"

namespace wayglass {

namespace {

SeedLabels storedSeeds(const Project& project) {
    const Entry roster = project.load(seedRoster);
    const Table& records = roster.records();
    if (roster.info.type != kindId(Kind::Roster) || records.columns.size() != 2 ||
        records.columns[1].name != seedColumn || !records.columns[1].isCoded())
        throw Error(Tr::tr("\"%1\" holds something other than seed labels. Rename it first.").arg(seedRoster));
    SeedLabels labels;
    for (Row row = 0; row < records.rowCount(); ++row)
        labels[records.columns[0].label(row)] = records.columns[1].label(row);
    return labels;
}

} // namespace

SeedLabels labelSeeds(Project& project, const SeedLabels& changes) {
    SeedLabels before;
    project.atomically([&] {
        const bool exists = project.find(seedRoster).has_value();
        SeedLabels labels = exists ? storedSeeds(project) : SeedLabels();
        for (const auto& [person, label] : changes.asKeyValueRange()) {
            before[person] = labels.take(person);
            if (!label.isEmpty())
                labels[person] = label;
        }
        if (labels.isEmpty())
            return exists ? project.remove(seedRoster) : void();
        Entry roster{{.name = seedRoster, .type = kindId(Kind::Roster)}, {Table{"records"}}};
        roster.tables[0].add(textColumn("id", labels.keys(), ColumnType::Person),
                             textColumn(seedColumn, labels.values()));
        describeDataSet(roster);
        project.save(roster);
    });
    return before;
}

} // namespace wayglass
