#include "app/cli/people_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "core/privacy/shown_attributes.h"
#include "core/tasks/import_task.h"

#include <QFile>

namespace wayglass {

namespace {

ImportOptions readImportOptions(const Call& call) {
    ImportOptions options{.zone = call.value("timezone").toUtf8(),
                          .encoding = call.value("encoding"),
                          .coordinates = call.value("coordinates"),
                          .extent = call.value("extent")};
    if (call.has("kind"))
        options.kind = kindFromId(call.value("kind"));
    for (const QString& column : call.values("column")) {
        if (!column.contains('='))
            call.refuse("column");
        options.columns[column.section('=', 0, 0)] = column.section('=', 1);
    }
    const qsizetype order = QStringList{"", "dmy", "mdy", "ymd"}.indexOf(call.value("date-order"));
    if (order < 0)
        call.refuse("date-order");
    options.dateOrder = DateOrder(order);
    return options;
}

std::vector<Source> chooseSheets(std::vector<Source> sources, const QStringList& wanted) {
    QStringList sheets;
    for (const Source& source : sources)
        if (!source.sheet.isEmpty())
            sheets << source.sheet;
    sheets.removeDuplicates();
    for (const QString& sheet : wanted)
        if (!sheets.contains(sheet))
            throw UsageError(Tr::tr("There is no sheet \"%1\". The sheets are: %2.").arg(sheet, sheets.join(", ")));
    std::erase_if(sources, [&](const Source& source) {
        return !wanted.isEmpty() && !source.sheet.isEmpty() && !wanted.contains(source.sheet);
    });
    return sources;
}

} // namespace

void runImport(Call& call) {
    QStringList kinds;
    std::ranges::transform(allKinds, std::back_inserter(kinds), kindId);
    call.explain(Tr::tr("The project is made if need be, encrypted if WAYGLASS_PASSPHRASE is set."));
    call.declare("name", "NAME", Tr::tr("What to call the data set."));
    call.declare("kind", "KIND", Tr::tr("One of %1; by default it is told from the columns.").arg(kinds.join(", ")));
    call.declare("timezone", "ZONE", Tr::tr("For times without a zone, and for display; by default the machine's."));
    call.declare(
        "column", "ROLE=HEADER",
        Tr::tr("A column's role, by its header or its number from 1. With no header, the role has no column."));
    call.declare("date-order", "ORDER", Tr::tr("dmy, mdy or ymd, for dates such as 01/02/2024."));
    call.declare("encoding", "NAME", Tr::tr("The text's encoding, such as GBK, if it is misread."));
    call.declare("coordinates", "SYSTEM",
                 Tr::tr("GCJ-02, BD-09, a code such as EPSG:32650, or the name of a plan whose pixels x and y count; "
                        "by default WGS84."));
    call.declare("extent", "EXTENT", Tr::tr("For the image of a plan: its width in metres, or its edges as W,S,E,N."));
    call.declare("sheet", "NAME", Tr::tr("A workbook's sheet or a GeoPackage's layer; by default all."));
    call.declare("append", {}, Tr::tr("Add to the data set of this name. Rows that it already has are not doubled."));
    declarePeople(call);
    call.parse(2, true);

    const QString path = call.operands().constFirst();
    ImportRequest request{
        {}, call.required("name"), readImportOptions(call), call.has("append"), readPeopleChoice(call)};
    request.sources =
        chooseSheets(findSources(call.operands().mid(1), request.options.kind, call.progress()), call.values("sheet"));
    const bool isNew = !QFile::exists(path);
    std::shared_ptr<Project> project = isNew ? nullptr : call.unlockProject();
    try {
        const auto create = [&] { return project = Project::create(path, passphraseFromEnvironment()); };
        const EntryInfo data = isNew ? importIntoNewProject(create, request, call.progress())
                                     : importFiles(*project, request, call.progress());
        const std::vector<EntryInfo> entries = project->entries();
        warnOfExpired(*project);
        const bool isUnsure = affiliationOf(data).basis == Affiliation::Basis::ChanceMatch &&
                              dataSetsOf(populationOf(data), entries).size() == 1;
        if (isUnsure && (!request.append || data[dataSchema.idsErasedElsewhere] > 0))
            printWarning(
                describePeople(data, entries) + ' ' +
                Tr::tr("If they are the same people: wayglass people PROJECT %1 --same-as OTHER").arg(data.name));
        if (data[dataSchema.rowsRejected] > 0)
            printWarning(Tr::tr("Rows set aside: %1. Their lines and reasons are in the table %2/rejected.")
                             .arg(countText(data[dataSchema.rowsRejected]), data.name));
        if (data[dataSchema.sheetsLeftOut] > 0)
            printWarning(Tr::tr("Short sheets that hold no such data, and were left out: %1.")
                             .arg(data[dataSchema.sheetsLeftOut]));
        if (const QString hidden = describeHiddenColumns(*project, data); !hidden.isEmpty())
            printWarning(hidden + ' ' + Tr::tr("To show one: wayglass rules PROJECT --show-column COLUMN"));
        printJson(dataSetJson(data, entries));
    } catch (...) {
        if (isNew && project)
            QFile::remove(path);
        throw;
    }
}

} // namespace wayglass
