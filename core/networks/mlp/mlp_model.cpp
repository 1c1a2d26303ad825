#include "core/networks/mlp/mlp_model.h"

#include "core/base/text.h"
#include "core/kernels/batch_gradient.h"
#include "core/kernels/exponentials.h"
#include "core/networks/mlp/kernel_layout.h"
#include "core/networks/products.h"

namespace plab {
namespace {

/// The general matrix product spends longer packing a thin matrix than multiplying by it.
Matrix summedInputs(const Eigen::Map<const Matrix>& weights, const Matrix& below) {
    const Index inputs = below.rows();
    Matrix sums(weights.rows(), below.cols());
    if (inputs <= 2) {
        for (Index n = 0; n < below.cols(); ++n) {
            sums.col(n) = weights.col(inputs) + below(0, n) * weights.col(0);
            if (inputs == 2) {
                sums.col(n) += below(1, n) * weights.col(1);
            }
        }
        return sums;
    }
    if (weights.rows() <= 4) {
        const Matrix byNode = weights.leftCols(inputs).transpose();
        sums = byNode.transpose().lazyProduct(below);
    } else {
        multiplyInto(sums, weights.leftCols(inputs), below);
    }
    sums.colwise() += weights.col(inputs);
    return sums;
}

/// Returns the derivative of an activation, given its responses.
Eigen::ArrayXXd slopesAt(const Eigen::ArrayXXd& responses, Activation activation) {
    switch (activation) {
        case Activation::Sigmoid:
            return responses * (1 - responses);
        case Activation::Tanh:
            return 1 - responses.square();
        case Activation::Relu:
            break;
    }
    return (responses > 0).cast<double>();
}

}  // namespace

MlpModel::MlpModel(MlpShape shape, Vector weights, Standardiser standardiser, WeightPrior prior)
    : shape_(std::move(shape)),
      weights_(std::move(weights)),
      standardiser_(std::move(standardiser)),
      prior_(prior) {}

Matrix MlpModel::respond(std::size_t layer, const Matrix& below) const {
    const MlpLayer& place = shape_.layers[layer];
    const Eigen::Map<const Matrix> w(&weights_[place.offset], place.nodes, place.inputs + 1);
    return activated(layer, summedInputs(w, below));
}

Matrix MlpModel::activated(std::size_t layer, Matrix sums) const {
    const bool isHidden = layer + 1 < shape_.layers.size();
    if (!isHidden && kernels::hasSoftmax(shape_.cost)) {
        sums.rowwise() -= sums.colwise().maxCoeff().eval();
        kernels::expInPlace(sums.data(), sums.size());
        sums.array().rowwise() /= sums.colwise().sum().array().eval();
    } else if (!isHidden || shape_.activation == Activation::Sigmoid) {
        kernels::sigmoidInPlace(sums.data(), sums.size());
    } else if (shape_.activation == Activation::Tanh) {
        sums *= 2;
        kernels::sigmoidInPlace(sums.data(), sums.size());
        sums = 2 * sums.array() - 1;
    } else {
        sums = sums.cwiseMax(0);
    }
    return sums;
}

Matrix MlpModel::predict(const Matrix& inputs) const {
    return predictInBlocks(inputs, [&](const Matrix& block) {
        Matrix values = standardiser_.apply(block);
        for (std::size_t layer = 0; layer < shape_.layers.size(); ++layer) {
            values = respond(layer, values);
        }
        return values;
    });
}

Linearisation MlpModel::linearisedAt(const Matrix& inputs, const Matrix& mixing) const {
    const std::size_t last = shape_.layers.size() - 1;
    const auto weightsOf = [this](std::size_t layer) {
        const MlpLayer& place = shape_.layers[layer];
        return Eigen::Map<const Matrix>(&weights_[place.offset], place.nodes, place.inputs + 1);
    };
    Matrix responses = standardiser_.apply(inputs);
    std::vector<Eigen::ArrayXXd> below{responses.transpose()};
    for (std::size_t layer = 0; layer < last; ++layer) {
        responses = respond(layer, responses);
        below.emplace_back(responses.transpose());
    }
    Linearisation made{(mixing * summedInputs(weightsOf(last), responses)).transpose(), {}};
    for (const auto& mix : mixing.rowwise()) {
        Matrix& slopes = made.slopes.emplace_back(inputs.cols(), shape_.weightCount);
        Eigen::ArrayXXd deltas = mix.replicate(inputs.cols(), 1);
        for (std::size_t layer = last + 1; layer-- > 0;) {
            const MlpLayer& place = shape_.layers[layer];
            for (Index i = 0; i < place.inputs; ++i) {
                slopes.middleCols(place.offset + i * place.nodes, place.nodes) =
                    deltas.colwise() * below[layer].col(i);
            }
            slopes.middleCols(place.offset + place.inputs * place.nodes, place.nodes) = deltas;
            if (layer > 0) {
                deltas = productOf(deltas, weightsOf(layer).leftCols(place.inputs)).array() *
                         slopesAt(below[layer], shape_.activation);
            }
        }
    }
    return made;
}

/// Single precision serves unless large weights or far inputs would magnify its rounding.
Matrix MlpModel::predictQuickly(const Matrix& inputs) const {
    constexpr double largestWeight = 30;
    constexpr double farthestInput = 1000;
    const Matrix standard = standardiser_.apply(inputs);
    if (shape_.layers.size() == 1 || standard.lpNorm<Eigen::Infinity>() > farthestInput ||
        weights_.tail(weights_.size() - shape_.layers[1].offset).lpNorm<Eigen::Infinity>() > largestWeight) {
        return predict(inputs);
    }
    Matrix sums(outputCount(), inputs.cols());
    kernels::sumOutputs(kernelLayout(shape_), weights_.cast<float>().eval().data(), standard.data(),
                        inputs.cols(), sums.data());
    return activated(shape_.layers.size() - 1, std::move(sums));
}

std::string MlpModel::summary() const {
    std::vector<std::string> sizes;
    for (const MlpLayer& layer : std::span(shape_.layers).first(shape_.layers.size() - 1)) {
        sizes.push_back(std::to_string(layer.nodes));
    }
    return (sizes.empty() ? "no" : joined(sizes, " + ")) +
           (sizes == std::vector<std::string>{"1"} ? " hidden node" : " hidden nodes") +
           (prior_.chosen ? ", weight prior " + shortText(*prior_.chosen) : "");
}

std::string MlpModel::topology() const {
    std::vector<std::string> sizes{std::to_string(shape_.layers.front().inputs)};
    for (const MlpLayer& layer : shape_.layers) {
        sizes.push_back(std::to_string(layer.nodes));
    }
    return joined(sizes, "–") + " nodes" +
           (prior_.chosen ? ", weight prior " + shortText(*prior_.chosen) : "");
}

}  // namespace plab
