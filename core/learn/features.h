#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace wayglass {

/// Rows of equal length, end to end. NaN is a missing value, for the models that allow it.
struct Features {
    std::size_t width = 0;
    std::vector<float> values;

    std::size_t rows() const { return width == 0 ? 0 : values.size() / width; }

    std::span<const float> operator[](std::size_t row) const { return {values.data() + row * width, width}; }

    std::span<float> operator[](std::size_t row) { return {values.data() + row * width, width}; }
};

/// Some rows of features to learn from, with the class of each. Every value is finite, and there is a row at least.
struct Examples {
    const Features& features;
    std::vector<std::uint32_t> rows;
    std::vector<std::uint8_t> labels;
    int classes = 0;
};

} // namespace wayglass
