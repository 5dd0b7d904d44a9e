#include "core/model/sorting.h"

#include "core/model/rows.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <compare>
#include <cstring>

namespace wayglass {

namespace {

/// Brings the rows of each code together, and keeps their order otherwise.
void groupByFirstColumn(Table& table, const Progress& progress) {
    const std::vector<Code>& codes = table.columns.front().codes;
    const auto unknown = Code(table.columns.front().labels.size());
    std::vector<Row> next(unknown + 1);
    for (const Code code : codes)
        ++next[std::min(code, unknown)];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), Row{0});
    std::vector<Row> targets(codes.size());
    std::ranges::transform(codes, targets.begin(), [&](Code code) { return next[std::min(code, unknown)]++; });
    for (Column& column : table.columns)
        column.withValues([&](auto values) {
            auto& source = column.*values;
            std::remove_reference_t<decltype(source)> moved(source.size());
            forEachIndex(source.size(), 1 << 20, progress, [&](std::size_t row) { moved[targets[row]] = source[row]; });
            source = std::move(moved);
        });
}

/// Sorts stretches of a table's rows in place. One for each thread.
class StretchSorter {
public:
    explicit StretchSorter(Table& table) {
        for (Column& column : std::span(table.columns).subspan(1))
            m_keys.push_back(&column);
        std::ranges::stable_partition(m_keys, [](const Column* key) { return key->type == ColumnType::Time; });
        if (!m_keys.empty() && m_keys.front()->type == ColumnType::Time)
            m_times = m_keys.front()->integers.data();
    }

    /// Appends the rows that equal the one before them.
    void operator()(Row begin, Row end, std::vector<Row>& duplicates) {
        if (!m_times)
            return sortByAllKeys(begin, end, duplicates);
        if (!std::is_sorted(m_times + begin, m_times + end)) {
            listRows(begin, end);
            boost::sort::pdqsort_branchless(m_order.begin(), m_order.end(),
                                            [](const Keyed& a, const Keyed& b) { return a.time < b.time; });
            rearrange(begin);
        }
        for (Row first = begin; (first = Row(std::adjacent_find(m_times + first, m_times + end) - m_times)) < end;) {
            Row last = first + 2;
            while (last < end && m_times[last] == m_times[first])
                ++last;
            sortByAllKeys(std::exchange(first, last), last, duplicates);
        }
    }

private:
    struct Keyed {
        Instant time = 0;
        Row row = 0;
    };

    std::strong_ordering compare(Row a, Row b) const {
        for (const Column* key : m_keys) {
            const auto order =
                key->withValues([&](auto values) { return std::strong_order((key->*values)[a], (key->*values)[b]); });
            if (order != 0)
                return order;
        }
        return std::strong_ordering::equal;
    }

    void listRows(Row begin, Row end) {
        m_order.resize(end - begin);
        for (Row row = begin; row < end; ++row)
            m_order[row - begin] = {m_times ? m_times[row] : 0, row};
    }

    void sortByAllKeys(Row begin, Row end, std::vector<Row>& duplicates) {
        listRows(begin, end);
        std::ranges::sort(m_order, [&](Row a, Row b) { return compare(a, b) < 0; }, &Keyed::row);
        if (!std::ranges::is_sorted(m_order, {}, &Keyed::row))
            rearrange(begin);
        for (Row row = begin + 1; row < end; ++row)
            if (compare(row - 1, row) == 0)
                duplicates.push_back(row);
    }

    /// The times have done their work by now, so their place holds each column's values on the way.
    void rearrange(Row begin) {
        for (Column* key : m_keys)
            key->withValues([&](auto values) {
                auto* const cells = (key->*values).data();
                for (Keyed& keyed : m_order)
                    std::memcpy(&keyed.time, cells + keyed.row, sizeof *cells);
                for (std::size_t index = 0; index < m_order.size(); ++index)
                    std::memcpy(cells + begin + index, &m_order[index].time, sizeof *cells);
            });
    }

    std::vector<Column*> m_keys;
    const Instant* m_times = nullptr;
    std::vector<Keyed> m_order;
};

} // namespace

std::vector<std::size_t> codeOffsets(const Column& sorted) {
    std::vector<std::size_t> offsets;
    for (Code code = 0; code <= Code(sorted.labels.size()); ++code)
        offsets.push_back(std::ranges::lower_bound(sorted.codes, code) - sorted.codes.begin());
    offsets.push_back(sorted.size());
    return offsets;
}

void sortAndDeduplicate(Table& table, const Progress& progress) {
    if (!std::ranges::is_sorted(table.columns.front().codes))
        groupByFirstColumn(table, progress.part(0, 0));
    const std::vector<std::size_t> offsets = codeOffsets(table.columns.front());
    const std::size_t groups = offsets.size() - 1;
    const Ragged<Row> duplicates = buildLists<Row>(groups, groups / 256 + 1, progress.part(0.5, 0.9), [&] {
        return [&, sort = StretchSorter(table)](std::size_t group, std::vector<Row>& out) mutable {
            sort(Row(offsets[group]), Row(offsets[group + 1]), out);
        };
    });
    forEachIndex(table.columns.size(), 1, progress.part(0.9, 1),
                 [&](std::size_t column) { removeRows(table.columns[column], duplicates.items); });
}

} // namespace wayglass
