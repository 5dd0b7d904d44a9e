#include "core/privacy/erasure.h"

#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/privacy/care.h"
#include "core/privacy/disclosure.h"
#include "core/privacy/mentions.h"
#include "core/store/project.h"

namespace wayglass {

namespace {

QString findPersonIn(const Entry& entry, const Disclosure& disclosure, const QString& name) {
    for (const Table& table : entry.tables)
        for (const Column& column : table.columns)
            if (column.type == ColumnType::Person)
                if (QString id = disclosure.findPerson(column.labels, name); !id.isEmpty())
                    return id;
    return {};
}

const Column* deviceColumnOf(const Table& records) {
    return records.find("person") ? records.find("device") : nullptr;
}

void rememberDevices(Project& project, const Table& records, const QString& id) {
    const Column* devices = deviceColumnOf(records);
    if (!devices)
        return;
    const Column& people = records["person"];
    const Code person = people.codeOf(id);
    std::vector<Code> owned;
    for (Row row = 0; person != noCode && row < people.size(); ++row)
        if (people.codes[row] == person && devices->codes[row] != noCode)
            owned.push_back(devices->codes[row]);
    sortUnique(owned);
    for (const Code device : owned)
        project.addErasedDigest(Pseudonyms(project.key()).digest(devices->labels[device]));
}

/// Files named after their person appear in the table of rejected rows.
qint64 dropRowsOfErased(const Project& project, Entry& data) {
    for (Table& table : std::span(data.tables).subspan(1))
        dropErasedRows(project, table);
    return dropErasedRows(project, data.tables.front());
}

} // namespace

qint64 dropErasedRows(const Project& project, Table& records) {
    const QSet<QByteArray> digests = project.erasedDigests();
    if (digests.isEmpty())
        return 0;
    const Pseudonyms pseudonyms(project.key());
    std::vector<bool> erased(records.rowCount());
    for (const Column& column : records.columns) {
        const bool isDevice = &column == deviceColumnOf(records);
        if (column.type != ColumnType::Person && !isDevice)
            continue;
        std::vector<bool> listed;
        for (const QString& label : column.labels)
            listed.push_back(digests.contains(pseudonyms.digest(label)));
        // A device's rows under somebody else's name are that person's.
        for (Row row = 0; row < column.size(); ++row)
            if (!column.isMissing(row) && listed[column.codes[row]] && (!isDevice || records["person"].isMissing(row)))
                erased[row] = true;
    }
    const std::vector<Row> kept = rowsWhere(records, [&](Row row) { return !erased[row]; });
    records = takeRows(records, kept);
    for (Column& column : records.columns)
        column.tidyLabels();
    return qint64(erased.size() - kept.size());
}

Erasure erasePerson(Project& project, const QString& name, const std::function<void(Entry&)>& describe,
                    const Progress& progress) {
    Erasure erasure;
    project.atomically([&] {
        const Disclosure disclosure(project);
        QSet<QString> affected;
        QString erased;
        for (const EntryInfo& info : project.entries()) {
            const Entry entry = project.load(info.name, progress.part(0, 0));
            const QString id = findPersonIn(entry, disclosure, name);
            if (id.isEmpty())
                continue;
            affected.insert(info.name);
            project.addErasedDigest(Pseudonyms(project.key()).digest(id));
            erased = id;
            for (const Table& table : entry.tables)
                rememberDevices(project, table, id);
        }
        if (affected.isEmpty())
            throw Error(Tr::tr("Nobody in this project has that id or pseudonym."));
        for (const EntryInfo& info : project.entries()) {
            if (info.isResult) {
                if (affected.contains(info.name) ||
                    std::ranges::any_of(info.inputs, [&](const QString& input) { return affected.contains(input); })) {
                    project.remove(info.name);
                    erasure.resultsRemoved.push_back(info.name);
                }
                continue;
            }
            Entry data = project.load(info.name, progress.part(0, 0));
            const qint64 removed = dropRowsOfErased(project, data);
            if (removed == 0 && !affected.contains(info.name))
                continue;
            erasure.rowsRemoved += removed;
            if (const Table* sensitive = data.find(sensitiveTable))
                data.info.facts["sensitive"] = qint64(sensitive->rowCount());
            data.info.facts["erased"] = info.count("erased") + removed;
            describe(data);
            project.save(data, progress.part(0, 0));
        }
        project.forgetState(
            [&](const QJsonValue& kept) { return withoutMentions(kept, erased, disclosure.person(erased)); });
        project.forgetShelved();
        project.logAccess("erase", QString::number(erasure.rowsRemoved));
    });
    return erasure;
}

} // namespace wayglass
