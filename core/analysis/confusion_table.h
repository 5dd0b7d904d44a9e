#pragma once

#include "core/base/ragged.h"
#include "core/learn/confusion.h"
#include "core/model/schema.h"

namespace wayglass {

/// Finds the cell of each row of two columns of classes, whatever codes they have. They must outlive it.
class SampleClasses {
public:
    SampleClasses(const Column& actual, const Column& predicted, const QStringList& classes)
        : m_actual(actual, classes), m_predicted(predicted, classes) {}

    /// Without a value where a class is missing.
    std::optional<std::pair<int, int>> cellOf(Row row) const;

private:
    EnumColumn<int> m_actual;
    EnumColumn<int> m_predicted;
};

/// A confusion matrix as read from some rows of its table.
struct ConfusionCells {
    ConfusionCells(const Column& actual, const Column& predicted, std::span<const std::int64_t> counts,
                   const QStringList& classes);

    bool has(int actual, int predicted) const { return isListed[actual * confusion.classes + predicted]; }

    bool hasAll() const { return !std::ranges::contains(isListed, false); }

    /// These are NaN where they would rest on a cell that is not listed.
    double recall(int each) const;
    double precision(int each) const;
    double shareOfRow(int actual, int predicted) const;

    /// A cell that is not listed counts 0 here.
    Confusion confusion;
    std::vector<bool> isListed;
};

/// The table `confusion`, with a row for each cell: `actual`, and the predicted class and the count under the names
/// given.
template <class ClassField, class CountField>
struct ConfusionSchema : TableSchema {
    ConfusionSchema(EntrySchema* owner, const char* predictedName, const char* countName, Grain grain,
                    Presence presence = Presence::Required)
        : TableSchema(owner, "confusion", grain, presence), actual(this, "actual"), predicted(this, predictedName),
          count(this, countName) {}

    Table tableOf(const Confusion& confusion, const QStringList& classes, ColumnType type = ColumnType::Text) const {
        const std::vector<Code> cells = indicesBelow(confusion.counts.size());
        Column rows = actual.from(cells, [&](Code cell) { return cell / confusion.classes; }, classes);
        Column columns = predicted.from(cells, [&](Code cell) { return cell % confusion.classes; }, classes);
        rows.type = type;
        columns.type = type;
        return make(std::move(rows), std::move(columns), count.from(confusion.counts));
    }

    /// The labels of a table that has all its rows, in the order of the matrix.
    QStringList classesIn(const Table& whole) const {
        const Column& names = whole[predicted];
        QStringList classes;
        for (Row row = 0; row < names.size() && whole[actual].codes[row] == whole[actual].codes[0]; ++row)
            classes << names.label(row);
        return classes;
    }

    ConfusionCells cellsIn(const Table& rows, const QStringList& classes) const {
        return {rows[actual], rows[predicted], rows[count], classes};
    }

    ClassField actual;
    ClassField predicted;
    CountField count;
};

/// One that counts windows or legs, and no people.
using SampleConfusionSchema = ConfusionSchema<TextField, IntegerField>;

} // namespace wayglass
