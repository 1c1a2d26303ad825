// Included once for each of Highway's targets, so its guard flips with the target.
#if defined(POSTERIORLAB_ACTIVATIONS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POSTERIORLAB_ACTIVATIONS_INL_H
#undef POSTERIORLAB_ACTIVATIONS_INL_H
#else
#define POSTERIORLAB_ACTIVATIONS_INL_H
#endif

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

#include "core/kernels/mlp_layout.h"

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, widest>;
using Lanes = hn::Vec<Tag>;

/// Adds by halving. The order of Highway's own sum differs between its versions, and so does the rounding.
template <class Part = Tag>
HWY_INLINE float sumOf(hn::Vec<Part> terms) {
#if HWY_TARGET != HWY_SCALAR
    if constexpr (hn::MaxLanes(Part()) > 1) {
        using Half = hn::Half<Part>;
        return sumOf<Half>(hn::LowerHalf(Half(), terms) + hn::UpperHalf(Half(), terms));
    }
#endif
    return hn::GetLane(terms);
}

HWY_INLINE Lanes all(float value) {
    return hn::Set(Tag(), value);
}
HWY_INLINE Lanes load(const float* from) {
    return hn::Load(Tag(), from);
}
HWY_INLINE void store(Lanes values, float* to) {
    hn::Store(values, Tag(), to);
}

/// tanh(x/2)/2, which is the sigmoid less ½, to within 1e-6. It is the eleventh convergent of Lambert's
/// continued fraction: one division and no exponential, because training waits on this chain for every
/// pattern.
HWY_INLINE Lanes centredSigmoid(Lanes sums) {
    const Lanes x = hn::Min(hn::Max(sums, all(-14.9F)), all(14.9F));
    const Lanes x2 = x * x;
    const Lanes x4 = x2 * x2;
    const Lanes x8 = x4 * x4;
    const auto quintic = [&](float a, float b, float c, float d, float e, float f) HWY_ATTR {
        const Lanes low = hn::MulAdd(hn::MulAdd(all(d), x2, all(c)), x4, hn::MulAdd(all(b), x2, all(a)));
        return hn::MulAdd(hn::MulAdd(all(f), x2, all(e)), x8, low);
    };
    return x *
           quintic(2.500000000e-01F, 8.928571429e-03F, 7.309941520e-05F, 1.919627500e-07F, 1.523513889e-10F,
                   1.775657213e-14F) /
           quintic(1.000000000e+00F, 1.190476190e-01F, 1.879699248e-03F, 8.599931201e-06F, 1.279751667e-08F,
                   4.687735043e-12F);
}

template <Activation Kind>
HWY_INLINE Lanes respond(Lanes sums) {
    if constexpr (Kind == Activation::Sigmoid) {
        return centredSigmoid(sums) + all(0.5F);
    } else if constexpr (Kind == Activation::Tanh) {
        return centredSigmoid(sums + sums) * all(2);
    } else {
        return hn::Max(sums, all(0));
    }
}

template <Activation Kind>
HWY_INLINE Lanes slopeAt(Lanes response) {
    if constexpr (Kind == Activation::Sigmoid) {
        return hn::NegMulAdd(response, response, response);
    } else if constexpr (Kind == Activation::Tanh) {
        return hn::NegMulAdd(response, response, all(1));
    } else {
        return hn::IfThenElseZero(response > all(0), all(1));
    }
}

/// Replaces `count` vectors of summed inputs, `stride` apart, by their softmax. Returns the log of its
/// denominator.
HWY_INLINE Lanes softmaxInPlace(float* sums, std::size_t count, std::size_t stride) {
    Lanes largest = load(sums);
    for (std::size_t m = 1; m < count; ++m) {
        largest = hn::Max(largest, load(sums + m * stride));
    }
    Lanes total = all(0);
    for (std::size_t m = 0; m < count; ++m) {
        const Lanes term = hn::Exp(Tag(), hn::Max(load(sums + m * stride) - largest, all(-80)));
        store(term, sums + m * stride);
        total = total + term;
    }
    for (std::size_t m = 0; m < count; ++m) {
        store(load(sums + m * stride) / total, sums + m * stride);
    }
    return largest + hn::Log(Tag(), total);
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
