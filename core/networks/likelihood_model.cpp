#include "core/networks/likelihood_model.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/networks/products.h"

namespace plab {

LikelihoodModel::LikelihoodModel(const TrainingSet& data)
    : standardiser_(data.standardiser),
      frequencies_(data.classFrequencies()),
      targetCodes_(data.targetCodes) {}

Eigen::ArrayXXd LikelihoodModel::logsOfClasses(const Matrix& rows) const {
    constexpr double least = -1e300;  // So that some class is always the most likely
    Eigen::ArrayXXd logs =
        Eigen::ArrayXXd::Constant(rows.rows(), frequencies_.size(), -std::numeric_limits<double>::infinity());
    for (Index c = 0; c < frequencies_.size(); ++c) {
        if (frequencies_[c] > 0) {
            const Array own = logDensity(c, rows);
            logs.col(c) = (own > least).select(own, least);
        }
    }
    return logs;
}

/// Small blocks stay in the cache, and let the cores share a model that consults its samples.
Blocks LikelihoodModel::blocks() const {
    return {usualBlock * 3 / 8, consultsSamples() ? 0 : Blocks().leastToShare};
}

Matrix LikelihoodModel::logLikelihoods(const Matrix& inputs) const {
    const double logVolume = standardiser_.deviation.array().log().sum();
    return predictInBlocks(
        inputs,
        [&](const Matrix& block) -> Matrix {
            return logsOfClasses(standardiser_.apply(block).transpose()).transpose() - logVolume;
        },
        blocks());
}

Matrix LikelihoodModel::predict(const Matrix& inputs) const {
    constexpr double leastLog = -690;  // An unlikely class is never given exactly 0
    return predictInBlocks(
        inputs,
        [&](const Matrix& block) -> Matrix {
            Eigen::ArrayXXd terms = relativeLogs(standardiser_.apply(block));
            Array largest = terms.col(0);
            for (const auto& column : terms.colwise()) {
                largest = largest.max(column);
            }
            Array sums = Array::Zero(terms.rows());
            for (Index c = 0; c < terms.cols(); ++c) {
                terms.col(c) = frequencies_[c] * (terms.col(c) - largest).max(leastLog).exp();
                sums += terms.col(c);
            }
            terms.colwise() /= sums;
            return productOf(terms, targetCodes_.transpose()).transpose();
        },
        blocks());
}

Matrix LikelihoodModel::joint(const Matrix& inputs) const {
    constexpr double largestLog = 200;
    return logLikelihoods(inputs).array().min(largestLog).exp().colwise() * frequencies_.array();
}

Anatomy LikelihoodModel::anatomy(const Matrix& inputs) const {
    Anatomy parts{.caption = "each class's likelihood, times its frequency",
                  .responses = joint(inputs),
                  .layers = std::vector<int>(frequencies_.size(), 0)};
    parts.range.high = std::max(parts.responses.maxCoeff(), 1e-100);
    if (targetCodes_.rows() == targetCodes_.cols() && targetCodes_.isIdentity()) {
        parts.outputs.resize(frequencies_.size());
        std::iota(parts.outputs.begin(), parts.outputs.end(), 0);
    }
    return parts;
}

std::vector<Link> LikelihoodModel::links() const {
    std::vector<Link> all;
    linkAll(all, Unit::input, standardiser_.mean.size(), Unit::node, frequencies_.size());
    linkAll(all, Unit::node, frequencies_.size(), Unit::output, outputCount());
    return all;
}

OutputTerms LikelihoodModel::outputTerms(const Matrix& inputs, int /*output*/) const {
    OutputTerms made{.termsCaption = {"Each likelihood", "times its class's frequency"},
                     .terms = joint(inputs),
                     .kind = OutputTerms::Sum::Density,
                     .sumCaption = {"Their sum"},
                     .outputCaption = {"The output", "one class's share of the sum"}};
    made.sum = made.terms.colwise().sum();
    for (Index c = 0; c < frequencies_.size(); ++c) {
        made.sources.push_back(Unit::node(c));
    }
    return made;
}

Parameters LikelihoodModel::parameters() const {
    std::vector<Parameters> classes;
    for (Index c = 0; c < frequencies_.size(); ++c) {
        classes.push_back(frequencies_[c] > 0 ? parametersOf(c) : Parameters());
        classes.back().insert(classes.back().begin(), {"frequency", frequencies_[c]});
    }
    return withScaling(standardiser_, {{"classes", classes}});
}

}  // namespace plab
