#include "core/kernels/side_by_side.h"

#include <array>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/side_by_side.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's

#include "core/kernels/backprop_inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

constexpr std::size_t width = hn::MaxLanes(Tag());

/// A layer by value. `at` is the place of the weight from input i to node j; input `inputs` is the bias.
struct LaneLayer {
    std::size_t at(std::size_t i, std::size_t j) const { return (i * nodes + j) * width; }

    std::size_t inputs, nodes;
    float *weights, *changes;
};

/// Adds the terms in the order of the single network's kernel: by lane, and then by halving.
HWY_INLINE Lanes summedInput(const LaneLayer output, std::size_t m, const float* responses) {
    HWY_ALIGN std::array<float, width * width> parts;
#pragma GCC unroll 16
    for (std::size_t k = 0; k < width; ++k) {
        store(all(0), &parts[k * width]);
    }
    for (std::size_t first = 0; first < output.inputs; first += width) {
#pragma GCC unroll 16
        for (std::size_t k = 0; k < width; ++k) {
            if (const std::size_t j = first + k; j < output.inputs) {
                store(hn::MulAdd(load(output.weights + output.at(j, m)), load(responses + j * width),
                                 load(&parts[k * width])),
                      &parts[k * width]);
            }
        }
    }
#pragma GCC unroll 16
    for (std::size_t half = width / 2; half > 0; half /= 2) {
#pragma GCC unroll 16
        for (std::size_t k = 0; k < half; ++k) {
            store(load(&parts[k * width]) + load(&parts[(k + half) * width]), &parts[k * width]);
        }
    }
    return load(parts.data()) + load(output.weights + output.at(output.inputs, m));
}

HWY_INLINE void pushOutputs(const LaneLayer output, const float* responses, const float* targets,
                            CostFunction cost, Lanes step, float* pushes) {
    for (std::size_t m = 0; m < output.nodes; ++m) {
        const Lanes sum = summedInput(output, m, responses);
        store(hasSoftmax(cost.kind) ? sum : sigmoidPush(sum, load(targets + m * width), cost, step),
              pushes + m * width);
    }
    if (hasSoftmax(cost.kind)) {
        softmaxInPlace(pushes, output.nodes, width);
        for (std::size_t m = 0; m < output.nodes; ++m) {
            store((load(targets + m * width) - load(pushes + m * width)) * step, pushes + m * width);
        }
    }
}

/// `Inputs` and `Outputs` are the network's own, or 0 where they are only known at run time.
template <Activation Kind, bool Decays, std::size_t Inputs, std::size_t Outputs>
void trainLanesAs(SideBySide& mlps, const float* patterns, std::size_t count, const Rates rates) {
    const std::vector<std::size_t>& sizes = mlps.layout.sizes;
    const LaneLayer hidden{Inputs > 0 ? Inputs : sizes[0], sizes[1], mlps.weights.data(),
                           mlps.changes.data()};
    const std::size_t offset = hidden.at(hidden.inputs + 1, 0);
    const LaneLayer output{hidden.nodes, Outputs > 0 ? Outputs : sizes[2], hidden.weights + offset,
                           hidden.changes + offset};
    const CostFunction cost = mlps.layout.cost;
    float* const responses = mlps.responses.data();
    float* const pushes = mlps.pushes.data();
    const double fall = rates.fallsOver > 0 ? 1 / rates.fallsOver : 0;
    const Lanes momentum = all(rates.momentum);
    for (std::size_t n = 0; n < count; ++n) {
        const Lanes step = stepAt(rates, fall, n);
        const Lanes shrink = step * all(-rates.decay);
        const float* input = patterns + n * (hidden.inputs + output.nodes) * width;
        for (std::size_t j = 0; j < hidden.nodes; ++j) {
            Lanes sum = load(hidden.weights + hidden.at(hidden.inputs, j));
            for (std::size_t i = 0; i < hidden.inputs; ++i) {
                sum = hn::MulAdd(load(hidden.weights + hidden.at(i, j)), load(input + i * width), sum);
            }
            store(respond<Kind>(sum), responses + j * width);
        }
        pushOutputs(output, responses, input + hidden.inputs * width, cost, step, pushes);
        for (std::size_t j = 0; j < hidden.nodes; ++j) {
            const Lanes response = load(responses + j * width);
            Lanes error = all(0);
            for (std::size_t m = 0; m < output.nodes; ++m) {
                const Lanes push = load(pushes + m * width);
                error = hn::MulAdd(update<Decays>(output, output.at(j, m), push, response, momentum, shrink),
                                   push, error);
            }
            const Lanes slope = slopeAt<Kind>(response);
            for (std::size_t i = 0; i < hidden.inputs; ++i) {
                update<Decays>(hidden, hidden.at(i, j), error, slope * load(input + i * width), momentum,
                               shrink);
            }
            update<false>(hidden, hidden.at(hidden.inputs, j), error, slope, momentum, shrink);
        }
        for (std::size_t m = 0; m < output.nodes; ++m) {
            update<false>(output, output.at(output.inputs, m), load(pushes + m * width), all(1), momentum,
                          shrink);
        }
    }
}

void trainLanes(SideBySide& mlps, const float* patterns, std::size_t count, const Rates& rates) {
    const std::vector<std::size_t>& sizes = mlps.layout.sizes;
    specialised(mlps.layout.hidden, rates, [&]<Activation Kind, bool Decays>() HWY_ATTR {
        // With the paper's two shapes, loops of one to three turns would cost more than their work.
        if (sizes[0] == 1 && sizes[2] == 2) {
            trainLanesAs<Kind, Decays, 1, 2>(mlps, patterns, count, rates);
        } else if (sizes[0] == 1 && sizes[2] == 3) {
            trainLanesAs<Kind, Decays, 1, 3>(mlps, patterns, count, rates);
        } else {
            trainLanesAs<Kind, Decays, 0, 0>(mlps, patterns, count, rates);
        }
    });
}

std::size_t laneCount() {
    return width;
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(trainLanes);
HWY_EXPORT(laneCount);

std::size_t SideBySide::lanes() {
    return HWY_DYNAMIC_DISPATCH(laneCount)();
}

SideBySide::SideBySide(MlpLayout shape)
    : layout(std::move(shape)),
      weights(lanes() * (layout.sizes[1] * (layout.sizes[0] + 1) + layout.sizes[2] * (layout.sizes[1] + 1))),
      changes(weights.size()),
      responses(lanes() * layout.sizes[1]),
      pushes(lanes() * layout.sizes[2]) {}

void SideBySide::train(const float* patterns, std::size_t count, const Rates& rates) {
    HWY_DYNAMIC_DISPATCH(trainLanes)(*this, patterns, count, rates);
}

}  // namespace plab::kernels
#endif
