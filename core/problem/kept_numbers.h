#pragma once

#include "core/problem/data_spec.h"
#include "core/problem/variates.h"

#include <memory>
#include <mutex>
#include <vector>

namespace plab {

/// The random numbers of one draw, kept from one edit to the next as far as they fit a budget. Any thread may
/// use it.
class KeptNumbers {
public:
    using Order = std::vector<std::int32_t>;

    /// Half of the budget is for the samples, and half for their order.
    explicit KeptNumbers(double mostBytes) : mostBytes_(mostBytes) {}

    /// Returns the variates of at least the samples that the spec has of this class, or null if they would
    /// not fit.
    std::shared_ptr<const Variates> variates(const DataSpec& spec, Index classIndex);
    /// Returns at least the first `count` patterns of a PatternOrder, or null if they would not fit.
    std::shared_ptr<const Order> order(Index size, Seed seed, std::int64_t count);

private:
    double mostBytes_;
    std::mutex mutex_;
    Seed samplesSeed_;
    std::vector<std::shared_ptr<const Variates>> variates_;
    std::pair<Index, Seed> orderOf_;
    std::shared_ptr<const Order> order_;
};

}  // namespace plab
