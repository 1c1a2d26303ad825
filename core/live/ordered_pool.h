#pragma once

#include <cstddef>
#include <memory>

#include "core/base/machine.h"
#include "core/base/progress.h"

namespace plab {

/// The most results that a pool holds or is making.
inline constexpr std::size_t resultsPerThread = 4;

/// What to do with a job's result, on the thread that started the pool.
using Delivery = std::function<void()>;

/// Runs jobs 0 … count − 1 on spare threads, and calls their deliveries in that order, so
/// nothing depends on the number of threads. Only a few results wait at a time. Whatever a job, a
/// delivery or the progress callback throws stops the pool and is thrown on.
void runDeliveries(std::size_t count, int threads,
                   const std::function<Delivery(std::size_t, const ProgressCallback&)>& job,
                   const ProgressCallback& onProgress);

/// Hands `take` each index and the result of `job(index, onProgress)`.
template <class Job, class Take>
void runInOrder(std::size_t count, int threads, const Job& job, const Take& take,
                const ProgressCallback& onProgress = neverCancel) {
    runDeliveries(
        count, threads,
        [&](std::size_t index, const ProgressCallback& inner) -> Delivery {
            return [&take, index, result = job(index, inner)] { take(index, result); };
        },
        onProgress);
}

}  // namespace plab
