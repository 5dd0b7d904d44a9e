#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/io/export/table_writer.h"
#include "core/io/rejected_rows.h"
#include "core/tasks/cluster_names.h"

#include <QFile>

namespace wayglass {

void declareTableOutput(Call& call) {
    call.declare("out", "FILE",
                 Tr::tr("A .csv, .xlsx, .geojson, .gpkg or .graphml file, in place of standard output."));
    call.declareReveal();
}

void runTable(Call& call) {
    declareTableOutput(call);
    call.parse(2);
    const QString what = call.operands().at(1);
    const auto project = call.openProject();
    const EntryInfo info = project->info(what.section('/', 0, 0));
    const QString name = what.contains('/') ? what.section('/', 1) : info.tables.at(0).name;
    const Entry entry = project->load(info.name, call.progress().part(0, 0.1), name);
    if (info.isResult && info.type == "behaviour" && name == "clusters")
        return putOutTable(call, *project, info,
                           ClusterNames(*project, project->load(info, {}, "people")).named(entry.table(name)));
    if (!info.isResult && name == rejectedTableName)
        return putOutTable(call, *project, info, wordedRejections(entry.table(name)));
    putOutTable(call, *project, info, entry.table(name));
}

void putOutTable(const Call& call, Project& project, const EntryInfo& info, const Table& whole) {
    const QString what = call.operands().at(1);
    const Table table = call.disclosure(project, what).exported(info, whole, call.progress().part(0.1, 0.2));
    if (table.rowCount() < whole.rowCount())
        printWarning(Tr::tr("Whatever stands for fewer than %1 people is withheld.").arg(project.smallestGroup()));
    logExport(project, what, call.value("out"));
    if (call.has("out"))
        return writeTableFile(table, Clock(info.zone), call.value("out"),
                              call.progress().part(0.2, 1, Tr::tr("Saving")));
    QFile out;
    if (out.open(stdout, QIODevice::WriteOnly))
        writeCsv(table, Clock(info.zone), out, call.progress());
    if (!out.flush())
        throw Error(Tr::tr("Cannot write the table: %1").arg(out.errorString()));
}

} // namespace wayglass
