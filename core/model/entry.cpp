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

QString whyWithheld(const EntryInfo& result) {
    return (result.expiredBefore ? Tr::tr("\"%1\" is withheld, because it was made from records that have expired. Run "
                                          "it again on those that are left.")
                                 : Tr::tr("\"%1\" is withheld, because it shows a sensitive place. Run it again."))
        .arg(result.name);
}

const EntryInfo* entryCalled(const QString& name, const std::vector<EntryInfo>& entries) {
    const auto found = std::ranges::find(entries, name, &EntryInfo::name);
    return found == entries.end() ? nullptr : &*found;
}

const EntryInfo& requireEntry(const QString& name, const std::vector<EntryInfo>& entries) {
    if (const EntryInfo* entry = entryCalled(name, entries))
        return *entry;
    QStringList names;
    std::ranges::transform(entries, std::back_inserter(names), &EntryInfo::name);
    throw UsageError(Tr::tr("The project has nothing called \"%1\". It has: %2.").arg(name, names.join(", ")));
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
