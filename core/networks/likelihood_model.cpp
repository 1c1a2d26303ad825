#include "core/networks/likelihood_model.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace plab {

LikelihoodModel::LikelihoodModel(const TrainingSet& data)
    : standardiser_(data.standardiser),
      frequencies_(data.classFrequencies()),
      targetCodes_(data.targetCodes) {}

Matrix LikelihoodModel::logLikelihoods(const Matrix& inputs) const {
    constexpr double least = -1e300;  // So that some class is always the most likely
    const double logVolume = standardiser_.deviation.array().log().sum();
    return predictInBlocks(inputs, [&](const Matrix& block) {
        const Matrix standard = standardiser_.apply(block);
        Matrix logs =
            Matrix::Constant(frequencies_.size(), block.cols(), -std::numeric_limits<double>::infinity());
        for (Index c = 0; c < frequencies_.size(); ++c) {
            if (frequencies_[c] > 0) {
                const Array own = logDensity(c, standard) - logVolume;
                logs.row(c) = (own > least).select(own, least);
            }
        }
        return logs;
    });
}

Matrix LikelihoodModel::predict(const Matrix& inputs) const {
    Eigen::ArrayXXd logs = logLikelihoods(inputs);
    logs.rowwise() -= logs.colwise().maxCoeff().eval();
    constexpr double leastLog = -690;  // An unlikely class is never given exactly 0
    const Eigen::ArrayXXd probabilities = logs.max(leastLog).exp().colwise() * frequencies_.array();
    return targetCodes_ * (probabilities.rowwise() / probabilities.colwise().sum()).matrix();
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
