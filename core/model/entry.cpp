#include "core/model/entry.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <algorithm>

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace wayglass {

std::optional<Instant> EntryInfo::instant(const char* fact) const {
    const QDateTime time = QDateTime::fromString(facts[QLatin1StringView(fact)].toString(), Qt::ISODate);
    return time.isValid() ? std::optional(time.toSecsSinceEpoch() * microsPerSecond) : std::nullopt;
}

QDate EntryInfo::date(const char* fact) const {
    return QDate::fromString(facts[QLatin1StringView(fact)].toString().left(10), Qt::ISODate);
}

QString jsonText(const QJsonValue& value) {
    const QJsonDocument document = value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

const Table* Entry::find(const QString& table) const {
    const auto found = std::ranges::find(tables, table, &Table::name);
    return found == tables.end() ? nullptr : &*found;
}

const Table& Entry::table(const QString& name) const {
    if (const Table* found = find(name))
        return *found;
    QStringList names;
    for (const Table& each : tables)
        names.push_back(each.name);
    throw UsageError(Tr::tr("\"%1\" has no table \"%2\". It has: %3.").arg(info.name, name, names.join(", ")));
}

} // namespace wayglass
