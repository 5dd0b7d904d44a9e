#include "widgets/views/ties/tie_style.h"

#include "core/base/tr.h"

namespace wayglass {

Ink statusInk(Status status) {
    return std::array{Ink::Accent, Ink::Alert, Ink::Caution, Ink::Faint}[int(status)];
}

LegendEntry withheldStatus() {
    return {Ink::Muted, Tr::tr("Withheld")};
}

QString groupName(const Column& groups, Code group, const ViewContext& context) {
    if (group == noCode)
        return Tr::tr("In no group");
    const QString label = context.disclosure.label(groups, group);
    return context.focus.page[groupByKey].isEmpty() ? Tr::tr("Group %1").arg(label) : label;
}

} // namespace wayglass
