#include "widgets/panels/report_sources.h"

#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "core/model/dependencies.h"

#include <QLocale>

#include <set>

namespace wayglass {

std::vector<EntryInfo> withSources(const Library& library, const QSet<QString>& names) {
    QSet<QString> wanted = names;
    const Dependencies dependencies(library.entries());
    for (const QString& name : names)
        for (const EntryInfo& source : dependencies.sourcesOf(name))
            wanted << source.name;
    std::vector<EntryInfo> used = library.entries();
    std::erase_if(used, [&](const EntryInfo& entry) { return !wanted.contains(entry.name); });
    return used;
}

QString periodOf(const std::vector<EntryInfo>& entries) {
    std::set<QDate> ends;
    for (const EntryInfo& entry : entries)
        if (!entry.isResult && dataSchema.first.isIn(entry))
            ends.insert({dayOfFact(entry[dataSchema.first]), dayOfFact(entry[dataSchema.last])});
    return ends.empty() ? QString() : periodText(*ends.begin(), *ends.rbegin());
}

QString dateLine(const std::vector<EntryInfo>& used) {
    QStringList parts{Tr::tr("Made on %1").arg(QLocale().toString(QDate::currentDate(), Tr::tr("d MMM yyyy")))};
    if (const QString period = periodOf(used); !period.isEmpty())
        parts.prepend(Tr::tr("Records of %1").arg(period));
    return parts.join(" · ");
}

} // namespace wayglass
