#include "core/model/schema.h"

#include "core/base/ensure.h"
#include "core/base/error.h"
#include "core/base/tr.h"

#include <algorithm>

namespace wayglass {

namespace {

bool fits(const Column& column, const FieldBase& field) {
    return field.role() == FieldRole::Attribute ? column.isCoded() : column.type == field.type();
}

[[noreturn]] void failForLackOf(const QString& part, const QString& whole) {
    throw Error(Tr::tr("\"%1\" lacks \"%2\", or has it in another form. The project may be damaged.").arg(whole, part));
}

} // namespace

TableSchema::TableSchema(EntrySchema* owner, const char* name, Grain grain, Presence presence)
    : m_name(name), m_grain(grain), m_presence(presence) {
    owner->m_tables.push_back(this);
}

void TableSchema::check(const Table& table) const {
    const bool countsHeads = std::ranges::contains(m_fields, FieldRole::HeadCount, &FieldBase::role);
    const bool namesPeople = std::ranges::contains(m_fields, ColumnType::Person, &FieldBase::type);
    ensure(countsHeads == isAggregate(), "an aggregate, and only an aggregate, has a head count");
    ensure(!namesPeople || m_grain == Grain::PerPerson, "only a table per person names people");
    for (const FieldBase* field : m_fields) {
        const Column* column = field->findIn(table);
        if (column ? !fits(*column, *field) : !field->isOptional())
            failForLackOf(field->name(), table.name);
    }
}

const TableSummary* TableSchema::summaryIn(const EntryInfo& entry) const {
    const auto found = std::ranges::find(entry.tables, m_name, &TableSummary::name);
    return found == entry.tables.end() ? nullptr : &*found;
}

qint64 TableSchema::rowsIn(const EntryInfo& entry) const {
    const TableSummary* summary = summaryIn(entry);
    return summary ? summary->rows : 0;
}

FieldBase::FieldBase(TableSchema* table, const char* name, ColumnType type, FieldRole role, Presence presence)
    : m_table(*table), m_name(name), m_type(type), m_role(role), m_presence(presence) {
    table->m_fields.push_back(this);
}

FactBase::FactBase(EntrySchema* owner, const char* name, Presence presence) : m_name(name), m_presence(presence) {
    owner->m_facts.push_back(this);
}

QJsonValue FactBase::jsonIn(const EntryInfo& entry) const {
    if (m_presence == Presence::Required && !isIn(entry))
        failForLackOf(m_name, entry.name);
    return entry.facts[m_name];
}

const TableSchema* EntrySchema::tableCalled(const QString& name) const {
    const auto found = std::ranges::find(m_tables, name, &TableSchema::name);
    return found == m_tables.end() ? nullptr : *found;
}

void EntrySchema::conform(Entry& entry) const {
    for (const FactBase* fact : m_facts)
        fact->jsonIn(entry.info);
    for (const TableSchema* table : m_tables)
        if (!table->isOptional() && !table->summaryIn(entry.info) && !entry.find(table->name()))
            failForLackOf(table->name(), entry.info.name);
    for (Table& table : entry.tables) {
        table.schema = tableCalled(table.name);
        if (!table.schema)
            failForLackOf(table.name, entry.info.name);
        table.schema->check(table);
    }
}

FieldRole roleOf(const Table& table, const Column& column) {
    ensure(table.schema != nullptr, "a table is read by role only once it has its schema");
    const std::vector<const FieldBase*>& fields = table.schema->fields();
    const auto found = std::ranges::find(fields, column.name, &FieldBase::name);
    return found == fields.end() ? FieldRole::Value : (*found)->role();
}

const Column* columnWithRole(const Table& table, FieldRole role) {
    ensure(table.schema != nullptr, "a table is read by role only once it has its schema");
    const std::vector<const FieldBase*>& fields = table.schema->fields();
    const auto found = std::ranges::find(fields, role, &FieldBase::role);
    return found == fields.end() ? nullptr : (*found)->findIn(table);
}

} // namespace wayglass
