#include "core/problem/variates.h"

#include <algorithm>
#include <boost/math/special_functions/erf.hpp>
#include <numbers>
#include <numeric>

namespace plab {

namespace {

/// The middle 85% by the rational function of Wichura (1988, algorithm AS 241), which is exact to rounding
/// and has no branch. The tails are computed one by one.
Array gaussianQuantiles(const Eigen::Ref<const Array>& uniforms) {
    constexpr double reach = 0.425;
    const Array q = uniforms - 0.5;
    const Array r = 0.180625 - q.square();
    Array deviates =
        q *
        (((((((2509.0809287301226727 * r + 33430.575583588128105) * r + 67265.770927008700853) * r +
             45921.953931549871457) *
                r +
            13731.693765509461125) *
               r +
           1971.5909503065514427) *
              r +
          133.14166789178437745) *
             r +
         3.387132872796366608) /
        (((((((5226.495278852545925 * r + 28729.085735721942674) * r + 39307.89580009271061) * r +
             21213.794301586595867) *
                r +
            5394.1960214247511077) *
               r +
           687.1870074920579083) *
              r +
          42.313330701600911252) *
             r +
         1);
    std::vector<Index> tails(q.size());
    std::size_t count = 0;
    for (Index n = 0; n < q.size(); ++n) {
        tails[count] = n;
        count += static_cast<std::size_t>(std::abs(q[n]) > reach);
    }

    for (const Index n : std::span(tails).first(count)) {
        deviates[n] = standardQuantile(uniforms[n]);
    }
    return deviates;
}

}  // namespace

double standardQuantile(double probability) {
    using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability, InDouble());
}

Variates::Variates(RandomStream& stream, Index inputs, Index count)
    : picks(count), uniforms(count, inputs), deviates(count, inputs) {
    for (Index n = 0; n < count; ++n) {
        picks[n] = stream.unit();
        for (Index d = 0; d < inputs; ++d) {
            uniforms(n, d) = stream.unit();
        }
    }
    for (Index d = 0; d < inputs; ++d) {
        deviates.col(d) = gaussianQuantiles(uniforms.col(d));
    }
}

PatternOrder::PatternOrder(Index size, Seed seed)
    : shuffling_(seed, Purpose::Shuffling), order_(size), place_(order_.size()) {
    std::iota(order_.begin(), order_.end(), 0);
}

void PatternOrder::take(std::span<std::int32_t> patterns) {
    while (!patterns.empty()) {
        if (place_ == order_.size()) {
            shuffling_.shuffle(order_);
            place_ = 0;
        }
        const std::size_t count = std::min(patterns.size(), order_.size() - place_);
        std::copy_n(&order_[place_], count, patterns.begin());
        place_ += count;
        patterns = patterns.subspan(count);
    }
}

}  // namespace plab
