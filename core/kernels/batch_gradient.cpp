#include "core/kernels/batch_gradient.h"

#include <array>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/batch_gradient.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's

#include "core/kernels/costs_inl.h"

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

constexpr std::size_t block = PatternColumns::block;

struct BatchLayer {
    std::size_t inputs;
    std::size_t nodes;
    const float* weights;
    double* gradient;
    float* responses;  ///< A row of the block for each node
    float* deltas;
};

/// Each of `Rows` rows from `first` becomes `finish` of a weighted sum of the rows of `from`, four vectors at
/// a time.
template <std::size_t Rows, class Start, class Weight, class Finish>
HWY_INLINE void mixSomeRows(const float* from, std::size_t fromRows, std::size_t first, const Start& start,
                            const Weight& weight, const Finish& finish) {
    constexpr std::size_t vectors = 4;
    const std::size_t lanes = hn::Lanes(Tag());
    for (std::size_t n = 0; n < block; n += vectors * lanes) {
        Lanes sums[Rows * vectors];  // NOLINT(*-avoid-c-arrays): on Arm, std::array cannot construct vectors.
#pragma GCC unroll 8
        for (std::size_t s = 0; s < Rows * vectors; ++s) {
            sums[s] = all(start(first + s / vectors));
        }
        for (std::size_t i = 0; i < fromRows; ++i) {
#pragma GCC unroll 8
            for (std::size_t s = 0; s < Rows * vectors; ++s) {
                sums[s] = hn::MulAdd(all(weight(i, first + s / vectors)),
                                     load(from + i * block + n + s % vectors * lanes), sums[s]);
            }
        }
#pragma GCC unroll 8
        for (std::size_t s = 0; s < Rows * vectors; ++s) {
            finish(sums[s], (first + s / vectors) * block + n + s % vectors * lanes);
        }
    }
}

/// Two rows at a time share their loads.
template <class Start, class Weight, class Finish>
HWY_INLINE void mixRows(const float* from, std::size_t fromRows, std::size_t toRows, const Start& start,
                        const Weight& weight, const Finish& finish) {
    for (std::size_t j = 0; j + 1 < toRows; j += 2) {
        mixSomeRows<2>(from, fromRows, j, start, weight, finish);
    }
    if (toRows % 2 == 1) {
        mixSomeRows<1>(from, fromRows, toRows - 1, start, weight, finish);
    }
}

/// Turns the summed inputs in `responses` into deltas, and returns the cost.
HWY_INLINE float outputDeltas(const BatchLayer layer, const float* targets, CostFunction function) {
    const Cost kind = function.kind;
    Lanes total = all(0);
    for (std::size_t n = 0; n < block; n += hn::Lanes(Tag())) {
        const Lanes isReal = load(targets + layer.nodes * block + n);
        Lanes cost = all(0);
        if (hasSoftmax(kind)) {
            for (std::size_t at = n; at < layer.nodes * block; at += block) {
                cost = hn::NegMulAdd(load(targets + at), load(layer.responses + at), cost);
            }
            cost = cost + softmaxInPlace(layer.responses + n, layer.nodes, block);
        }
        for (std::size_t at = n; at < layer.nodes * block; at += block) {
            const Lanes sum = load(layer.responses + at);
            const Lanes target = load(targets + at);
            const Lanes y = hasSoftmax(kind) ? sum : respond<Activation::Sigmoid>(sum);
            Lanes delta = y - target;
            switch (kind) {
                case Cost::SquaredError:
                    cost = hn::MulAdd(delta, delta, cost);
                    delta = (delta + delta) * slopeAt<Activation::Sigmoid>(y);
                    break;
                case Cost::CrossEntropy:
                    // The larger of y and 1 − y is the one whose logarithm is safe.
                    cost = cost + hn::NegMulAdd(target, sum, hn::Max(sum, all(0))) -
                           hn::Log(Tag(), hn::Max(y, all(1) - y));
                    break;
                case Cost::Minkowski:
                case Cost::Focal:
                    cost = cost + powerCost(sum, target, function, delta);
                    break;
                case Cost::NormalizedLikelihood:  // Summed above
                    break;
            }
            store(delta * isReal, layer.deltas + at);
        }
        total = hn::MulAdd(cost, isReal, total);
    }
    return sumOf(total);
}

/// Two inputs and two nodes at a time share their loads. An odd one out is computed twice, and added once.
HWY_INLINE void addLayerGradient(const BatchLayer layer, const float* below, const float* ones) {
    const std::size_t lanes = hn::Lanes(Tag());
    const auto rowOf = [=](std::size_t i) { return i < layer.inputs ? below + i * block : ones; };
    for (std::size_t i = 0; i <= layer.inputs; i += 2) {
        const std::array rows{rowOf(i), rowOf(i + 1)};
        for (std::size_t j = 0; j < layer.nodes; j += 2) {
            const std::array deltas{layer.deltas + j * block,
                                    layer.deltas + std::min(j + 1, layer.nodes - 1) * block};
            std::array<Lanes, 8> sums{all(0), all(0), all(0), all(0), all(0), all(0), all(0), all(0)};
            for (std::size_t n = 0; n < block; n += 2 * lanes) {
#pragma GCC unroll 8
                for (std::size_t s = 0; s < sums.size(); ++s) {
                    const std::size_t at = n + s / 4 * lanes;
                    sums[s] = hn::MulAdd(load(rows[s / 2 % 2] + at), load(deltas[s % 2] + at), sums[s]);
                }
            }
#pragma GCC unroll 4
            for (std::size_t s = 0; s < 4; ++s) {
                if (i + s / 2 <= layer.inputs && j + s % 2 < layer.nodes) {
                    layer.gradient[(i + s / 2) * layer.nodes + j + s % 2] += sumOf(sums[s] + sums[s + 4]);
                }
            }
        }
    }
}

template <Activation Kind>
void passForward(const std::vector<BatchLayer>& layers, const float* rows) {
    const float* below = rows;
    for (const BatchLayer layer : layers) {
        const bool isOutput = layer.weights == layers.back().weights;
        mixRows(
            below, layer.inputs, layer.nodes,
            [layer](std::size_t j) { return layer.weights[layer.inputs * layer.nodes + j]; },
            [layer](std::size_t i, std::size_t j) { return layer.weights[i * layer.nodes + j]; },
            [layer, isOutput](Lanes sums, std::size_t at)
                HWY_ATTR { store(isOutput ? sums : respond<Kind>(sums), layer.responses + at); });
        below = layer.responses;
    }
}

template <Activation Kind>
float addBlock(const std::vector<BatchLayer>& layers, const float* rows, CostFunction function) {
    passForward<Kind>(layers, rows);
    const float* targets = rows + layers.front().inputs * block;
    const float cost = outputDeltas(layers.back(), targets, function);
    for (std::size_t l = layers.size(); l-- > 0;) {
        const BatchLayer layer = layers[l];
        addLayerGradient(layer, l > 0 ? layers[l - 1].responses : rows,
                         targets + layers.back().nodes * block);
        if (l > 0) {
            mixRows(
                layer.deltas, layer.nodes, layer.inputs, [](std::size_t) { return 0.0F; },
                [layer](std::size_t j, std::size_t i) { return layer.weights[i * layer.nodes + j]; },
                [under = layers[l - 1]](Lanes error, std::size_t at) HWY_ATTR {
                    store(error * slopeAt<Kind>(load(under.responses + at)), under.deltas + at);
                });
        }
    }
    return cost;
}

double addBlocks(const MlpLayout& layout, const std::vector<BatchLayer>& layers, const float* rows,
                 std::size_t count) {
    const auto add =
        std::array{addBlock<Activation::Sigmoid>, addBlock<Activation::Tanh>, addBlock<Activation::Relu>}.at(
            static_cast<std::size_t>(layout.hidden));
    double cost = 0;
    for (std::size_t b = 0; b < count; ++b) {
        cost += add(layers, rows + b * (layout.sizes.front() + layout.sizes.back() + 1) * block, layout.cost);
    }
    return cost;
}

/// The layers keep their rows in `room`. `gradient` may be null.
std::vector<BatchLayer> layersOf(const MlpLayout& layout, const float* weights, double* gradient,
                                 Floats& room) {
    room.resize(2 * block * std::accumulate(layout.sizes.begin() + 1, layout.sizes.end(), std::size_t{0}));
    std::vector<BatchLayer> layers;
    float* unused = room.data();
    for (std::size_t l = 1, offset = 0; l < layout.sizes.size(); ++l) {
        const std::size_t nodes = layout.sizes[l];
        double* const own = gradient != nullptr ? gradient + offset : nullptr;
        layers.push_back({layout.sizes[l - 1], nodes, weights + offset, own, unused, unused + nodes * block});
        offset += nodes * (layout.sizes[l - 1] + 1);
        unused += 2 * nodes * block;
    }
    return layers;
}

double batchGradient(const MlpLayout& layout, const float* weights, const float* rows, std::size_t count,
                     double* gradient) {
    Floats room;
    return addBlocks(layout, layersOf(layout, weights, gradient, room), rows, count);
}

void outputSums(const MlpLayout& layout, const float* weights, const double* inputs, std::size_t count,
                double* sums) {
    const auto pass = std::array{passForward<Activation::Sigmoid>, passForward<Activation::Tanh>,
                                 passForward<Activation::Relu>}
                          .at(static_cast<std::size_t>(layout.hidden));
    const std::size_t inputCount = layout.sizes.front();
    const std::size_t outputCount = layout.sizes.back();
    Floats room;
    Floats rows(inputCount * block);
    const std::vector<BatchLayer> layers = layersOf(layout, weights, nullptr, room);
    for (std::size_t first = 0; first < count; first += block) {
        const std::size_t points = std::min(block, count - first);
        for (std::size_t i = 0; i < inputCount; ++i) {
            for (std::size_t n = 0; n < points; ++n) {
                rows[i * block + n] = static_cast<float>(inputs[(first + n) * inputCount + i]);
            }
        }
        pass(layers, rows.data());
        for (std::size_t m = 0; m < outputCount; ++m) {
            for (std::size_t n = 0; n < points; ++n) {
                sums[(first + n) * outputCount + m] = layers.back().responses[m * block + n];
            }
        }
    }
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(batchGradient);
HWY_EXPORT(outputSums);

void sumOutputs(const MlpLayout& layout, const float* weights, const double* inputs, std::size_t count,
                double* sums) {
    HWY_DYNAMIC_DISPATCH(outputSums)(layout, weights, inputs, count, sums);
}

PatternColumns::PatternColumns(const Patterns& patterns, const MlpLayout& layout)
    : blocks((patterns.count + block - 1) / block) {
    const std::size_t inputs = layout.sizes.front();
    const std::size_t outputs = layout.sizes.back();
    rows.resize(blocks * (inputs + outputs + 1) * block);
    for (std::size_t n = 0; n < patterns.count; ++n) {
        float* column = &rows[n / block * (inputs + outputs + 1) * block + n % block];
        for (std::size_t i = 0; i < inputs; ++i) {
            column[i * block] = patterns.inputs[n * inputs + i];
        }
        for (std::size_t m = 0; m < outputs; ++m) {
            column[(inputs + m) * block] = patterns.targets[n * outputs + m];
        }
        column[(inputs + outputs) * block] = 1;
    }
}

double addBatchGradient(const MlpLayout& layout, const float* weights, const PatternColumns& patterns,
                        std::size_t first, std::size_t end, double* gradient) {
    const float* rows = &patterns.rows[first * (patterns.rows.size() / patterns.blocks)];
    return HWY_DYNAMIC_DISPATCH(batchGradient)(layout, weights, rows, end - first, gradient);
}

}  // namespace plab::kernels
#endif
