#include "core/kernels/exponentials.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <array>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/exponentials.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's
#include <hwy/highway.h>
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr std::size_t mostDoubles = 8;
using Wide = hn::CappedTag<double, mostDoubles>;
using Doubles = hn::Vec<Wide>;

HWY_INLINE Doubles each(double value) {
    return hn::Set(Wide(), value);
}

/// e^x = 2^k e^r with |r| ≤ ½ log 2, for |x| up to 700. Taylor's series to degree 13 is exact to rounding,
/// and to degree 7 within 1e-8. Highway's own Exp offers no choice of degree.
template <int Degree>
HWY_INLINE Doubles exponential(Doubles x) {
    // Adding it leaves k, with the exponent's bias, in the lowest bits.
    const Doubles rounder = each(0x1.8p52 + 1023);
    const Doubles shifted = hn::MulAdd(x, each(std::numbers::log2e), rounder);
    const Doubles k = shifted - rounder;
    const Doubles r = hn::NegMulAdd(k, each(1.9082149292705877e-10),
                                    hn::NegMulAdd(k, each(0.6931471803691238), x));  // log 2 in two parts
    constexpr auto terms = [] {
        std::array<double, Degree + 1> inverses{1};
        for (int i = 1; i <= Degree; ++i) {
            inverses.at(i) = inverses.at(i - 1) / i;
        }
        return inverses;
    }();
    const Doubles r2 = r * r;
    Doubles sum = hn::MulAdd(each(terms[Degree]), r, each(terms[Degree - 1]));
#pragma GCC unroll 8
    for (int i = Degree - 2; i > 0; i -= 2) {
        sum = hn::MulAdd(sum, r2, hn::MulAdd(each(terms[i]), r, each(terms[i - 1])));
    }
    return sum * hn::BitCast(Wide(), hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<Wide>(), shifted)));
}

template <class Function>
HWY_INLINE void mapInPlace(double* values, std::size_t count, const Function& function) {
    std::size_t i = 0;
    for (; i + hn::Lanes(Wide()) <= count; i += hn::Lanes(Wide())) {
        hn::StoreU(function(hn::LoadU(Wide(), values + i)), Wide(), values + i);
    }
    std::array<double, mostDoubles> rest{};
    std::copy(values + i, values + count, rest.begin());
    hn::StoreU(function(hn::LoadU(Wide(), rest.data())), Wide(), rest.data());
    std::copy_n(rest.begin(), count - i, values + i);
}

void expAll(double* values, std::size_t count) {
    mapInPlace(values, count, [](Doubles x) HWY_ATTR {
        return hn::IfThenElseZero(x > each(vanishing), exponential<13>(hn::Max(x, each(vanishing))));
    });
}

void sigmoidAll(double* values, std::size_t count) {
    mapInPlace(values, count, [](Doubles x) HWY_ATTR {
        return each(1) / (each(1) + exponential<13>(hn::Min(hn::Max(hn::Neg(x), each(-80)), each(80))));
    });
}

double kernelSumAt(const RoundKernels& round, const double* point) {
    const std::size_t lanes = hn::Lanes(Wide());
    const std::size_t whole = round.count - round.count % lanes;
    const auto exponents = [&](auto tag, std::size_t k) HWY_ATTR {
        auto squares = hn::Zero(tag);
        for (std::size_t d = 0; d < round.dimensions; ++d) {
            const auto offset = hn::LoadU(tag, round.centres + d * round.count + k) - hn::Set(tag, point[d]);
            squares = hn::MulAdd(offset, offset, squares);
        }
        return squares * hn::Set(tag, -0.5);
    };
    const auto exponentOf = [&](std::size_t k)
                                HWY_ATTR { return hn::GetLane(exponents(hn::CappedTag<double, 1>(), k)); };
    const auto sumOver = [&](double shift) HWY_ATTR {
        Doubles sums = each(0);
        for (std::size_t k = 0; k < whole; k += lanes) {
            sums = hn::MulAdd(hn::LoadU(Wide(), round.weights + k),
                              exponential<13>(hn::Max(exponents(Wide(), k) - each(shift), each(vanishing))),
                              sums);
        }
        double sum = hn::GetLane(hn::SumOfLanes(Wide(), sums));
        for (std::size_t k = whole; k < round.count; ++k) {
            sum += round.weights[k] * std::exp(exponentOf(k) - shift);
        }
        return sum;
    };

    // Only far from every kernel must the nearest one's exponent be taken out first.
    if (const double sum = sumOver(0); sum > 1e-60) {
        return std::log(sum);
    }
    Doubles largest = each(-HUGE_VAL);
    for (std::size_t k = 0; k < whole; k += lanes) {
        largest = hn::Max(largest, exponents(Wide(), k));
    }
    double nearest = hn::GetLane(hn::MaxOfLanes(Wide(), largest));
    for (std::size_t k = whole; k < round.count; ++k) {
        nearest = std::max(nearest, exponentOf(k));
    }
    return nearest + std::log(sumOver(nearest));
}

/// `Dimensions` of 0 stands for any number.
template <std::size_t Dimensions>
void momentsIn(const Mixture mixture, const double* points, std::size_t count, double* sums) {
    const std::size_t dimensions = Dimensions > 0 ? Dimensions : mixture.dimensions;
    const std::size_t lanes = hn::Lanes(Wide());
    const std::size_t nodes = mixture.nodes;
    const std::size_t totals = nodes * (1 + 2 * dimensions);
    const auto room = hwy::AllocateAligned<double>((totals + nodes + dimensions) * lanes);
    double* const partial = room.get();
    double* const probabilities = partial + totals * lanes;
    double* const xs = probabilities + nodes * lanes;
    std::fill_n(partial, totals * lanes, 0);
    const auto offsetOf = [&](std::size_t k, std::size_t d) HWY_ATTR {
        return hn::Load(Wide(), xs + d * lanes) - each(mixture.means[d * nodes + k]);
    };
    const auto add = [&](Doubles a, Doubles b, std::size_t total) HWY_ATTR {
        hn::Store(hn::MulAdd(a, b, hn::Load(Wide(), partial + total * lanes)), Wide(),
                  partial + total * lanes);
    };
    for (std::size_t n = 0; n < count; n += lanes) {
        for (std::size_t i = 0; i < dimensions * lanes; ++i) {
            xs[i] = points[std::min(n + i % lanes, count - 1) * dimensions + i / lanes];
        }
        Doubles largest = each(-1e308);
        for (std::size_t k = 0; k < nodes; ++k) {
            Doubles exponent = each(mixture.logPeaks[k]);
            for (std::size_t d = 0; d < dimensions; ++d) {
                exponent = hn::MulAdd(offsetOf(k, d) * each(mixture.sharpness[d * nodes + k]), offsetOf(k, d),
                                      exponent);
            }
            hn::Store(exponent, Wide(), probabilities + k * lanes);
            largest = hn::Max(largest, exponent);
        }
        Doubles sum = each(0);
        for (std::size_t k = 0; k < nodes; ++k) {
            const Doubles probability = exponential<7>(
                hn::Max(hn::Load(Wide(), probabilities + k * lanes) - largest, each(vanishing)));
            hn::Store(probability, Wide(), probabilities + k * lanes);
            sum = sum + probability;
        }
        const Doubles perSum =
            hn::IfThenElseZero(hn::FirstN(Wide(), std::min(lanes, count - n)), each(1) / sum);
        for (std::size_t k = 0; k < nodes; ++k) {
            const Doubles responsibility = hn::Load(Wide(), probabilities + k * lanes) * perSum;
            add(responsibility, each(1), k);
            for (std::size_t d = 0; d < dimensions; ++d) {
                const Doubles offset = offsetOf(k, d);
                add(responsibility, offset, (1 + d) * nodes + k);
                add(responsibility * offset, offset, (1 + dimensions + d) * nodes + k);
            }
        }
    }
    for (std::size_t i = 0; i < totals; ++i) {
        sums[i] += hn::GetLane(hn::SumOfLanes(Wide(), hn::Load(Wide(), partial + i * lanes)));
    }
}

void momentsOf(const Mixture& mixture, const double* points, std::size_t count, double* sums) {
    std::array{momentsIn<0>, momentsIn<1>, momentsIn<2>}.at(mixture.dimensions <= 2 ? mixture.dimensions : 0)(
        mixture, points, count, sums);
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(expAll);
HWY_EXPORT(sigmoidAll);
HWY_EXPORT(momentsOf);
HWY_EXPORT(kernelSumAt);

double logKernelSum(const RoundKernels& round, const double* point) {
    return HWY_DYNAMIC_DISPATCH(kernelSumAt)(round, point);
}

void expInPlace(double* values, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(expAll)(values, count);
}

void sigmoidInPlace(double* values, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(sigmoidAll)(values, count);
}

void addMoments(const Mixture& mixture, const double* points, std::size_t count, double* sums) {
    HWY_DYNAMIC_DISPATCH(momentsOf)(mixture, points, count, sums);
}

}  // namespace plab::kernels
#endif
