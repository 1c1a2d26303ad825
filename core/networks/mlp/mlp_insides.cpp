#include "core/networks/mlp/mlp_model.h"

#include <limits>

namespace plab {

Anatomy MlpModel::anatomy(const Matrix& inputs) const {
    Anatomy parts{
        .caption = shape_.layers.size() > 1 ? "responses of the hidden nodes" : "it has no hidden nodes",
        .responses = Matrix(0, inputs.cols())};
    parts.range = {shape_.activation == Activation::Tanh ? -1.0 : 0.0,
                   shape_.activation == Activation::Relu ? 5.0 : 1.0};
    Matrix values = standardiser_.apply(inputs);
    for (std::size_t layer = 0; layer + 1 < shape_.layers.size(); ++layer) {
        values = respond(layer, values);
        parts.responses.conservativeResize(parts.responses.rows() + values.rows(), Eigen::NoChange);
        parts.responses.bottomRows(values.rows()) = values;
        parts.layers.resize(parts.responses.rows(), static_cast<int>(layer));
    }
    return parts;
}

Unit MlpModel::unitBelow(std::size_t layer, Index index) const {
    if (layer == 0 || layer == shape_.layers.size()) {
        return layer == 0 ? Unit::input(index) : Unit::output(index);
    }
    for (std::size_t before = 1; before < layer; ++before) {
        index += shape_.layers[before].inputs;
    }
    return Unit::node(index);
}

std::vector<Link> MlpModel::links() const {
    std::vector<Link> all;
    for (std::size_t layer = 0; layer < shape_.layers.size(); ++layer) {
        const MlpLayer& place = shape_.layers[layer];
        for (Index i = 0; i < place.inputs * place.nodes; ++i) {
            all.push_back({unitBelow(layer, i / place.nodes), unitBelow(layer + 1, i % place.nodes),
                           weights_[place.offset + i]});
        }
    }
    return all;
}

/// A sigmoid's sum is the log odds of its output. With softmax, the log odds are the output's own sum less
/// the log of the others' summed exponentials, which for two outputs is again one weighted sum.
OutputTerms MlpModel::outputTerms(const Matrix& inputs, int output) const {
    const std::size_t last = shape_.layers.size() - 1;
    Matrix below = standardiser_.apply(inputs);
    for (std::size_t layer = 0; layer < last; ++layer) {
        below = respond(layer, below);
    }
    const Matrix weights = shape_.layers[last].in(weights_);
    const bool hasSoftmax = kernels::hasSoftmax(shape_.cost);
    Vector own = weights.row(output).head(below.rows());
    Matrix sums = (weights.leftCols(below.rows()) * below).colwise() + weights.col(below.rows());

    OutputTerms made{.termsCaption = {last == 0 ? "Each input" : "Each node", "times its weight"},
                     .kind = OutputTerms::Sum::LogOdds,
                     .sumCaption = {"Their sum", "plus the bias"},
                     .sum = sums.row(output),
                     .outputCaption = {"The output", hasSoftmax ? "through softmax" : "through the sigmoid"}};
    if (hasSoftmax) {
        sums.row(output).setConstant(std::numeric_limits<double>::lowest());
        const Eigen::RowVectorXd largest = sums.colwise().maxCoeff();
        made.sum -=
            (largest.array() + (sums.rowwise() - largest).array().exp().colwise().sum().log()).transpose();
        if (outputCount() == 2) {
            own -= weights.row(1 - output).head(below.rows());
            made.termsCaption.detail += " less the other output's";
        } else {
            made.sumCaption.detail += ", against the other outputs'";
        }
    }
    made.terms = own.asDiagonal() * below;
    made.weights = toList(own);
    for (Index i = 0; i < below.rows(); ++i) {
        made.sources.push_back(unitBelow(last, i));
    }
    return made;
}

Parameters MlpModel::parameters() const {
    const auto nameOf = [](Activation activation) {
        switch (activation) {
            case Activation::Tanh:
                return "tanh";
            case Activation::Relu:
                return "relu";
            case Activation::Sigmoid:
                break;
        }
        return "sigmoid";
    };
    std::vector<Parameters> layers;
    for (const MlpLayer& layer : shape_.layers) {
        const Matrix weights = layer.in(weights_);
        layers.push_back({{"weights", Matrix(weights.leftCols(layer.inputs))},
                          {"biases", toList(weights.col(layer.inputs))},
                          {"activation", nameOf(shape_.activation)}});
    }
    layers.back().back().value = kernels::hasSoftmax(shape_.cost) ? "softmax" : "sigmoid";
    Parameters all = withScaling(standardiser_, {{"layers", layers}});
    if (prior_.chosen) {
        all.push_back({"weight_prior", *prior_.chosen});
    }
    return all;
}

}  // namespace plab
