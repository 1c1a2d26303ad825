#include "core/kernels/nearness.h"

#include <algorithm>
#include <array>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/nearness.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Whether a sample is within reach cannot be foreseen, so both loops write every one and count only those
// that are.

std::size_t nearInLeaf(const Leaf& leaf, const double* point, const Gathering& gathering) {
    const hn::CappedTag<double, 8> tag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto [reach, firstSample, found] = gathering;
    std::array<double, 16> squares{};
    std::size_t count = 0;
    for (std::size_t n = 0; n < leaf.samples; n += 2 * lanes) {
        auto front = hn::Zero(tag);
        auto back = front;
        for (std::size_t d = 0; d < leaf.inputs; ++d) {
            const auto one = hn::LoadU(tag, leaf.values + d * leaf.samples + n) - hn::Set(tag, point[d]);
            const auto other =
                hn::LoadU(tag, leaf.values + d * leaf.samples + n + lanes) - hn::Set(tag, point[d]);
            front = hn::MulAdd(one, one, front);
            back = hn::MulAdd(other, other, back);
        }
        if (hn::AllFalse(tag, hn::Min(front, back) < hn::Set(tag, reach))) {
            continue;
        }
        hn::StoreU(front, tag, squares.data());
        hn::StoreU(back, tag, squares.data() + lanes);
        for (std::size_t i = 0; i < 2 * lanes; ++i) {
            found[count] = {squares[i], static_cast<std::uint32_t>(firstSample + n + i)};
            count += static_cast<std::size_t>(squares[i] < reach);
        }
    }
    return count;
}

std::size_t nearAmong(const float* values, std::size_t total, double offset, const Gathering& gathering) {
    const hn::CappedTag<float, 8> tag;
    const auto [reach, firstSample, found] = gathering;
    const auto bound =
        static_cast<float>(std::min<double>(reach - offset, std::numeric_limits<float>::max()));
    std::size_t count = 0;
    for (std::size_t n = 0; n < total; n += hn::Lanes(tag)) {
        if (hn::AllFalse(tag, hn::LoadU(tag, values + n) < hn::Set(tag, bound))) {
            continue;
        }
        for (std::size_t i = n; i < n + hn::Lanes(tag); ++i) {
            found[count] = {values[i] + offset, static_cast<std::uint32_t>(firstSample + i)};
            count += static_cast<std::size_t>(values[i] < bound);
        }
    }
    return count;
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(nearInLeaf);
HWY_EXPORT(nearAmong);

std::size_t gatherNear(const Leaf& leaf, const double* point, const Gathering& gathering) {
    return HWY_DYNAMIC_DISPATCH(nearInLeaf)(leaf, point, gathering);
}

std::size_t gatherAmong(const float* values, std::size_t count, double offset, const Gathering& gathering) {
    return HWY_DYNAMIC_DISPATCH(nearAmong)(values, count, offset, gathering);
}

}  // namespace plab::kernels
#endif
