#include "app/cli/focus_options.h"
#include "app/cli/match_review.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/io/export/table_writer.h"
#include "widgets/catalogue/registry.h"

#include <QFile>

namespace wayglass {

namespace {

/// The table that the second operand names, or else the numbers of that view.
ListedRows readRows(const Call& call, const std::shared_ptr<Project>& project) {
    const QString what = call.operands().at(1);
    const auto library = std::make_shared<Library>(project);
    const EntryInfo entry = project->info(what.section('/', 0, 0));
    if (entry.isWithheld())
        throw Error(whyWithheld(entry));
    const QString name = what.contains('/') ? what.section('/', 1) : entry.tables.at(0).name;
    Focus focus = readFocus(call, *library, entry).focus;
    readThreshold(call, focus.page);
    const Progress reading = call.progress().part(0, 0.1);

    QStringList names;
    for (const TableType& type : tablesOf(entry)) {
        if (type.schema->name() == name && !call.has("view"))
            return listRows(*library, entry, type, focus, reading, Loading::OnlyTheTable);
        names << type.schema->name();
    }
    const std::vector<ViewType> views = viewsOf(entry);
    if (call.has("view") || std::ranges::contains(views, name, &ViewType::id))
        return listNumbers({.library = library, .entry = entry, .view = viewCalled(entry, name), .focus = focus},
                           reading);
    std::ranges::transform(views, std::back_inserter(names), &ViewType::id);
    names.removeDuplicates();
    throw UsageError(Tr::tr("\"%1\" has no table \"%2\". It has: %3.").arg(entry.name, name, names.join(", ")));
}

} // namespace

void declareTableOutput(Call& call) {
    call.declare("out", "FILE",
                 Tr::tr("A .csv, .xlsx, .geojson, .gpkg or .graphml file, in place of standard output."));
    call.declareReveal();
}

void runTable(Call& call) {
    declareTableOutput(call);
    call.declare("view", {}, Tr::tr("Print the numbers of the view of this name, where a table has it too."));
    declareFocus(call);
    declareThreshold(call);
    call.parse(2);
    const auto project = call.openProject();
    putOutTable(call, *project, readRows(call, project));
}

void putOutTable(const Call& call, Project& project, const ListedRows& listed) {
    const QString what = call.operands().at(1);
    const EntryInfo& info = listed.entry->info;
    const bool showsRosters = std::ranges::contains(listed.table->columns, ColumnType::Attribute, &Column::type);
    const Exporter exporter(call.disclosure(project, what, showsRosters), info, listed.selectedPeople);
    const Table table = exporter.exported(*listed.table, listed.rows, call.progress().part(0.1, 0.2));
    if (table.rowCount() < listed.rows.size())
        printWarning(exporter.withheldNote());
    if (!listed.remark.isEmpty())
        printWarning(listed.remark);
    logExport(project, what, call.value("out"));
    if (call.has("out")) {
        writeTableFile(table, Clock(info.zone), call.value("out"), call.progress().part(0.2, 1, Tr::tr("Saving")));
        return;
    }
    QFile out;
    if (out.open(stdout, QIODevice::WriteOnly))
        writeCsv(table, Clock(info.zone), out, call.progress());
    if (!out.flush())
        throw Error(Tr::tr("Cannot write the table: %1").arg(out.errorString()));
}

} // namespace wayglass
