#include "core/tasks/edit.h"

#include "core/base/tr.h"
#include "core/tasks/report_plan.h"

namespace wayglass {

void checkEntryName(const QString& name) {
    if (name.trimmed().isEmpty() || name.contains('/'))
        throw UsageError(Tr::tr("A name cannot be empty or contain a slash."));
}

void applyEdit(Project& project, const Edit& edit, bool isUndoable) {
    const auto& [before, after, setting, continues] = edit;
    project.atomically([&] {
        if (!setting.isEmpty()) {
            if (project.setting(setting) != before.name)
                throw Error(Tr::tr("The decisions have changed in the meantime."));
            return project.setSetting(setting, after.name);
        }
        if (project.find(before.name).value_or(EntryInfo()).id != before.id)
            throw Error(Tr::tr("\"%1\" has changed in the meantime.").arg(before.name));
        if (before.id == after.id) {
            checkEntryName(after.name);
            if (after.name != before.name && project.find(after.name))
                throw UsageError(Tr::tr("Something else in the project has this name."));
            changeReportPlan(project, [&](ReportPlan& plan) {
                for (Pin& pin : plan.pins)
                    pin.entry = pin.entry == edit.before.name ? edit.after.name : pin.entry;
            });
            return project.rename(before.name, after.name);
        }
        if (isUndoable)
            project.shelve(before.name);
        project.remove(before.name);
        if (after.id != 0)
            project.restore(after.id, after.name);
    });
}

QStringList resultsRestingOn(const QString& name, const std::vector<EntryInfo>& entries) {
    QStringList results;
    for (const EntryInfo& entry : entries)
        if (std::ranges::contains(entry.inputs, name))
            results << entry.name;
    return results;
}

} // namespace wayglass
