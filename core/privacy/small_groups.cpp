#include "core/privacy/small_groups.h"

#include "core/base/ragged.h"
#include "core/base/tr.h"
#include "core/model/schema.h"

#include <algorithm>
#include <map>

namespace wayglass {

namespace {

/// The rows that add up to one known total.
using Total = std::vector<Row>;

std::vector<Total> rowsThatAgree(const Table& table, const Total& rows, const std::vector<const FieldBase*>& fields) {
    std::map<std::vector<std::int64_t>, Total> rowsByValues;
    for (const Row row : rows) {
        std::vector<std::int64_t> values;
        for (const FieldBase* field : fields) {
            const Column& column = field->columnIn(table);
            values.push_back(column.isCoded() ? column.codes[row] : column.integers[row]);
        }
        rowsByValues[values].push_back(row);
    }
    std::vector<Total> groups;
    for (auto& [values, group] : rowsByValues)
        groups.push_back(std::move(group));
    return groups;
}

std::vector<Total> totalsOf(const Table& partition) {
    const Total all = indicesBelow(partition.rowCount());
    if (partition.schema->knownTotals().empty())
        return {all};
    std::vector<Total> totals;
    for (const std::vector<const FieldBase*>& fields : partition.schema->knownTotals())
        std::ranges::move(rowsThatAgree(partition, all, fields), std::back_inserter(totals));
    return totals;
}

/// The rows that would add up to a withheld row of the partition that this one splits.
std::vector<Row> rowsOfWithheldParts(const Table& partition, std::span<const std::int64_t> sizes, int smallest) {
    const SplitParts* split = partition.schema->splitParts();
    if (!split)
        return {};
    std::vector<Row> withheld;
    for (const Total& whole : rowsThatAgree(partition, indicesBelow(partition.rowCount()), {split->within})) {
        const std::vector<Total> parts = rowsThatAgree(partition, whole, {split->part});
        std::vector<std::int64_t> sums(parts.size());
        for (std::size_t part = 0; part < parts.size(); ++part)
            for (const Row row : parts[part])
                sums[part] += sizes[row];
        const std::vector<bool> isShown = showableParts(sums, smallest);
        for (std::size_t part = 0; part < parts.size(); ++part)
            if (!isShown[part])
                withheld.insert(withheld.end(), parts[part].begin(), parts[part].end());
    }
    return withheld;
}

/// Withholds the smallest parts until those withheld are several, and together no small group. Empty parts go first,
/// since they would tell which of the others has somebody. Returns whether any went.
bool coverWithheldParts(const Total& bySize, std::span<const std::int64_t> sizes, int smallest,
                        std::vector<bool>& isShown) {
    std::int64_t people = 0;
    int parts = 0;
    for (const Row row : bySize) {
        people += isShown[row] ? 0 : sizes[row];
        parts += isShown[row] ? 0 : 1;
    }
    if (people == 0)
        return false;
    bool hasChanged = false;
    for (const Row row : bySize) {
        if (!isShown[row])
            continue;
        if (sizes[row] > 0 && people >= smallest && parts > 1)
            break;
        isShown[row] = false;
        people += sizes[row];
        ++parts;
        hasChanged = true;
    }
    return hasChanged;
}

std::vector<bool> showable(std::span<const std::int64_t> sizes, std::vector<Total> totals, int smallest,
                           const std::vector<Row>& alreadyWithheld = {}) {
    std::vector<bool> isShown;
    for (const std::int64_t size : sizes)
        isShown.push_back(size == 0 || size >= smallest);
    for (const Row row : alreadyWithheld)
        isShown[row] = false;
    for (Total& total : totals)
        std::ranges::stable_sort(total, {}, [&](Row row) { return sizes[row]; });
    for (bool hasChanged = true; hasChanged;) {
        hasChanged = false;
        for (const Total& total : totals)
            hasChanged |= coverWithheldParts(total, sizes, smallest, isShown);
    }
    return isShown;
}

} // namespace

std::vector<bool> showableRows(const Table& aggregate, int smallest) {
    const std::vector<std::int64_t>& sizes = columnWithRole(aggregate, FieldRole::HeadCount)->integers;
    if (aggregate.schema->grain() != Grain::Partition)
        return showable(sizes, {}, smallest);
    return showable(sizes, totalsOf(aggregate), smallest, rowsOfWithheldParts(aggregate, sizes, smallest));
}

std::vector<bool> showableParts(std::span<const std::int64_t> sizes, int smallest) {
    return showable(sizes, {indicesBelow(sizes.size())}, smallest);
}

QString headCountText(qint64 people, int smallest) {
    return people > 0 && people < smallest ? Tr::tr("fewer than %1").arg(smallest) : countText(people);
}

QString partOfTotalText(qint64 people, qint64 others, int smallest) {
    const std::array<std::int64_t, 2> parts{people, others};
    const bool wouldGiveAway = people >= smallest && !showableParts(parts, smallest).front();
    return wouldGiveAway ? Tr::tr("at least %1").arg(smallest) : headCountText(people, smallest);
}

} // namespace wayglass
