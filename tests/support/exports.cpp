#include "tests/support/exports.h"

#include "core/analysis/analysis.h"
#include "core/privacy/exporter.h"
#include "core/store/project.h"
#include "tests/support/scratch.h"

namespace wayglass {

std::string exportedCsv(const Project& project, const Disclosure& disclosure, const QString& entry,
                        const QString& table) {
    Entry loaded = project.load(entry);
    conformToSchema(loaded);
    return csvOf(Exporter(disclosure, loaded.info).exported(loaded.table(table)));
}

std::string exportedPartition(const Disclosure& disclosure, const std::vector<int>& sizes) {
    static const struct Groups : TableSchema {
        using TableSchema::TableSchema;
        HeadCountField people{this, "people"};
    } groups{"groups", Grain::Partition};

    const EntryInfo result{.isResult = true, .facts = {{"source_kind", "sessions"}}};
    return csvOf(Exporter(disclosure, result).exported(groups.make(groups.people.from(sizes))));
}

} // namespace wayglass
