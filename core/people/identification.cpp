#include "core/people/identification.h"

#include "core/base/ensure.h"

namespace wayglass {

namespace {

using Columns = std::vector<Column*>;
using Replacements = QHash<QString, QString>;

Columns columnsOf(std::span<Table* const> tables, ColumnType type, const QString& name = {}) {
    Columns found;
    for (Table* table : tables)
        for (Column& column : table->columns)
            if (column.type == type && (name.isEmpty() || column.name == name))
                found.push_back(&column);
    return found;
}

void replaceLabels(Column& column, const Replacements& replacements) {
    QStringList labels = column.labels;
    for (QString& label : labels)
        label = replacements.value(label, label);
    const bool isTidy = std::ranges::adjacent_find(std::as_const(labels), std::greater_equal()) == labels.cend();
    const bool losesPeople = labels.contains(QString());
    column.labels = labels;
    if (losesPeople)
        for (Code& code : column.codes)
            code = code != noCode && labels.at(code).isEmpty() ? noCode : code;
    if (losesPeople || !isTidy)
        column.tidyLabels();
}

/// By label, which is a key if the table comes from the project.
RowsBySpelling countRows(const Columns& columns) {
    RowsBySpelling rows;
    for (const Column* column : columns) {
        std::vector<qint64> counts(column->labels.size() + 1);
        for (const Code code : column->codes)
            ++counts[std::min<std::size_t>(code, counts.size() - 1)];
        for (qsizetype code = 0; code < column->labels.size(); ++code)
            rows[column->labels[code]] += std::max<qint64>(counts[code], 1);
    }
    return rows;
}

Replacements keysOfPseudonyms(const Census& census, const RowsBySpelling& labels) {
    if (std::none_of(labels.keyBegin(), labels.keyEnd(), Pseudonyms::isShapedLikeOne))
        return {};
    const QStringList keys = census.keys();
    const QStringList names = census.pseudonyms.people(keys);
    Replacements keyOfName;
    for (qsizetype index = 0; index < keys.size(); ++index)
        keyOfName.insert(names[index].toCaseFolded(), keys[index]);
    Replacements found;
    for (const QString& label : labels.keys())
        if (const QString key = keyOfName.value(label.toCaseFolded()); !key.isEmpty())
            found.insert(label, key);
    return found;
}

void restoreDevices(const Census& census, const Columns& devices) {
    const auto hasTokens = [](const Column* column) { return column->labels.value(0).startsWith('#'); };
    if (std::ranges::none_of(devices, hasTokens))
        return;
    Replacements deviceOfToken;
    for (const Roll& roll : census.rolls)
        for (const QString& device : roll.devices)
            deviceOfToken.insert(census.pseudonyms.token(device), device);
    for (Column* column : devices)
        replaceLabels(*column, deviceOfToken);
}

Population commonestPopulation(const Replacements& keys) {
    std::map<Population, qsizetype> counts;
    for (const QString& key : keys)
        ++counts[populationOfKey(key)];
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

/// The spelling that stands for each identity: the project's if it has one, else the fullest number or the commonest.
Replacements chooseSpellings(const Roll& roll, const Spelling& spelling, const RowsBySpelling& ids, bool keepsRealm) {
    RowsBySpelling offered;
    for (const auto& [id, rows] : ids.asKeyValueRange())
        offered[keepsRealm ? id : spelling.withoutHomeRealm(id)] += rows;
    const auto merit = [&](const QString& id) {
        return std::tuple(roll.ids.contains(id), isNumber(id) ? id.size() : 0, offered.value(id), -id.size(), id);
    };
    Replacements chosen;
    for (const QString& id : offered.keys() + roll.ids.values()) {
        QString& best = chosen[spelling.identity(id)];
        if (best.isEmpty() || merit(id) > merit(best))
            best = id;
    }
    return chosen;
}

qint64 countErasedElsewhere(const Census& census, const QSet<QString>& ids, Population own) {
    return std::ranges::count_if(ids, [&](const QString& id) {
        const auto hasIt = [&](Population population) {
            return census.erased.hasId(id, population, census.rolls[population].spelling);
        };
        return !hasIt(own) && std::any_of(census.rolls.keyBegin(), census.rolls.keyEnd(), hasIt);
    });
}

Identification identifyColumns(const Census& census, Kind kind, const Columns& columns, const QSet<QString>& devices,
                               const KnownPeople& known) {
    const RowsBySpelling labels = countRows(columns);
    Identification found{.keyOfLabel = keysOfPseudonyms(census, labels)};
    std::optional<Affiliation> settled = known.affiliation;
    if (!settled && !found.keyOfLabel.isEmpty())
        settled = {commonestPopulation(found.keyOfLabel), Affiliation::Basis::Pseudonyms};
    RowsBySpelling ids;
    for (const auto& [label, rows] : labels.asKeyValueRange()) {
        if (kind == Kind::Sessions && Login(idInKey(label)).isAnonymous())
            found.keyOfLabel.insert(label, {});
        else if (!found.keyOfLabel.contains(label))
            ids[idInKey(label)] += rows;
    }
    found.affiliation = settled ? *settled : affiliate(census, kind, ids, devices);

    const Roll roll = census.rolls.value(found.affiliation.population);
    const Spelling spelling = known.realms.isEmpty() ? census.spellingFor(found.affiliation.population, ids)
                                                     : Spelling(roll.spelling.homeRealms() + known.realms);
    found.homeRealms = spelling.homeRealms();
    const Replacements spellings = chooseSpellings(roll, spelling, ids, known.keepsSpellings);
    QSet<QString> people;
    for (const QString& label : labels.keys()) {
        if (found.keyOfLabel.contains(label))
            continue;
        const QString id = spellings.value(spelling.identity(idInKey(label)));
        ensure(!id.isEmpty() || idInKey(label).isEmpty(), "every id has a spelling");
        found.keyOfLabel.insert(label, personKey(id, found.affiliation.population));
        people << id;
        if (census.erased.hasId(idInKey(label), found.affiliation.population, spelling))
            found.erasedKeys << found.keyOfLabel[label];
    }
    found.mergedSpellings = ids.size() - people.size();
    found.erasedKeys.removeDuplicates();
    if (found.affiliation.basis == Affiliation::Basis::ChanceMatch)
        found.erasedElsewhere = countErasedElsewhere(census, people, found.affiliation.population);
    return found;
}

/// Known pairs may link the people of two populations, one in each column.
std::optional<Identification> identifyEachSide(const Census& census, std::span<Table* const> tables,
                                               const KnownPeople& known) {
    const std::array sides{columnsOf(tables, ColumnType::Person, "a"), columnsOf(tables, ColumnType::Person, "b")};
    const Identification first = identifyColumns(census, Kind::Pairs, sides[0], {}, known);
    const Identification second = identifyColumns(census, Kind::Pairs, sides[1], {}, known);
    if (first.affiliation.population == second.affiliation.population ||
        std::min(first.affiliation.basis, second.affiliation.basis) < Affiliation::Basis::Ids)
        return std::nullopt;
    for (Column* column : sides[0])
        replaceLabels(*column, first.keyOfLabel);
    for (Column* column : sides[1])
        replaceLabels(*column, second.keyOfLabel);
    Identification both = first;
    both.keyOfLabel.insert(second.keyOfLabel);
    both.erasedKeys += second.erasedKeys;
    return both;
}

} // namespace

void Identification::describe(QJsonObject& facts) const {
    facts["population"] = affiliation.population;
    facts["population_by"] = affiliationBasisIds()[int(affiliation.basis)];
    facts["merged_spellings"] = mergedSpellings > 0 ? QJsonValue(mergedSpellings) : QJsonValue::Undefined;
    facts["ids_erased_elsewhere"] = erasedElsewhere > 0 ? QJsonValue(erasedElsewhere) : QJsonValue::Undefined;
    facts["home_realms"] = homeRealms.isEmpty() ? QJsonValue::Undefined : QJsonValue::fromVariant(homeRealms);
}

void Identification::teach(Census& census) const {
    census.rolls[affiliation.population].spelling = Spelling(homeRealms);
}

Identification identifyPeople(const Census& census, Kind kind, std::span<Table* const> tables,
                              const KnownPeople& known) {
    const bool isUsersWord = known.affiliation && known.affiliation->basis == Affiliation::Basis::User;
    if (kind == Kind::Pairs && !isUsersWord)
        if (const std::optional<Identification> bySide =
                identifyEachSide(census, tables, {{}, known.realms, known.keepsSpellings}))
            return *bySide;
    const Columns deviceColumns = columnsOf(tables, ColumnType::Identifier, "device");
    restoreDevices(census, deviceColumns);
    QSet<QString> devices;
    for (const Column* column : census.rolls.isEmpty() ? Columns() : deviceColumns)
        devices.unite({column->labels.begin(), column->labels.end()});
    const Identification found = identifyColumns(census, kind, columnsOf(tables, ColumnType::Person), devices, known);
    for (Table* table : tables)
        replaceKeys(*table, found.keyOfLabel);
    return found;
}

void replaceKeys(Table& table, const QHash<QString, QString>& replacements) {
    for (Column& column : table.columns)
        if (column.type == ColumnType::Person)
            replaceLabels(column, replacements);
}

} // namespace wayglass
