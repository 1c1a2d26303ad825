// The steps that both backpropagation kernels share, so that they round alike.
// Included once for each of Highway's targets, so its guard flips with the target.
#if defined(POSTERIORLAB_BACKPROP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POSTERIORLAB_BACKPROP_INL_H
#undef POSTERIORLAB_BACKPROP_INL_H
#else
#define POSTERIORLAB_BACKPROP_INL_H
#endif

#include "core/kernels/costs_inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

/// The step for the n-th pattern of a call. `fall` is its loss with each pattern, as a proportion.
HWY_INLINE Lanes stepAt(const Rates& rates, double fall, std::size_t n) {
    return all(static_cast<float>(rates.step * (1 - (rates.shown + static_cast<double>(n)) * fall)));
}

/// change = momentum × change − step × (delta × input + decay × weight). `push` is −step × one of the two
/// factors. Returns the old weights.
template <bool Decays, class View>
HWY_INLINE Lanes update(const View& layer, std::size_t at, Lanes push, Lanes factor, Lanes momentum,
                        Lanes shrink) {
    const Lanes weight = load(layer.weights + at);
    Lanes kept = momentum * load(layer.changes + at);
    if constexpr (Decays) {
        kept = hn::MulAdd(shrink, weight, kept);
    }
    store(hn::MulAdd(push, factor, kept), layer.changes + at);
    store(hn::MulAdd(push, factor, kept + weight), layer.weights + at);
    return weight;
}

/// −step × the delta of a sigmoid output node with this summed input.
HWY_INLINE Lanes sigmoidPush(Lanes sum, Lanes target, CostFunction cost, Lanes step) {
    const Lanes centred = centredSigmoid(sum);
    const Lanes push = hn::NegMulAdd(centred, step, (target - all(0.5F)) * step);
    switch (cost.kind) {
        case Cost::SquaredError:  // 2y(1 − y), with y = centred + ½
            return (push + push) * hn::NegMulAdd(centred, centred, all(0.25F));
        case Cost::Minkowski:
        case Cost::Focal: {
            Lanes delta = all(0);
            powerCost(sum, target, cost, delta);
            return hn::Neg(delta) * step;
        }
        case Cost::CrossEntropy:
        case Cost::NormalizedLikelihood:
            break;
    }
    return push;
}

/// Calls `train` with the kind of hidden node and whether weights decay, as template arguments.
template <class Train>
HWY_INLINE void specialised(Activation hidden, const Rates& rates, const Train& train) {
    const auto withKind = [&]<Activation Kind>() HWY_ATTR {
        if (rates.decay > 0) {
            train.template operator()<Kind, true>();
        } else {
            train.template operator()<Kind, false>();
        }
    };
    switch (hidden) {
        case Activation::Sigmoid:
            return withKind.template operator()<Activation::Sigmoid>();
        case Activation::Tanh:
            return withKind.template operator()<Activation::Tanh>();
        case Activation::Relu:
            return withKind.template operator()<Activation::Relu>();
    }
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
