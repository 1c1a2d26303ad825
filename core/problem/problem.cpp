#include "core/problem/problem.h"

#include <cmath>
#include <limits>

#include "core/base/spare_threads.h"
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

/// Turns the logarithms of joint densities into posteriors, and returns the logarithm of their sum.
double normaliseLogs(Eigen::Ref<Vector> joint) {
    const double largest = joint.maxCoeff();
    if (!std::isfinite(largest)) {
        joint.setConstant(std::numeric_limits<double>::quiet_NaN());
        return -std::numeric_limits<double>::infinity();
    }
    joint = joint.unaryExpr([=](double term) { return term == largest ? 1 : std::exp(term - largest); });
    const double sum = joint.sum();
    joint /= sum;
    return largest + std::log(sum);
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
    const Vector logPriors = priors_.unaryExpr([](double prior) { return std::log(prior); });
    const auto fill = [&](Index first, Index count) {
        const Matrix block = points.middleCols(first, count);
        for (Index m = 0; m < classCount(); ++m) {
            rule.logLikelihoods.row(m).segment(first, count) = logLikelihood(likelihoods[m], block);
        }
        for (Index n = first; n < first + count; ++n) {
            rule.posteriors.col(n) = rule.logLikelihoods.col(n) + logPriors;
            rule.logDensity[n] = normaliseLogs(rule.posteriors.col(n));
        }
    };
    constexpr Index betweenReports = 16 * usualBlock;
    forEachBlock(
        points.cols(),
        [&](Index first, Index count) {
            const auto report = [&] {
                onProgress(static_cast<double>(first) / static_cast<double>(points.cols()));
            };
            report();
            if (count < betweenReports / 2) {
                forEachBlock(count, [&](Index start, Index some) {
                    report();
                    fill(first + start, some);
                });
            } else {
                forEachBlockOnAllCores(count, usualBlock,
                                       [&](Index start, Index some) { fill(first + start, some); });
            }
        },
        betweenReports);
    return rule;
}

}  // namespace plab
