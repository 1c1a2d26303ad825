#include "core/networks/mlp/mlp_model.h"

#include "core/base/text.h"
#include "core/kernels/batch_gradient.h"
#include "core/kernels/exponentials.h"
#include "core/networks/mlp/kernel_layout.h"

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
        sums.noalias() = weights.leftCols(inputs) * below;
    }
    sums.colwise() += weights.col(inputs);
    return sums;
}

}  // namespace

MlpModel::MlpModel(MlpShape shape, Vector weights, Standardiser standardiser,
                   std::optional<double> chosenPrior)
    : shape_(std::move(shape)),
      weights_(std::move(weights)),
      standardiser_(std::move(standardiser)),
      chosenPrior_(chosenPrior) {}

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
           (chosenPrior_ ? ", weight prior " + shortText(*chosenPrior_) : "");
}

std::string MlpModel::topology() const {
    std::vector<std::string> sizes{std::to_string(shape_.layers.front().inputs)};
    for (const MlpLayer& layer : shape_.layers) {
        sizes.push_back(std::to_string(layer.nodes));
    }
    return joined(sizes, "–") + " nodes" + (chosenPrior_ ? ", weight prior " + shortText(*chosenPrior_) : "");
}

}  // namespace plab
