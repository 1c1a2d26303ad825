#pragma once

#include "tests/reference/activation.h"

namespace plab {

/// The gradient of one pattern's cost. With outputs y and desired outputs d, the costs are
///   squared error           Σ (y − d)²                           eq. 2.2
///   cross-entropy          −Σ d log y + (1 − d) log(1 − y)       eq. 2.16
///   normalized likelihood  −Σ d log y, with softmax outputs      eq. 2.23 and 2.25
///   Minkowski               Σ |y − d|^r
///   focal                  −Σ d (1 − y)^γ log y + (1 − d) y^γ log(1 − y)
/// This is the readable version: it is checked against central differences, and the kernels against it.
template <class Scalar>
class Backpropagation {
public:
    using Column = Eigen::VectorX<Scalar>;

    Backpropagation(MlpShape shape, Scalar weightDecay)
        : shape_(std::move(shape)), weightDecay_(weightDecay), gradient_(shape_.weightCount) {
        responses_.emplace_back(shape_.layers.front().inputs);
        for (const MlpLayer& layer : shape_.layers) {
            responses_.emplace_back(layer.nodes);
            deltas_.emplace_back(layer.nodes);
        }
    }

    template <class Input, class Desired>
    const Column& gradient(const Column& weights, const Input& input, const Desired& desired) {
        responses_.front() = input.template cast<Scalar>();
        forward(weights);
        const auto y = responses_.back().array();
        deltas_.back() = responses_.back() - desired.template cast<Scalar>();
        if (shape_.cost == Cost::SquaredError) {
            deltas_.back().array() *= 2 * y * (1 - y);
        }
        const auto power = static_cast<Scalar>(shape_.power);
        const Eigen::ArrayX<Scalar> d = desired.template cast<Scalar>();
        if (shape_.cost == Cost::Minkowski) {
            deltas_.back() = power * (y - d).abs().pow(power - 1) * (y - d).sign() * y * (1 - y);
        }
        if (shape_.cost == Cost::Focal) {
            deltas_.back() = d * (1 - y).pow(power) * (power * y * y.log() - (1 - y)) +
                             (1 - d) * y.pow(power) * (y - power * (1 - y) * (1 - y).log());
        }
        backward(weights);
        return gradient_;
    }

private:
    using Block = Eigen::Map<Eigen::MatrixX<Scalar>>;
    using ConstBlock = Eigen::Map<const Eigen::MatrixX<Scalar>>;

    void forward(const Column& weights) {
        for (std::size_t l = 0; l < shape_.layers.size(); ++l) {
            const MlpLayer& layer = shape_.layers[l];
            const ConstBlock w(&weights[layer.offset], layer.nodes, layer.inputs + 1);
            Column& sums = responses_[l + 1];
            sums = w.col(layer.inputs);
            sums.noalias() += w.leftCols(layer.inputs) * responses_[l];
            if (l + 1 < shape_.layers.size()) {
                applyHidden(shape_.activation, sums.array());
            } else {
                applyOutput(shape_.cost, sums.array());
            }
        }
    }

    void backward(const Column& weights) {
        for (std::size_t l = shape_.layers.size(); l-- > 0;) {
            const MlpLayer& layer = shape_.layers[l];
            const ConstBlock w(&weights[layer.offset], layer.nodes, layer.inputs);
            Block g(&gradient_[layer.offset], layer.nodes, layer.inputs + 1);
            g.leftCols(layer.inputs).noalias() = deltas_[l] * responses_[l].transpose();
            g.col(layer.inputs) = deltas_[l];
            if (weightDecay_ > 0) {
                g.leftCols(layer.inputs) += weightDecay_ * w;
            }
            if (l > 0) {
                deltas_[l - 1].noalias() = w.transpose().lazyProduct(deltas_[l]);
                applyHiddenSlope(shape_.activation, responses_[l].array(), deltas_[l - 1].array());
            }
        }
    }

    MlpShape shape_;
    Scalar weightDecay_;
    std::vector<Column> responses_;  ///< The input, then each layer's outputs
    std::vector<Column> deltas_;     ///< ∂cost / ∂(summed input) of each layer's nodes
    Column gradient_;
};

}  // namespace plab
