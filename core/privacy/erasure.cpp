#include "core/privacy/erasure.h"

#include "core/base/ensure.h"
#include "core/model/data_facts.h"
#include "core/model/kind.h"
#include "core/model/rows.h"
#include "core/privacy/mentions.h"

namespace wayglass {

namespace {

const Column* deviceColumnOf(const Table& records) {
    return records.find("person") ? records.find("device") : nullptr;
}

bool isRoster(const EntryInfo& entry) {
    return entry.type == kindId(Kind::Roster);
}

/// One erasure under way.
class Eraser {
public:
    Eraser(Draft& draft, const Census& census, const QStringList& keys, const Progress& progress)
        : m_draft(draft), m_keys(keys), m_population(populationOfKey(keys.first())), m_progress(progress.part(0, 0)),
          m_census{census.pseudonyms, ErasedPeople(census.pseudonyms), census.rolls} {
        for (const QString& key : keys) {
            m_census.erased.add(key, m_census.rolls[m_population].spelling);
            m_names << idInKey(key);
        }
    }

    Erasure run() {
        const std::vector<EntryInfo> entries = m_draft.entries();
        for (const EntryInfo& entry : entries)
            if (!entry.isResult && names(entry))
                learnDevicesAndNames(entry);
        const Mentions mentions(m_census.erased, m_population, m_census.rolls[m_population].spelling, m_names,
                                m_census.rolls[m_population].ids.values() + m_otherNames);
        Erasure erasure;
        QStringList changed;
        for (const EntryInfo& entry : entries) {
            if (entry.isResult)
                continue;
            if (const std::optional<ErasedFrom> taken = eraseFrom(entry, mentions)) {
                erasure.dataSets.push_back(*taken);
                changed << entry.name;
            }
        }
        erasure.removedResults = Dependencies(entries).resultsLostWith(
            changed, [&](const EntryInfo& result) { return knowsOfThem(result, mentions); });
        for (const EntryInfo& result : erasure.removedResults)
            m_draft.remove(result.name);
        m_draft.onCommit([mentions, erased = m_census.erased, rows = erasure.rows()](Project& project) {
            forgetInAnnotations(project, erased, mentions);
            project.takeSettings("state/");
            project.addErasedDigests(erased.digests());
            project.startEpoch();
            project.logAccess("erase", QString::number(rows));
        });
        return erasure;
    }

private:
    bool names(const EntryInfo& entry) const {
        const QStringList people = m_draft.labels(entry, ColumnType::Person);
        return std::ranges::any_of(m_keys, [&](const QString& key) { return people.contains(key); });
    }

    void learnDevicesAndNames(const EntryInfo& entry) {
        if (isRoster(entry)) {
            const RosterNames names(m_draft.loadWhole(entry.name, m_progress).records(), m_keys);
            m_names += names.theirs;
            m_otherNames += names.others;
        }
        if (entry.type != kindId(Kind::Sessions))
            return;
        const Entry& log = m_loaded[entry.name] = m_draft.loadWhole(entry.name, m_progress);
        for (const Table& table : log.tables)
            if (const Column* devices = deviceColumnOf(table))
                learnDevices(table["person"], *devices);
    }

    void learnDevices(const Column& people, const Column& devices) {
        std::vector<Code> owned;
        for (const QString& key : m_keys) {
            const Code person = people.codeOf(key);
            for (Row row = 0; person != noCode && row < people.size(); ++row)
                if (people.codes[row] == person && !devices.isMissing(row))
                    owned.push_back(devices.codes[row]);
        }
        sortUnique(owned);
        for (const Code device : owned)
            m_census.erased.addDevice(devices.labels[device]);
    }

    bool mayHoldThem(const EntryInfo& data) const {
        const auto isTheirs = [&](const QString& device) { return m_census.erased.hasDevice(device); };
        return names(data) || (isRoster(data) && populationOf(data) == m_population) ||
               (data.type == kindId(Kind::Sessions) &&
                std::ranges::any_of(m_draft.labels(data, ColumnType::Identifier, "device"), isTheirs));
    }

    bool hasFileNamedAfterThem(const EntryInfo& data, const Mentions& mentions) const {
        const auto isTheirs = [&](const QString& file) { return mentions.areInFileName(file); };
        return (populationOf(data) == m_population || populationOf(data) == 0) &&
               std::ranges::any_of(m_draft.labels(data, ColumnType::Identifier, "file"), isTheirs);
    }

    std::optional<ErasedFrom> eraseFrom(const EntryInfo& listed, const Mentions& mentions) {
        const bool isInFileName = hasFileNamedAfterThem(listed, mentions);
        if (!isInFileName && !mayHoldThem(listed))
            return std::nullopt;
        Entry data =
            m_loaded.contains(listed.name) ? m_loaded.take(listed.name) : m_draft.loadWhole(listed.name, m_progress);
        ErasedFrom taken{listed.name};
        for (Table& table : data.tables) {
            const qint64 rows = dropErasedRows(m_census, table);
            // A file that is named after its person is in the table of rejected rows too.
            taken.rows += table.name == "records" || table.name == sensitiveTable ? rows : 0;
            mentions.strikeFromFileNames(table);
        }
        if (isRoster(listed))
            taken.mentions = mentions.strikeFrom(data.tables.front());
        if (taken.rows + taken.mentions == 0 && !isInFileName && !names(listed))
            return std::nullopt;
        data.info.facts = mentions.struckFrom(data.info.facts);
        data.info.facts["erased"] = data.info.count("erased") + taken.rows;
        describeDataSet(data);
        m_draft.save(std::move(data));
        ensure(!names(listed), "an erased person is in no table of a data set");
        return taken;
    }

    bool knowsOfThem(const EntryInfo& result, const Mentions& mentions) const {
        if (names(result))
            return true;
        if (!result.isOutdated || !result.inputs.contains("roster"))
            return false;
        // It may have copied the columns of a roster that is gone.
        Entry copy = m_draft.loadWhole(result.name, m_progress, "people");
        const QString anybody = peopleInTable(copy.records()).value(0);
        return populationOfKey(anybody) == m_population && mentions.strikeFrom(copy.tables.front()) > 0;
    }

    static void forgetInAnnotations(Project& project, const ErasedPeople& erased, const Mentions& mentions) {
        for (Annotation annotation : project.annotations()) {
            if (std::ranges::any_of(annotation.people,
                                    [&](const QString& name) { return erased.hasPseudonym(name); })) {
                project.removeAnnotation(annotation);
                continue;
            }
            annotation.value = mentions.struckFrom(annotation.value);
            project.putAnnotation(annotation);
        }
    }

    Draft& m_draft;
    QStringList m_keys;
    Population m_population;
    Progress m_progress;
    /// In which only this person is erased.
    Census m_census;
    QStringList m_names;
    QStringList m_otherNames;
    QMap<QString, Entry> m_loaded;
};

} // namespace

qint64 Erasure::rows() const {
    qint64 all = 0;
    for (const ErasedFrom& taken : dataSets)
        all += taken.rows;
    return all;
}

Erasure erasePerson(Draft& draft, const Census& census, const QStringList& keys, const Progress& progress) {
    ensure(!keys.isEmpty(), "somebody is erased");
    return Eraser(draft, census, keys, progress).run();
}

qint64 dropErasedRows(const Census& census, Table& records) {
    if (census.erased.isEmpty())
        return 0;
    const auto isErased = [&](const QString& key) {
        const Population population = populationOfKey(key);
        const QString id = idInKey(key);
        // A log without users has its devices for people.
        return census.erased.hasId(id, population, census.rolls[population].spelling) || census.erased.hasDevice(id) ||
               (Pseudonyms::isShapedLikeOne(id) && census.erased.hasPseudonym(id));
    };
    std::vector<bool> erased(records.rowCount());
    for (const Column& column : records.columns) {
        const bool isDevice = &column == deviceColumnOf(records);
        if (column.type != ColumnType::Person && !isDevice)
            continue;
        std::vector<bool> listed;
        for (const QString& label : column.labels)
            listed.push_back(isDevice ? census.erased.hasDevice(label) : isErased(label));
        // A device's rows under somebody else's name are that person's.
        for (Row row = 0; row < column.size(); ++row)
            if (!column.isMissing(row) && listed[column.codes[row]] && (!isDevice || records["person"].isMissing(row)))
                erased[row] = true;
    }
    const std::vector<Row> kept = rowsWhere(records, [&](Row row) { return !erased[row]; });
    records = keepRows(records, kept);
    return qint64(erased.size() - kept.size());
}

} // namespace wayglass
