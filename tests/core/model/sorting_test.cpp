#include "core/model/sorting.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace wayglass {

RC_GTEST_PROP(Sorting, EqualsASetOfRows, ()) {
    using Record = std::tuple<Code, Instant, double>;
    const auto small = rc::gen::inRange(0, 4);
    std::vector<Record> records;
    for (const auto& [person, time, value] :
         *rc::gen::container<std::vector<std::tuple<int, int, int>>>(rc::gen::tuple(small, small, small)))
        records.emplace_back(person == 3 ? noCode : Code(person), time, value);
    if (*rc::gen::arbitrary<bool>())
        std::ranges::stable_sort(records, {}, [](const Record& record) { return std::get<0>(record); });
    Table table;
    table.add(makeColumn<ColumnType::Person>("person", records, [](const Record& each) { return std::get<0>(each); },
                                             {"a", "b", "c"}),
              makeColumn<ColumnType::Real>("value", records, [](const Record& each) { return std::get<2>(each); }),
              makeColumn<ColumnType::Time>("time", records, [](const Record& each) { return std::get<1>(each); }));
    sortAndDeduplicate(table);
    std::vector<Record> sorted;
    for (Row row = 0; row < table.rowCount(); ++row)
        sorted.emplace_back(table["person"].codes[row], table["time"].integers[row], table["value"].reals[row]);
    const std::set expected(records.begin(), records.end());
    RC_ASSERT(std::ranges::equal(sorted, expected));
}

} // namespace wayglass
