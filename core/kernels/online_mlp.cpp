#include "core/kernels/online_mlp.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/online_mlp.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's

#include "core/kernels/backprop_inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

using Layer = OnlineMlp::Layer;

/// With more inputs than this, a layer's time goes in passing over its weights.
constexpr std::size_t fewInputs = 8;

/// A layer's pointers and sizes by value. Vector stores may alias anything, so they would be read again after
/// each.
struct LayerView {
    explicit LayerView(Layer& layer)
        : inputs(layer.inputs),
          nodes(layer.nodes),
          stride(layer.stride),
          weights(layer.weights.data()),
          changes(layer.changes.data()),
          responses(layer.responses.data()),
          deltas(layer.deltas.data()),
          isNode(layer.isNode.data()) {}

    std::size_t inputs, nodes, stride;
    float *weights, *changes, *responses, *deltas, *isNode;
};

template <Activation Kind>
HWY_INLINE void forwardHidden(const LayerView layer, const float* below) {
    const std::size_t lanes = hn::Lanes(Tag());
    const auto finish = [&](Lanes sums, std::size_t j) HWY_ATTR {
        store(respond<Kind>(sums) * load(layer.isNode + j), layer.responses + j);
    };
    const float* biases = layer.weights + layer.inputs * layer.stride;
    std::size_t j = 0;
    // Four sums at a time, so that none waits for its own previous term.
    for (; j + 4 * lanes <= (layer.inputs > fewInputs ? layer.stride : layer.nodes); j += 4 * lanes) {
        Lanes a = load(biases + j);
        Lanes b = load(biases + j + lanes);
        Lanes c = load(biases + j + 2 * lanes);
        Lanes d = load(biases + j + 3 * lanes);
        for (std::size_t i = 0; i < layer.inputs; ++i) {
            const float* row = layer.weights + i * layer.stride + j;
            const Lanes x = all(below[i]);
            a = hn::MulAdd(load(row), x, a);
            b = hn::MulAdd(load(row + lanes), x, b);
            c = hn::MulAdd(load(row + 2 * lanes), x, c);
            d = hn::MulAdd(load(row + 3 * lanes), x, d);
        }
        finish(a, j);
        finish(b, j + lanes);
        finish(c, j + 2 * lanes);
        finish(d, j + 3 * lanes);
    }
    for (; j < layer.nodes; j += lanes) {
        Lanes sums = load(biases + j);
        for (std::size_t i = 0; i < layer.inputs; ++i) {
            sums = hn::MulAdd(load(layer.weights + i * layer.stride + j), all(below[i]), sums);
        }
        finish(sums, j);
    }
}

/// Leaves −step × each node's delta in `deltas`.
HWY_INLINE void forwardOutput(const LayerView layer, const float* below, const float* targets,
                              CostFunction cost, Lanes step) {
    for (std::size_t m = 0; m < layer.nodes; ++m) {
        const float* row = layer.weights + m * layer.stride;
        Lanes terms = load(row) * load(below);
        for (std::size_t j = hn::Lanes(Tag()); j < layer.inputs; j += hn::Lanes(Tag())) {
            terms = hn::MulAdd(load(row + j), load(below + j), terms);
        }
        const Lanes sum = all(sumOf(terms)) + load(row + layer.stride - widest);
        if (hasSoftmax(cost.kind)) {
            store(sum, layer.responses + m * widest);
            continue;
        }
        store(sigmoidPush(sum, all(targets[m]), cost, step), layer.deltas + m * widest);
    }
    if (hasSoftmax(cost.kind)) {
        softmaxInPlace(layer.responses, layer.nodes, widest);
        for (std::size_t m = 0; m < layer.nodes; ++m) {
            store((all(targets[m]) - load(layer.responses + m * widest)) * step, layer.deltas + m * widest);
        }
    }
}

/// `errors` receives the weighted sum of the deltas for each node below.
template <bool Decays>
HWY_INLINE void backwardOutput(const LayerView layer, const float* below, float* errors, Lanes momentum,
                               Lanes shrink) {
    for (std::size_t j = 0; j < layer.inputs; j += hn::Lanes(Tag())) {
        const Lanes x = load(below + j);
        Lanes error = all(0);
        for (std::size_t m = 0; m < layer.nodes; ++m) {
            const Lanes push = load(layer.deltas + m * widest);
            error = hn::MulAdd(update<Decays>(layer, m * layer.stride + j, push, x, momentum, shrink), push,
                               error);
        }
        store(error, errors + j);
    }
    for (std::size_t m = 0; m < layer.nodes; ++m) {
        update<false>(layer, (m + 1) * layer.stride - widest, load(layer.deltas + m * widest), all(1),
                      momentum, shrink);
    }
}

/// Starts from the errors that the layer above left in `deltas`.
template <Activation Kind, bool Decays>
HWY_INLINE void backwardFirst(const LayerView layer, const float* below, Lanes momentum, Lanes shrink) {
    // A few inputs at a time, so that each line of the cache is finished before it is lost.
    constexpr std::size_t inputsAtOnce = 32;
    for (std::size_t first = 0; first < layer.inputs; first += inputsAtOnce) {
        const std::size_t end = std::min(first + inputsAtOnce, layer.inputs);
        for (std::size_t j = 0; j < layer.nodes; j += hn::Lanes(Tag())) {
            const Lanes error = load(layer.deltas + j);
            const Lanes slope = slopeAt<Kind>(load(layer.responses + j));
            for (std::size_t i = first; i < end; ++i) {
                update<Decays>(layer, i * layer.stride + j, error, slope * all(below[i]), momentum, shrink);
            }
            if (end == layer.inputs) {
                update<false>(layer, layer.inputs * layer.stride + j, error, slope, momentum, shrink);
            }
        }
    }
}

template <Activation Kind, bool Decays>
HWY_INLINE void backwardInner(const LayerView layer, const float* below, float* errors, Lanes momentum,
                              Lanes shrink) {
    for (std::size_t j = 0; j < layer.nodes; j += hn::Lanes(Tag())) {
        const Lanes push = load(layer.deltas + j) * slopeAt<Kind>(load(layer.responses + j));
        store(push, layer.deltas + j);
        update<false>(layer, layer.inputs * layer.stride + j, push, all(1), momentum, shrink);
    }
    for (std::size_t i = 0; i < layer.inputs; ++i) {
        const Lanes x = all(below[i]);
        Lanes error = all(0);
        for (std::size_t j = 0; j < layer.nodes; j += hn::Lanes(Tag())) {
            const Lanes push = load(layer.deltas + j);
            error = hn::MulAdd(update<Decays>(layer, i * layer.stride + j, push, x, momentum, shrink), push,
                               error);
        }
        errors[i] = sumOf(error);
    }
}

template <Activation Kind, bool Decays>
void trainAs(OnlineMlp& mlp, const Patterns patterns, const Rates rates) {
    const std::size_t depth = mlp.layers.size() - 1;
    const LayerView first(mlp.layers.front());
    const LayerView output(mlp.layers.back());
    const CostFunction cost = mlp.layout.cost;
    float* const paddedInput = mlp.input.data();
    const float* const top = depth > 0 ? mlp.layers[depth - 1].responses.data() : paddedInput;
    float* const topErrors = depth > 0 ? mlp.layers[depth - 1].deltas.data()
                                       : mlp.layers.back().isNode.data();  // Unused without hidden layers
    const double fall = rates.fallsOver > 0 ? 1 / rates.fallsOver : 0;
    const Lanes momentum = all(rates.momentum);
    for (std::size_t n = 0; n < patterns.count; ++n) {
        const Lanes step = stepAt(rates, fall, n);
        const Lanes shrink = step * all(-rates.decay);
        const float* input = patterns.inputs + n * first.inputs;
        if (depth == 0) {
            std::copy_n(input, first.inputs, paddedInput);
        } else {
            forwardHidden<Kind>(first, input);
        }
        for (std::size_t l = 1; l < depth; ++l) {
            forwardHidden<Kind>(LayerView(mlp.layers[l]), mlp.layers[l - 1].responses.data());
        }
        forwardOutput(output, top, patterns.targets + n * output.nodes, cost, step);
        backwardOutput<Decays>(output, top, topErrors, momentum, shrink);
        for (std::size_t l = depth; l-- > 1;) {
            Layer& below = mlp.layers[l - 1];
            backwardInner<Kind, Decays>(LayerView(mlp.layers[l]), below.responses.data(), below.deltas.data(),
                                        momentum, shrink);
        }
        if (depth > 0) {
            backwardFirst<Kind, Decays>(first, input, momentum, shrink);
        }
    }
}

void trainOnline(OnlineMlp& mlp, const Patterns& patterns, const Rates& rates) {
    specialised(mlp.layout.hidden, rates, [&]<Activation Kind, bool Decays>() HWY_ATTR {
        trainAs<Kind, Decays>(mlp, patterns, rates);
    });
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {
namespace {

/// Calls `visit` with each weight's place in its layer's rows, in the order of the plain list of weights.
template <class Layers, class Visit>
void forEachWeight(Layers& layers, const Visit& visit) {
    for (auto& layer : layers) {
        const bool isOutput = &layer == &layers.back();
        for (std::size_t i = 0; i <= layer.inputs; ++i) {
            const std::size_t column = i < layer.inputs ? i : layer.stride - widest;
            for (std::size_t j = 0; j < layer.nodes; ++j) {
                visit(&layer.weights[isOutput ? j * layer.stride + column : i * layer.stride + j],
                      isOutput && i == layer.inputs ? widest : 1);
            }
        }
    }
}

}  // namespace

HWY_EXPORT(trainOnline);

OnlineMlp::OnlineMlp(MlpLayout shape, const float* weights)
    : layout(std::move(shape)), input(padded(layout.sizes.front())) {
    for (std::size_t l = 1; l < layout.sizes.size(); ++l) {
        const bool isOutput = l + 1 == layout.sizes.size();
        Layer& layer = layers.emplace_back(Layer{layout.sizes[l - 1], layout.sizes[l]});
        layer.stride = isOutput ? padded(layer.inputs) + widest : padded(layer.nodes);
        layer.weights = layer.changes = Floats((isOutput ? layer.nodes : layer.inputs + 1) * layer.stride);
        layer.responses = layer.deltas = Floats(isOutput ? layer.nodes * widest : layer.stride);
        layer.isNode.resize(std::max(layer.stride, layer.nodes));
        std::fill_n(layer.isNode.begin(), layer.nodes, 1);
    }
    forEachWeight(layers,
                  [&weights](float* place, std::size_t copies) { std::fill_n(place, copies, *weights++); });
}

void OnlineMlp::copyWeights(float* weights) const {
    forEachWeight(layers, [&weights](const float* place, std::size_t) { *weights++ = *place; });
}

void OnlineMlp::train(const Patterns& patterns, const Rates& rates) {
    HWY_DYNAMIC_DISPATCH(trainOnline)(*this, patterns, rates);
}

}  // namespace plab::kernels
#endif
