#pragma once

#include <cstdint>
#include <vector>

namespace wayglass {

/// How often each class was taken for each. A share of nothing is NaN.
struct Confusion {
    explicit Confusion(int classCount) : classes(classCount), counts(std::size_t(classCount) * classCount) {}

    void add(std::size_t actual, std::size_t predicted, std::int64_t count = 1) {
        counts[actual * classes + predicted] += count;
    }

    std::int64_t at(int actual, int predicted) const { return counts[actual * classes + predicted]; }

    std::int64_t total() const;
    std::int64_t right() const;
    std::int64_t actualCount(int actual) const;
    std::int64_t predictedCount(int predicted) const;

    double accuracy() const { return double(right()) / double(total()); }

    double recall(int each) const { return double(at(each, each)) / double(actualCount(each)); }

    double precision(int each) const { return double(at(each, each)) / double(predictedCount(each)); }

    /// The mean F1 of the classes that occur.
    double macroF1() const;
    /// The accuracy of always naming the commonest class.
    double majorityShare() const;

    int classes;
    std::vector<std::int64_t> counts;
};

struct ShareInterval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval.
ShareInterval shareInterval(std::int64_t hits, std::int64_t trials);

/// To four decimals, which is all that the tables claim.
double roundedMeasure(double value);

} // namespace wayglass
