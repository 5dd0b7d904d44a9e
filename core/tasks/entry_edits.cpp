#include "core/tasks/entry_edits.h"

#include "core/base/tr.h"
#include "core/model/dependencies.h"
#include "core/tasks/report_plan.h"

namespace wayglass {

namespace {

QString presentName(const Project& project, const EntryInfo& entry) {
    for (const EntryInfo& listed : project.entries())
        if (listed.id == entry.id)
            return listed.name;
    throw Superseded(Tr::tr("\"%1\" has changed in the meantime.").arg(entry.name));
}

} // namespace

void checkEntryName(const QString& name) {
    if (name.trimmed().isEmpty() || name.contains('/'))
        throw UsageError(Tr::tr("A name cannot be empty or contain a slash."));
}

QString unusedEntryName(const QString& base, const std::vector<EntryInfo>& entries) {
    QString name = base;
    for (int number = 2; entryCalled(name, entries); ++number)
        name = base + '-' + QString::number(number);
    return name;
}

void renameEntry(Project& project, const EntryInfo& entry, const QString& newName) {
    checkEntryName(newName);
    project.atomically([&] {
        const QString name = presentName(project, entry);
        if (name == newName)
            return;
        if (project.find(newName))
            throw UsageError(Tr::tr("Something else in the project has this name."));
        changeReportPlan(project, [&](ReportPlan& plan) {
            for (Pin& pin : plan.pins)
                pin.entry = pin.entry == name ? newName : pin.entry;
        });
        project.rename(name, newName);
    });
}

void deleteEntry(Project& project, const EntryInfo& entry) {
    project.atomically([&] { project.remove(presentName(project, entry)); });
}

QStringList resultsRestingOn(const QString& name, const std::vector<EntryInfo>& entries) {
    return namesOf(Dependencies(entries).resultsRestingOn(name));
}

} // namespace wayglass
