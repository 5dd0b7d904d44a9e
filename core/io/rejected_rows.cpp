#include "core/io/rejected_rows.h"

#include "core/base/tr.h"
#include "core/io/sheet/flaw.h"
#include <QMap>

namespace wayglass {

Table wordedRejections(Table rejected) {
    std::erase_if(rejected.columns, [](const Column& column) { return column.name == fileOwnerColumn; });
    for (Column& column : rejected.columns) {
        if (column.name != "reason")
            continue;
        for (QString& reason : column.labels)
            if (const qsizetype flaw = flawIds().indexOf(reason); flaw >= 0)
                reason = describeFlaw(Flaw(flaw));
        column.tidyLabels();
    }
    return rejected;
}

QString rejectionColumnTitle(const QString& column) {
    const QMap<QString, QString> titles{
        {"file", Tr::tr("File")}, {"line", Tr::tr("Line")}, {"reason", Tr::tr("Reason")}, {"person", Tr::tr("Person")}};
    return titles.value(column);
}

} // namespace wayglass
