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

std::vector<Total> totalsOf(const Table& partition) {
    if (partition.schema->knownTotals().empty())
        return {indicesBelow(partition.rowCount())};
    std::vector<Total> totals;
    for (const std::vector<const FieldBase*>& fields : partition.schema->knownTotals()) {
        std::map<std::vector<std::int64_t>, Total> rowsByValues;
        for (Row row = 0; row < partition.rowCount(); ++row) {
            std::vector<std::int64_t> values;
            for (const FieldBase* field : fields) {
                const Column& column = field->columnIn(partition);
                values.push_back(column.isCoded() ? column.codes[row] : column.integers[row]);
            }
            rowsByValues[values].push_back(row);
        }
        for (auto& [values, rows] : rowsByValues)
            totals.push_back(std::move(rows));
    }
    return totals;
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

std::vector<bool> showable(std::span<const std::int64_t> sizes, std::vector<Total> totals, int smallest) {
    std::vector<bool> isShown;
    for (const std::int64_t size : sizes)
        isShown.push_back(size == 0 || size >= smallest);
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
    const bool isPartition = aggregate.schema->grain() == Grain::Partition;
    return showable(sizes, isPartition ? totalsOf(aggregate) : std::vector<Total>(), smallest);
}

std::vector<bool> showableParts(std::span<const std::int64_t> sizes, int smallest) {
    return showable(sizes, {indicesBelow(sizes.size())}, smallest);
}

std::int64_t leastShownSize(std::vector<std::int64_t>, int smallest) { // TRANSITION
    return smallest;
}

QString headCountText(qint64 people, int smallest) {
    return people > 0 && people < smallest ? Tr::tr("fewer than %1").arg(smallest) : countText(people);
}

} // namespace wayglass
