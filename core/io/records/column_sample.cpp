#include "core/io/records/column_sample.h"

#include "core/base/ragged.h"
#include "core/io/values/time_reader.h"
#include "core/io/values/values.h"

#include <QSet>

namespace wayglass {

ColumnSample sampleColumn(std::span<const QStringList> rows, int column) {
    using enum ColumnSample::Shape;
    static const Clock utc;
    TimeReader reader(utc, DateOrder::Unknown);
    ColumnSample sample;
    QSet<QString> distinct;
    std::vector<Instant> steps;
    Instant previous = 0;
    std::vector<double> numbers;
    std::array<int, 5> counts{};
    for (const QStringList& row : rows) {
        const std::string cell = row.value(column).toStdString();
        if (isUnknown(cell))
            continue;
        distinct.insert(row[column]);
        const auto number = readNumber(cell);
        const auto spelling = number ? std::nullopt : spellTime(cell);
        const bool isDate = spelling && spelling->numberCount + (spelling->namedMonth > 0 ? 1 : 0) == 3;
        const bool isWhole = cell.find_first_of(".,") == std::string::npos;
        // A small whole number is far more often an id than a spreadsheet's date.
        const auto time = (number && (*number > 3e8 || !isWhole)) || (isDate && spelling->zoneName.empty())
                              ? reader.read(cell)
                              : std::nullopt;
        if (time)
            steps.push_back(std::abs(*time - std::exchange(previous, *time)));
        if (number)
            numbers.push_back(*number);
        sample.largestMagnitude = std::max(sample.largestMagnitude, std::abs(number.value_or(0)));
        const bool isTimeOfDay = spelling && spelling->sinceMidnight && spelling->numberCount == 0;
        ++counts[int(time || isDate ? Time : isTimeOfDay ? TimeOfDay : number && !isWhole ? Decimal : Id)];
    }
    if (const int total = std::reduce(counts.begin(), counts.end()); total > 0) {
        sample.shape = ColumnSample::Shape(std::ranges::max_element(counts) - counts.begin());
        sample.distinctShare = double(distinct.size()) / total;
    }
    // The first step is from 1970.
    sample.usualStep = median(std::vector(steps.begin() + (steps.size() > 1 ? 1 : 0), steps.end()));
    sortUnique(numbers);
    std::adjacent_difference(numbers.begin(), numbers.end(), numbers.begin());
    sample.usualNumberStep = numbers.empty() ? 0 : median(std::vector(numbers.begin() + 1, numbers.end()));
    return sample;
}

} // namespace wayglass
