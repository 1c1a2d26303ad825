#include "core/problem/problem.h"

#include <cmath>
#include <limits>

#include "core/kernels/exponentials.h"

namespace plab {
namespace {

/// log Σ exp of each row. Eigen's own exp is avoided: it never returns exactly 0.
Array logSumExp(Eigen::ArrayXXd terms) {
    if (terms.cols() == 1) {
        return terms;
    }
    const Array largest = terms.rowwise().maxCoeff().max(std::numeric_limits<double>::lowest());
    terms.colwise() -= largest;
    kernels::expInPlace(terms.data(), terms.size());
    return largest + terms.rowwise().sum().unaryExpr([](double sum) { return std::log(sum); });
}

Array logLikelihood(const Mixture& mixture, const Matrix& points) {
    Eigen::ArrayXXd terms(points.cols(), std::ssize(mixture));
    for (Index k = 0; k < terms.cols(); ++k) {
        CancelScope::stopIfCancelled();
        terms.col(k) = std::log(mixture[k].weight) + logDensities(mixture[k].shape, points);
    }
    return logSumExp(std::move(terms));
}

}  // namespace

Problem::Problem(const KnownProblem& known, const std::vector<double>& priors)
    : KnownProblem(known.asWanted()), priors_(toPoints(priors).transpose()) {
    priors_ /= priors_.sum();
    for (Index m = 0; m < classCount(); ++m) {
        for (Component& component : likelihoods[m]) {
            component.weight = weightProportion(known.likelihoods[m], component);
        }
    }
}

BayesRule Problem::at(const Matrix& points, const ProgressCallback& onProgress) const {
    BayesRule rule{Matrix(classCount(), points.cols()), Array(points.cols()),
                   Matrix(classCount(), points.cols())};
    for (Index m = 0; m < classCount(); ++m) {
        forEachBlock(points.cols(), [&](Index first, Index count) {
            onProgress(static_cast<double>(m * points.cols() + first) /
                       static_cast<double>(classCount() * points.cols()));
            rule.logLikelihoods.row(m).segment(first, count) =
                logLikelihood(likelihoods[m], points.middleCols(first, count));
        });
        rule.posteriors.row(m) = rule.logLikelihoods.row(m).array() + std::log(priors_[m]);
    }
    for (Index n = 0; n < points.cols(); ++n) {
        auto joint = rule.posteriors.col(n);
        const double largest = joint.maxCoeff();
        if (std::isfinite(largest)) {
            joint = joint.unaryExpr([=](double term) { return std::exp(term - largest); });
            rule.logDensity[n] = largest + std::log(joint.sum());
            joint /= joint.sum();
        } else {
            rule.logDensity[n] = -std::numeric_limits<double>::infinity();
            joint.setConstant(std::numeric_limits<double>::quiet_NaN());
        }
    }
    return rule;
}

}  // namespace plab
