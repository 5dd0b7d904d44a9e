#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>
#include <vector>

namespace wayglass {

/// Calls `body(begin, end)` on all cores for consecutive batches of `batchSize` items, reporting progress and
/// honouring cancellation between them. The batches do not depend on the number of threads.
void forEachBatch(std::size_t count, std::size_t batchSize, const Progress& progress,
                  const std::function<void(std::size_t, std::size_t)>& body);

template <class Body>
void forEachIndex(std::size_t count, std::size_t batchSize, const Progress& progress, const Body& body) {
    forEachBatch(count, batchSize, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            body(index);
    });
}

std::size_t threadCount();

/// Three stages that each item passes, on one of `pipelineLanes()` lanes, which it has to itself meanwhile.
struct Pipeline {
    /// One item at a time. Returns whether another follows.
    std::function<bool(std::size_t lane)> fetch;
    /// On all cores.
    std::function<void(std::size_t lane)> work;
    /// One item at a time, in the order of fetching.
    std::function<void(std::size_t lane)> finish;
};

std::size_t pipelineLanes();
void runPipeline(const Pipeline& stages);

/// Runs `work` with at most this many threads.
void withThreads(int threads, const std::function<void()>& work);

} // namespace wayglass
