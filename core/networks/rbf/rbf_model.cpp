#include "core/networks/rbf/rbf_model.h"

#include "core/base/text.h"
#include "core/kernels/exponentials.h"
#include "core/networks/large_matrices.h"

namespace plab {

Matrix nodeResponses(const GaussianNodes& nodes, const Matrix& points, bool hasBias) {
    Matrix responses = nodes.exponents(points);
    if (hasBias) {
        responses.conservativeResize(Eigen::NoChange, responses.cols() + 1);
        responses.rightCols(1).setZero();
    }
    kernels::expInPlace(responses.data(), responses.size());
    return responses;
}

RbfModel::RbfModel(GaussianNodes nodes, Matrix weights, Standardiser standardiser, Matrix whitening)
    : nodes_(std::move(nodes)),
      weights_(std::move(weights)),
      standardiser_(std::move(standardiser)),
      whitening_(std::move(whitening)) {}

Matrix RbfModel::responsesAt(const Matrix& inputs) const {
    const Matrix standard = standardiser_.apply(inputs);
    return whitening_.size() == 0 ? nodeResponses(nodes_, standard, hasBias())
                                  : nodeResponses(nodes_, productInPieces(whitening_, standard), hasBias());
}

Matrix RbfModel::predict(const Matrix& inputs) const {
    return predictInBlocks(inputs, [&](const Matrix& block) -> Matrix {
        const Matrix responses = responsesAt(block);
        Matrix outputs(outputCount(), block.cols());
        for (Index m = 0; m < outputCount(); ++m) {
            outputs.row(m) = (responses * weights_.row(m).transpose()).eval();
        }
        return outputs;
    });
}

Anatomy RbfModel::anatomy(const Matrix& inputs) const {
    return {.caption = "responses of the Gaussian nodes",
            .responses = responsesAt(inputs).transpose(),
            .layers = std::vector<int>(weights_.cols(), 0)};
}

std::vector<Link> RbfModel::links() const {
    std::vector<Link> all;
    linkAll(all, Unit::input, nodes_.means.cols(), Unit::node, nodes_.means.rows());
    for (Index i = 0; i < weights_.size(); ++i) {
        all.push_back({Unit::node(i / outputCount()), Unit::output(i % outputCount()), weights_(i)});
    }
    return all;
}

OutputTerms RbfModel::outputTerms(const Matrix& inputs, int output) const {
    OutputTerms made{.termsCaption = {"Each bump", "times its weight"},
                     .terms = weights_.row(output).asDiagonal() * responsesAt(inputs).transpose(),
                     .weights = toList(weights_.row(output)),
                     .outputCaption = {"The output", "their sum"}};
    for (Index k = 0; k < weights_.cols(); ++k) {
        made.sources.push_back(Unit::node(k));
    }
    return made;
}

Parameters RbfModel::parameters() const {
    const Index inputs = nodes_.means.cols();
    return withScaling(
        standardiser_,
        {{"whitening", whitening_.size() == 0 ? Matrix(Matrix::Identity(inputs, inputs)) : whitening_},
         {"centres", nodes_.means},
         {"variances", nodes_.variances},
         {"weights", Matrix(weights_.leftCols(nodes_.means.rows()))},
         {"biases",
          hasBias() ? toList(weights_.col(weights_.cols() - 1)) : std::vector<double>(outputCount())}});
}

std::string RbfModel::topology() const {
    return countText(nodes_.means.rows(), "node") + (hasBias() ? " and a constant" : "");
}

}  // namespace plab
