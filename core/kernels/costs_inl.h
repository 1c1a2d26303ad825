// The costs that have a power. Each takes a sigmoid output's summed input, and works from the logarithms of
// y and 1 − y, so that neither is lost where the sigmoid saturates.
// Included once for each of Highway's targets, so its guard flips with the target.
#if defined(POSTERIORLAB_COSTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POSTERIORLAB_COSTS_INL_H
#undef POSTERIORLAB_COSTS_INL_H
#else
#define POSTERIORLAB_COSTS_INL_H
#endif

#include "core/kernels/activations_inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

HWY_INLINE Lanes flooredExp(Lanes exponent) {
    return hn::Exp(Tag(), hn::Max(exponent, all(-80)));
}

/// Returns the cost, and sets `delta` to its slope with respect to the sum. With output y and target d:
///   Minkowski  |y − d|^r
///   focal      −d (1 − y)^γ log y − (1 − d) y^γ log(1 − y)      (Lin and others, 2017)
HWY_INLINE Lanes powerCost(Lanes sum, Lanes target, CostFunction cost, Lanes& delta) {
    const Lanes power = all(cost.power);
    const Lanes rest = all(1) - target;
    const Lanes bend = hn::Log1p(Tag(), flooredExp(hn::Neg(hn::Abs(sum))));
    const Lanes logY = hn::Min(sum, all(0)) - bend;
    const Lanes logQ = hn::Neg(hn::Max(sum, all(0))) - bend;
    const Lanes y = flooredExp(logY);
    const Lanes q = flooredExp(logQ);
    if (cost.kind == Cost::Minkowski) {
        const Lanes miss = rest * y - target * q;
        const Lanes size = hn::Max(hn::Abs(miss), all(1e-30F));
        const Lanes steepness = flooredExp((power - all(1)) * hn::Log(Tag(), size));
        delta = hn::CopySign(power * steepness * y * q, miss);
        return steepness * size;
    }
    const Lanes forOne = target * flooredExp(power * logQ);
    const Lanes forZero = rest * flooredExp(power * logY);
    delta = forOne * (power * y * logY - q) + forZero * (y - power * q * logQ);
    return hn::Neg(forOne * logY + forZero * logQ);
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
