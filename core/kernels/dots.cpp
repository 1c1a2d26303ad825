#include "core/kernels/dots.h"

#include <array>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/dots.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void dotsOf(const double* column, const double* others, std::size_t length, std::size_t count, double* sums) {
    const hn::CappedTag<double, 8> tag;
    const std::size_t whole = length - length % hn::Lanes(tag);
    // Four at a time, which keeps the multipliers busy. A last group that is short repeats its last column.
    for (std::size_t k = 0; k < count; k += 4) {
        const auto other = [=](std::size_t i) { return others + HWY_MIN(k + i, count - 1) * length; };
        const std::array from{other(0), other(1), other(2), other(3)};
        auto a = hn::Zero(tag);
        auto b = a;
        auto c = a;
        auto d = a;
        for (std::size_t n = 0; n < whole; n += hn::Lanes(tag)) {
            const auto own = hn::LoadU(tag, column + n);
            a = hn::MulAdd(own, hn::LoadU(tag, from[0] + n), a);
            b = hn::MulAdd(own, hn::LoadU(tag, from[1] + n), b);
            c = hn::MulAdd(own, hn::LoadU(tag, from[2] + n), c);
            d = hn::MulAdd(own, hn::LoadU(tag, from[3] + n), d);
        }
        const std::array totals{hn::GetLane(hn::SumOfLanes(tag, a)), hn::GetLane(hn::SumOfLanes(tag, b)),
                                hn::GetLane(hn::SumOfLanes(tag, c)), hn::GetLane(hn::SumOfLanes(tag, d))};
        for (std::size_t i = 0; i < 4 && k + i < count; ++i) {
            sums[k + i] += std::inner_product(column + whole, column + length, other(i) + whole, totals[i]);
        }
    }
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(dotsOf);

void addDots(const double* column, const double* others, std::size_t length, std::size_t count,
             double* sums) {
    HWY_DYNAMIC_DISPATCH(dotsOf)(column, others, length, count, sums);
}

}  // namespace plab::kernels
#endif
