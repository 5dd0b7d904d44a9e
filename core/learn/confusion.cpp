#include "core/learn/confusion.h"

#include "core/base/rounding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wayglass {

std::int64_t Confusion::total() const {
    return std::reduce(counts.begin(), counts.end());
}

std::int64_t Confusion::right() const {
    std::int64_t sum = 0;
    for (int each = 0; each < classes; ++each)
        sum += at(each, each);
    return sum;
}

std::int64_t Confusion::actualCount(int actual) const {
    return std::reduce(counts.begin() + actual * classes, counts.begin() + (actual + 1) * classes);
}

std::int64_t Confusion::predictedCount(int predicted) const {
    std::int64_t sum = 0;
    for (int actual = 0; actual < classes; ++actual)
        sum += at(actual, predicted);
    return sum;
}

double Confusion::macroF1() const {
    double sum = 0;
    double occurring = 0;
    for (int each = 0; each < classes; ++each)
        if (actualCount(each) > 0) {
            sum += 2 * double(at(each, each)) / double(actualCount(each) + predictedCount(each));
            ++occurring;
        }
    return sum / occurring;
}

double Confusion::majorityShare() const {
    std::int64_t most = 0;
    for (int each = 0; each < classes; ++each)
        most = std::max(most, actualCount(each));
    return double(most) / double(total());
}

ShareInterval shareInterval(std::int64_t hits, std::int64_t trials) {
    constexpr double z = 1.959964;
    if (trials == 0)
        return {};
    const double middle = double(hits) + z * z / 2;
    const double reach = z * std::sqrt(double(hits) * double(trials - hits) / double(trials) + z * z / 4);
    const double scale = double(trials) + z * z;
    return {std::max((middle - reach) / scale, 0.0), std::min((middle + reach) / scale, 1.0)};
}

double roundedMeasure(double value) {
    return rounded(value, 1e4);
}

} // namespace wayglass
