#pragma once

#include "core/base/clock.h"
#include "core/base/geo.h"

#include <QStringList>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace wayglass {

/// A position in a column's labels.
using Code = std::uint32_t;
using Row = std::uint32_t;

inline constexpr Code noCode = UINT32_MAX;
inline constexpr std::int64_t noInteger = INT64_MIN;

/// `Person` (a key, see person.h) and `Identifier` (a device, a file) are shown only under a pseudonym.
/// An `Attribute` (what a roster says of somebody, see attribute.h) is shown only if it is known to be harmless.
enum class ColumnType { Integer, Real, Time, Text, Person, Identifier, Attribute };

/// Values are in the one vector that fits the type; a missing one is `noInteger`, NaN or `noCode`.
struct Column {
    QString name;
    ColumnType type = ColumnType::Text;
    std::vector<std::int64_t> integers;
    std::vector<double> reals;
    std::vector<Code> codes;
    QStringList labels;

    bool isCoded() const { return type >= ColumnType::Text; }

    std::size_t size() const { return integers.size() + reals.size() + codes.size(); }

    bool isMissing(std::size_t row) const;

    /// Empty where the value is missing.
    QString label(std::size_t row) const { return codes[row] == noCode ? QString() : labels[codes[row]]; }

    /// An integer, time or real value; NaN where it is missing.
    double number(std::size_t row) const;

    Code codeOf(const QString& label) const { return Code(labels.indexOf(label)); }

    /// For each of this column's labels, its position among `others`, or `noCode`.
    std::vector<Code> codesAmong(const QStringList& others) const;

    void appendMissing(std::size_t count = 1);
    /// Drops unused labels and sorts the rest, so that codes compare as their text does.
    void tidyLabels();

    /// Calls `use` with a pointer to the member that holds this column's values.
    template <class Use>
    decltype(auto) withValues(const Use& use) const {
        return isCoded()                  ? use(&Column::codes)
               : type == ColumnType::Real ? use(&Column::reals)
                                          : use(&Column::integers);
    }
};

/// A column with one value for each item.
template <ColumnType type, class Items, class ValueOf = std::identity>
Column makeColumn(const QString& name, const Items& items, const ValueOf& valueOf = {},
                  const QStringList& labels = {}) {
    Column column{.name = name, .type = type, .labels = labels};
    const auto fill = [&]<class T>(std::vector<T>& values) {
        values.reserve(std::size(items));
        for (const auto& item : items)
            values.push_back(static_cast<T>(std::invoke(valueOf, item)));
    };
    if constexpr (type == ColumnType::Real)
        fill(column.reals);
    else if constexpr (type >= ColumnType::Text)
        fill(column.codes);
    else
        fill(column.integers);
    return column;
}

/// Empty text is a missing value.
Column textColumn(const QString& name, const QStringList& values, ColumnType type = ColumnType::Text);

class TableSchema;

/// A member of a schema, which reads itself from a table or an entry.
template <class Key, class Holder>
concept KeyOf = requires(const Key& key, const Holder& holder) { key.readFrom(holder); };

/// Named columns of equal length: a data set's records, or one table of a result.
struct Table {
    QString name;
    std::vector<Column> columns;
    /// Stored as compressed blocks instead of as an SQL table.
    bool bulk = false;
    /// Set once it has been made by, or checked against, one.
    const TableSchema* schema = nullptr;

    std::size_t rowCount() const { return columns.empty() ? 0 : columns.front().size(); }

    const Column* find(QAnyStringView column) const;
    /// Throws Error if there is no such column.
    const Column& operator[](QAnyStringView column) const;

    template <KeyOf<Table> Key>
    decltype(auto) operator[](const Key& field) const {
        return field.readFrom(*this);
    }

#ifdef WAYGLASS_NO_NAMES_AS_LITERALS
    const Column* find(const char*) const = delete;
    const Column& operator[](const char*) const = delete;
#endif

    /// Moves the columns in, which a braced list would copy.
    template <class... Columns>
    Table& add(Columns&&... more) {
        (columns.push_back(std::forward<Columns>(more)), ...);
        return *this;
    }
};

/// When each of a log's records was made.
inline const std::vector<Instant>& timesOf(const Table& records) {
    return std::ranges::find(records.columns, ColumnType::Time, &Column::type)->integers;
}

/// Reads the `lat` and `lon` columns of a table, which must outlive it.
class Positions {
public:
    explicit Positions(const Table& table);

    explicit operator bool() const { return m_lat && m_lon && m_lat->type == ColumnType::Real; }

    LatLon operator[](std::size_t row) const { return *this ? LatLon{m_lat->reals[row], m_lon->reals[row]} : LatLon{}; }

private:
    const Column* m_lat;
    const Column* m_lon;
};

} // namespace wayglass
