#include "core/privacy/disclosure.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/kind.h"
#include "core/model/rows.h"
#include "core/people/spelling.h"
#include "core/privacy/shown_attributes.h"
#include "core/store/project.h"

namespace wayglass {

namespace {

/// Two people of different populations may then have equal labels, and keep their own codes.
Table withPlainIds(Table table) {
    for (Column& column : table.columns) {
        if (column.type == ColumnType::Person)
            std::ranges::transform(column.labels, column.labels.begin(), idInKey);
        if (column.type != ColumnType::Attribute)
            continue;
        for (Code code = 0; code < column.labels.size(); ++code)
            column.labels[code] = attributeAt(column, code).text;
        column.type = ColumnType::Text;
    }
    return table;
}

} // namespace

Disclosure::Disclosure(const Project& project, Rosters rosters)
    : m_pseudonyms(project.key()), m_homeRealms(project.homeRealms()),
      m_attributes(rosters == Rosters::Judged ? ShownAttributes::of(project) : nullptr),
      m_smallestGroup(project.smallestGroup()) {}

Disclosure Disclosure::revealing(Project& project, const QString& purpose) {
    project.logAccess("reveal", purpose);
    Disclosure disclosure(project);
    disclosure.m_reveals = true;
    return disclosure;
}

Disclosure Disclosure::withoutNames() const {
    Disclosure nameless = *this;
    nameless.m_namesPeople = false;
    return nameless;
}

QString Disclosure::person(const QString& key) const {
    if (!m_namesPeople)
        return {};
    return m_reveals ? idInKey(key) : m_pseudonyms.person(key);
}

QString Disclosure::label(const Column& column, Code code) const {
    if (code == noCode)
        return {};
    const QString& text = column.labels[code];
    if (column.type == ColumnType::Person)
        return person(text);
    if (column.type == ColumnType::Attribute) {
        const AttributeValue value = attributeAt(column, code);
        const bool isShown = m_reveals || (m_attributes && m_attributes->contains(value));
        return isShown ? value.text : m_pseudonyms.token(value.text);
    }
    return column.type == ColumnType::Identifier && !m_reveals ? m_pseudonyms.token(text) : text;
}

QString Disclosure::concealedLabel(const Column& column, Code code) const {
    Disclosure concealing = *this;
    concealing.m_reveals = false;
    return concealing.label(column, code);
}

Code Disclosure::findLabel(const Column& column, const QString& text) const {
    for (Code code = 0; code < column.labels.size(); ++code)
        if (label(column, code) == text || concealedLabel(column, code) == text)
            return code;
    return noCode;
}

QString Disclosure::findPerson(const QStringList& keys, const QString& name) const {
    if (Pseudonyms::isShapedLikeOne(name))
        if (const qsizetype found = m_pseudonyms.people(keys).indexOf(name, 0, Qt::CaseInsensitive); found >= 0)
            return keys[found];
    const auto isSpeltSo = [&](const QString& key) { return idInKey(key) == name; };
    const auto isThem = [&](const QString& key) {
        const Spelling spelling(m_homeRealms.value(populationOfKey(key)));
        return spelling.identity(idInKey(key)) == spelling.identity(name);
    };
    auto found = std::ranges::find_if(keys, isSpeltSo);
    if (found == keys.end())
        found = std::ranges::find_if(keys, isThem);
    return found == keys.end() ? QString() : *found;
}

int Disclosure::smallestExportedGroup(const EntryInfo& entry) const {
    const QString source = entry.isResult ? entry.facts["source_kind"].toString() : entry.type;
    return !m_reveals && source == kindId(Kind::Sessions) ? m_smallestGroup : 0;
}

Table Disclosure::shown(const Table& table, const Progress& progress) const {
    Table copy = table;
    if (m_reveals || table.columns.empty())
        return withPlainIds(std::move(copy));
    for (Column& column : copy.columns) {
        if (column.type < ColumnType::Person)
            continue;
        // A few rows may have the labels of a whole population, each of which would cost a digest.
        if (std::size_t(column.labels.size()) > column.size())
            column.tidyLabels();
        QString* labels = column.labels.data();
        forEachIndex(column.labels.size(), 1024, progress.part(0, 0),
                     [&](std::size_t code) { labels[code] = label(column, code); });
        column.tidyLabels();
        if (column.type == ColumnType::Attribute)
            column.type = ColumnType::Text;
    }
    if (table.columns.front().type != ColumnType::Person || !std::ranges::is_sorted(table.columns.front().codes))
        return copy;
    const Column& people = copy.columns.front();
    const auto unknown = Code(people.labels.size());
    const Ragged<Row> byName =
        groupIndices(people.size(), unknown + 1, [&](std::size_t row) { return std::min(people.codes[row], unknown); });
    return takeRows(copy, byName.items, progress);
}

} // namespace wayglass
