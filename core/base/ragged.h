#pragma once

#include "core/base/parallel.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace wayglass {

/// Lists of unequal length, stored end to end.
template <class T>
struct Ragged {
    std::vector<T> items;
    std::vector<std::size_t> offsets{0};

    std::size_t size() const { return offsets.size() - 1; }

    std::span<const T> operator[](std::size_t list) const {
        return {items.data() + offsets[list], items.data() + offsets[list + 1]};
    }

    std::span<T> operator[](std::size_t list) {
        return {items.data() + offsets[list], items.data() + offsets[list + 1]};
    }

    /// Ends the list made of the items pushed since the last call.
    void closeList() { offsets.push_back(items.size()); }
};

/// Builds `count` lists on all cores. `makeFiller()` is called once a batch, so its result can own scratch space;
/// the filler is called as `fill(index, items)` and appends that list's items.
template <class T, class MakeFiller>
Ragged<T> buildLists(std::size_t count, std::size_t batchSize, const Progress& progress, const MakeFiller& makeFiller) {
    std::vector<Ragged<T>> batches((count + batchSize - 1) / batchSize);
    forEachBatch(count, batchSize, progress, [&](std::size_t begin, std::size_t end) {
        auto fill = makeFiller();
        Ragged<T>& batch = batches[begin / batchSize];
        for (std::size_t index = begin; index < end; ++index) {
            fill(index, batch.items);
            batch.closeList();
        }
    });
    Ragged<T> all;
    std::size_t total = 0;
    for (const Ragged<T>& batch : batches)
        total += batch.items.size();
    all.items.reserve(total);
    for (Ragged<T>& batch : batches) {
        progress.check();
        for (std::size_t list = 1; list < batch.offsets.size(); ++list)
            all.offsets.push_back(all.items.size() + batch.offsets[list]);
        all.items.insert(all.items.end(), batch.items.begin(), batch.items.end());
        batch = {};
    }
    return all;
}

/// The indices below `count`, listed under `keyOf(index)` in rising order. Keys from `keys` up are left out.
template <class KeyOf>
Ragged<std::uint32_t> groupIndices(std::size_t count, std::size_t keys, const KeyOf& keyOf) {
    Ragged<std::uint32_t> groups;
    groups.offsets.assign(keys + 1, 0);
    for (std::size_t index = 0; index < count; ++index)
        if (const std::size_t key = keyOf(index); key < keys)
            ++groups.offsets[key + 1];
    std::partial_sum(groups.offsets.begin(), groups.offsets.end(), groups.offsets.begin());
    groups.items.resize(groups.offsets.back());
    std::vector<std::size_t> next = groups.offsets;
    for (std::size_t index = 0; index < count; ++index)
        if (const std::size_t key = keyOf(index); key < keys)
            groups.items[next[key]++] = std::uint32_t(index);
    return groups;
}

/// For each item, the list that it is in.
template <class T>
std::vector<std::uint32_t> ownersOf(const Ragged<T>& lists) {
    std::vector<std::uint32_t> owners;
    owners.reserve(lists.items.size());
    for (std::uint32_t list = 0; list < lists.size(); ++list)
        owners.insert(owners.end(), lists[list].size(), list);
    return owners;
}

inline std::vector<std::uint32_t> indicesBelow(std::size_t count) {
    std::vector<std::uint32_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0U);
    return indices;
}

template <class T>
void sortUnique(std::vector<T>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// The upper median, or zero for no values.
template <class T>
T median(std::vector<T> values) {
    if (values.empty())
        return {};
    const auto middle = values.begin() + values.size() / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace wayglass
