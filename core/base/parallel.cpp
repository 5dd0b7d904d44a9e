#include "core/base/parallel.h"

#include "core/base/handover.h"

#include <QScopeGuard>

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>

namespace wayglass {

namespace {

/// By default oneTBB ends an inner loop without a word once an outer one has thrown, and the inner one's caller would
/// carry on with half its results.
tbb::task_group_context ownContext() {
    return {tbb::task_group_context::isolated};
}

/// For as long as it lives, a thread works on what the stage before has left, and then hands it on.
auto workingOn(const Pipeline& stages) {
    takeOver(&stages);
    return qScopeGuard([&stages] { handOver(&stages); });
}

} // namespace

void forEachBatch(std::size_t count, std::size_t batchSize, const Progress& progress,
                  const std::function<void(std::size_t, std::size_t)>& body) {
    const std::size_t batches = (count + batchSize - 1) / batchSize;
    std::atomic<std::size_t> finished = 0;
    const auto joining = qScopeGuard([&] { takeOver(&finished); });
    const HandedOver<void, std::size_t> work([&](std::size_t batch) {
        const auto handingBack = qScopeGuard([end = &finished] { handOver(end); });
        progress.check();
        body(batch * batchSize, std::min(count, (batch + 1) * batchSize));
        progress.advance(double(++finished) / double(batches));
    });
    tbb::task_group_context context = ownContext();
    tbb::parallel_for(std::size_t{0}, batches, work, context);
}

std::size_t threadCount() {
    return std::size_t(tbb::this_task_arena::max_concurrency());
}

std::size_t pipelineLanes() {
    return 2 * threadCount();
}

void runPipeline(const Pipeline& stages) {
    const std::size_t lanes = pipelineLanes();
    std::size_t fetched = 0;
    bool hasMore = true;
    const auto joining = qScopeGuard([&] { takeOver(&stages); });
    const HandedOver<std::size_t, tbb::flow_control&> fetch([&](tbb::flow_control& flow) {
        const auto working = workingOn(stages);
        const std::size_t lane = fetched++ % lanes;
        if (hasMore)
            hasMore = stages.fetch(lane);
        else
            flow.stop();
        return lane;
    });
    const HandedOver<std::size_t, std::size_t> work([&](std::size_t lane) {
        const auto working = workingOn(stages);
        stages.work(lane);
        return lane;
    });
    const HandedOver<void, std::size_t> finish([&](std::size_t lane) {
        const auto working = workingOn(stages);
        stages.finish(lane);
    });
    tbb::task_group_context context = ownContext();
    tbb::parallel_pipeline(lanes,
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, fetch) &
                               tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, finish),
                           context);
}

void withThreads(int threads, const std::function<void()>& work) {
    tbb::task_arena(threads).execute(work);
}

} // namespace wayglass
