#include "app/cli/people_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/model/data_schema.h"

#include <QJsonArray>

namespace wayglass {

void runInfo(Call& call) {
    call.parse(1);
    const auto project = call.openProject();
    QJsonArray dataSets;
    QJsonArray results;
    const std::vector<EntryInfo> entries = project->entries();
    for (const EntryInfo& entry : entries) {
        if (entry.isResult)
            results << entryJson(entry);
        else
            dataSets << dataSetJson(entry, entries);
    }
    const Table log = project->accessLog();
    QJsonArray accesses;
    for (Row row = 0; row < log.rowCount(); ++row)
        accesses << QJsonObject{{"time", Clock().iso(log[accessLogTable.time][row])},
                                {"action", log[accessLogTable.action].label(row)},
                                {"detail", log[accessLogTable.detail].label(row)}};
    printJson({{"project", project->path()}, {"data_sets", dataSets}, {"results", results}, {"access_log", accesses}});
}

} // namespace wayglass
