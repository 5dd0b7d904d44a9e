#pragma once

#include "core/model/attribute.h"
#include "core/model/entry.h"
#include "core/model/json_value.h"

#include <span>

namespace wayglass {

// A schema is a struct whose members name an entry's tables, columns and facts. They enrol with it as they are made,
// and read as `entry[schema.table.column]`, `table[schema.table.column]` and `info[schema.fact]`.

class EntrySchema;
class FieldBase;
struct SplitParts;

/// What the rows of a table are, which decides what of it may be exported.
enum class Grain {
    /// Each row is about the person or pair that it names, or is one of the user's own records.
    PerPerson,
    /// Each row stands for the people in its head count.
    Aggregate,
    /// An aggregate of the selected people. Where only a few are selected, it is about them.
    AggregateOfSelection,
    /// An aggregate whose rows share nobody and add up to known totals, which would give a withheld row away.
    Partition,
    /// Scores, settings, places: no row says how many people did something.
    Impersonal
};

enum class Presence { Required, Optional };

class TableSchema {
public:
    /// For a table that is derived.
    TableSchema(const char* name, Grain grain) : m_name(name), m_grain(grain) {}

    TableSchema(EntrySchema* owner, const char* name, Grain grain, Presence presence = Presence::Required);
    Q_DISABLE_COPY_MOVE(TableSchema)
    ~TableSchema() = default;

    QString name() const { return m_name; }

    Grain grain() const { return m_grain; }

    bool isAggregate() const { return m_grain != Grain::PerPerson && m_grain != Grain::Impersonal; }

    bool isOptional() const { return m_presence == Presence::Optional; }

    const std::vector<const FieldBase*>& fields() const { return m_fields; }

    /// For a partition: each is some fields such that the rows that agree in them have a known total. Without any, the
    /// whole table has.
    const std::vector<std::vector<const FieldBase*>>& knownTotals() const { return m_knownTotals; }

    /// Null unless it is a partition that splits the rows of another.
    const SplitParts* splitParts() const { return m_splitParts; }

    /// Throws Error if a column is missing or of another type. Further columns, such as a roster's, are allowed.
    void check(const Table& table) const;

    template <class... Columns>
    Table make(Columns&&... columns) const {
        Table table{.name = m_name, .schema = this};
        table.add(std::forward<Columns>(columns)...);
        check(table);
        return table;
    }

    /// As `make`, for a table that is stored in compressed blocks.
    template <class... Columns>
    Table makeBulk(Columns&&... columns) const {
        Table table = make(std::forward<Columns>(columns)...);
        table.bulk = true;
        return table;
    }

    const Table& readFrom(const Entry& entry) const { return entry.table(name()); }

    /// Null if the entry lacks the table.
    const TableSummary* summaryIn(const EntryInfo& entry) const;
    /// 0 if it does.
    qint64 rowsIn(const EntryInfo& entry) const;

private:
    friend class FieldBase;
    friend struct KnownTotal;
    friend struct SplitParts;

    QLatin1StringView m_name;
    Grain m_grain;
    Presence m_presence = Presence::Required;
    std::vector<const FieldBase*> m_fields;
    std::vector<std::vector<const FieldBase*>> m_knownTotals;
    const SplitParts* m_splitParts = nullptr;
};

struct KnownTotal {
    KnownTotal(TableSchema* partition, std::initializer_list<const FieldBase*> ofRowsThatAgreeIn) {
        partition->m_knownTotals.emplace_back(ofRowsThatAgreeIn);
    }
};

/// Says that the rows that agree in `within` and `part` add up to one row of a coarser partition. Where that row would
/// be withheld, so are they all.
struct SplitParts {
    SplitParts(TableSchema* partition, const FieldBase* partField, const FieldBase* withinField)
        : part(partField), within(withinField) {
        partition->m_splitParts = this;
    }

    const FieldBase* part;
    const FieldBase* within;
};

/// What a column means to the code that treats all tables alike.
enum class FieldRole {
    Value,
    /// The distinct people that a row stands for.
    HeadCount,
    /// The time that a row belongs to, and up to which it lasts. A selection goes by them.
    Start,
    End,
    /// A place's name, which the user may change.
    Place,
    /// Values of a roster, of whichever coded type it has given them.
    Attribute,
    /// The user's own words, which may name anybody.
    Note
};

class FieldBase {
public:
    Q_DISABLE_COPY_MOVE(FieldBase)

    QString name() const { return m_name; }

    ColumnType type() const { return m_type; }

    FieldRole role() const { return m_role; }

    bool isOptional() const { return m_presence == Presence::Optional; }

    const TableSchema& table() const { return m_table; }

    /// Null if the table lacks it.
    const Column* findIn(const Table& table) const { return table.find(m_name); }

    /// Throws Error if it does.
    const Column& columnIn(const Table& table) const { return table[m_name]; }

protected:
    FieldBase(TableSchema* table, const char* name, ColumnType type, FieldRole role, Presence presence);
    ~FieldBase() = default;

private:
    const TableSchema& m_table;
    QLatin1StringView m_name;
    ColumnType m_type;
    FieldRole m_role;
    Presence m_presence;
};

/// Numbers and times read as their vector, and coded values as their column.
template <ColumnType columnType, FieldRole fieldRole = FieldRole::Value>
struct TypedField : FieldBase {
    TypedField(TableSchema* table, const char* name, Presence presence = Presence::Required)
        : FieldBase(table, name, columnType, fieldRole, presence) {}

    const auto& readFrom(const Table& rows) const {
        const Column& column = columnIn(rows);
        if constexpr (columnType == ColumnType::Real)
            return column.reals;
        else if constexpr (columnType < ColumnType::Text)
            return column.integers;
        else
            return column;
    }

    const auto& readFrom(const Entry& entry) const { return readFrom(entry[table()]); }

    /// One value for each item. For a coded column it is a position among `labels`.
    template <class Items, class ValueOf = std::identity>
    Column from(const Items& items, const ValueOf& valueOf = {}, const QStringList& labels = {}) const {
        return makeColumn<columnType>(name(), items, valueOf, labels);
    }

    Column fromText(const QStringList& values) const
        requires(columnType >= ColumnType::Text)
    {
        return textColumn(name(), values, columnType);
    }

    /// Another column's values, which keep their type.
    Column copyOf(Column column) const { return renamedColumn(std::move(column), name()); }
};

using IntegerField = TypedField<ColumnType::Integer>;
using RealField = TypedField<ColumnType::Real>;
using TimeField = TypedField<ColumnType::Time>;
using TextField = TypedField<ColumnType::Text>;
using PersonField = TypedField<ColumnType::Person>;
using HeadCountField = TypedField<ColumnType::Integer, FieldRole::HeadCount>;
using StartField = TypedField<ColumnType::Time, FieldRole::Start>;
using EndField = TypedField<ColumnType::Time, FieldRole::End>;
using PlaceField = TypedField<ColumnType::Text, FieldRole::Place>;
using AttributeField = TypedField<ColumnType::Attribute, FieldRole::Attribute>;
using NoteField = TypedField<ColumnType::Text, FieldRole::Note>;

/// A column of ids as enumerators, whatever codes it has. The column must outlive it.
template <class Enum>
class EnumColumn {
public:
    EnumColumn(const Column& column, const QStringList& ids) : m_column(column), m_values(column.codesAmong(ids)) {}

    /// Without a value where it is missing.
    std::optional<Enum> find(std::size_t row) const {
        const Code code = m_column.codes[row];
        if (code == noCode || m_values[code] == noCode)
            return std::nullopt;
        return Enum(m_values[code]);
    }

    /// Throws where it is missing.
    Enum operator[](std::size_t row) const { return find(row).value(); }

private:
    const Column& m_column;
    std::vector<Code> m_values;
};

/// Holds ids, which stand in the order of the enumerators.
template <class Enum>
class EnumField : public FieldBase {
public:
    EnumField(TableSchema* table, const char* name, QStringList ids, Presence presence = Presence::Required)
        : FieldBase(table, name, ColumnType::Text, FieldRole::Value, presence), m_ids(std::move(ids)) {}

    const QStringList& ids() const { return m_ids; }

    /// The enumerator of one row, for a column that is known to be this one.
    std::optional<Enum> at(const Column& column, std::size_t row) const {
        return EnumColumn<Enum>(column, m_ids).find(row);
    }

    EnumColumn<Enum> readFrom(const Table& rows) const { return {columnIn(rows), m_ids}; }

    EnumColumn<Enum> readFrom(const Entry& entry) const { return readFrom(entry[table()]); }

    template <class Items, class ValueOf = std::identity>
    Column from(const Items& items, const ValueOf& valueOf = {}) const {
        return makeColumn<ColumnType::Text>(name(), items, valueOf, m_ids);
    }

private:
    QStringList m_ids;
};

class FactBase {
public:
    Q_DISABLE_COPY_MOVE(FactBase)

    QLatin1StringView name() const { return m_name; }

    bool isIn(const EntryInfo& entry) const { return entry.facts.contains(m_name); }

    /// Throws Error if the entry lacks it and it has no value for that case.
    QJsonValue jsonIn(const EntryInfo& entry) const;

protected:
    FactBase(EntrySchema* owner, const char* name, Presence presence);
    ~FactBase() = default;

private:
    QLatin1StringView m_name;
    Presence m_presence;
};

template <class T>
class Fact : public FactBase {
public:
    Fact(EntrySchema* owner, const char* name) : FactBase(owner, name, Presence::Required) {}

    /// For one that some entries lack.
    Fact(EntrySchema* owner, const char* name, T otherwise)
        : FactBase(owner, name, Presence::Optional), m_otherwise(std::move(otherwise)) {}

    T readFrom(const EntryInfo& entry) const {
        const QJsonValue json = jsonIn(entry);
        return json.isUndefined() ? m_otherwise : JsonOf<T>::read(json);
    }

    T readFrom(const Entry& entry) const { return readFrom(entry.info); }

    void set(QJsonObject& facts, const T& value) const { facts.insert(name(), JsonOf<T>::write(value)); }

private:
    T m_otherwise{};
};

/// The tables and facts of one kind of entry.
class EntrySchema {
public:
    EntrySchema() = default;
    Q_DISABLE_COPY_MOVE(EntrySchema)
    ~EntrySchema() = default;

    const std::vector<const TableSchema*>& tables() const { return m_tables; }

    /// Null if there is none.
    const TableSchema* tableCalled(const QString& name) const;
    /// Gives each loaded table its schema. Throws Error if a table, column or fact is missing or of another type.
    void conform(Entry& entry) const;

private:
    friend class TableSchema;
    friend class FactBase;

    std::vector<const TableSchema*> m_tables;
    std::vector<const FactBase*> m_facts;
};

/// A column that the table's schema does not declare is a plain value.
FieldRole roleOf(const Table& table, const Column& column);

/// The first of a table's columns that has a role; null if there is none.
const Column* columnWithRole(const Table& table, FieldRole role);

} // namespace wayglass
