#include "core/problem/kept_numbers.h"

#include <numeric>

namespace plab {

std::shared_ptr<const Variates> KeptNumbers::variates(const DataSpec& spec, Index classIndex) {
    const Index inputs = spec.inputCount();
    const auto bytesOf = [inputs](Index count) {
        return static_cast<double>(count * (1 + 2 * inputs) * sizeof(double));
    };
    const std::scoped_lock lock(mutex_);
    if (std::exchange(samplesSeed_, spec.seed) != spec.seed) {
        variates_.clear();
    }
    variates_.resize(spec.counts.size());
    std::shared_ptr<const Variates>& own = variates_[classIndex];
    if (own && own->uniforms.cols() == inputs && own->uniforms.rows() >= spec.counts[classIndex]) {
        return own;
    }

    own.reset();
    const Index wanted = spec.counts[classIndex] * 5 / 4;  // With room for a slider to move on
    const Index others =
        std::transform_reduce(variates_.begin(), variates_.end(), Index{0}, std::plus(),
                              [](const auto& kept) { return kept ? kept->picks.size() : 0; });
    if (bytesOf(others + wanted) <= mostBytes_ / 2) {
        RandomStream stream(spec.seed, spec.purpose, classIndex);
        own = std::make_shared<const Variates>(stream, inputs, wanted);
    }
    return own;
}

std::shared_ptr<const KeptNumbers::Order> KeptNumbers::order(Index size, Seed seed, std::int64_t count) {
    if (static_cast<double>(count * sizeof(Order::value_type)) > mostBytes_ / 2) {
        return nullptr;
    }
    const std::scoped_lock lock(mutex_);
    if (!order_ || orderOf_ != std::pair(size, seed) || std::ssize(*order_) < count) {
        Order patterns(count);
        PatternOrder(size, seed).take(patterns);
        order_ = std::make_shared<const Order>(std::move(patterns));
        orderOf_ = {size, seed};
    }
    return order_;
}

}  // namespace plab
