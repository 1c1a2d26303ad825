#include "core/problem/problem.h"

#include <cmath>
#include <limits>
#include <numbers>

#include "core/kernels/exponentials.h"
#include "core/problem/density.h"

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

Array planeLogDensities(const Component& component, const Matrix& points) {
    const Placement first = placement(component.shape);
    const SecondInput& second = component.second.value();
    const Array u = (points.row(0).array() - first.centre) / first.width;
    const Array v = ((points.row(1).transpose().array() - second.mean) / second.sd - second.correlation * u) /
                    second.narrowing();
    return -0.5 * (u.square() + v.square()) -
           std::log(2 * std::numbers::pi * first.width * second.sd * second.narrowing());
}

Array logLikelihood(const ClassSpec& spec, const Matrix& points) {
    Eigen::ArrayXXd terms(points.cols(), std::ssize(spec.likelihood));
    for (Index k = 0; k < terms.cols(); ++k) {
        const Component& component = spec.likelihood[k];
        const double logWeight = std::log(component.weight);
        if (component.second) {
            terms.col(k) = logWeight + planeLogDensities(component, points);
            continue;
        }
        for (Index n = 0; n < terms.rows(); ++n) {
            terms(n, k) = logWeight + logDensity(component.shape, points(0, n));
        }
    }
    return logSumExp(std::move(terms));
}

}  // namespace

Problem::Problem(std::vector<ClassSpec> classes)
    : classes_(std::move(classes)), priors_(std::ssize(classes_)) {
    for (Index m = 0; m < classCount(); ++m) {
        const ClassSpec relative = classes_[m];
        priors_[m] = relative.prior;
        for (Component& component : classes_[m].likelihood) {
            component.weight = weightShare(relative, component);
        }
    }
    priors_ /= priors_.sum();
    for (Index m = 0; m < classCount(); ++m) {
        classes_[m].prior = priors_[m];
    }
}

BayesRule Problem::at(const Matrix& points) const {
    BayesRule rule{Matrix(classCount(), points.cols()), Array(points.cols()),
                   Matrix(classCount(), points.cols())};
    for (Index m = 0; m < classCount(); ++m) {
        forEachBlock(points.cols(), [&](Index first, Index count) {
            rule.logLikelihoods.row(m).segment(first, count) =
                logLikelihood(classes_[m], points.middleCols(first, count));
        });
        rule.posteriors.row(m) = rule.logLikelihoods.row(m).array() + std::log(priors_[m]);
    }
    for (Index n = 0; n < points.cols(); ++n) {
        auto joint = rule.posteriors.col(n);
        const double largest = joint.maxCoeff();
        if (std::isfinite(largest)) {
            joint = joint.unaryExpr([=](double term) { return std::exp(term - largest); });
            rule.density[n] = std::exp(largest) * joint.sum();
            joint /= joint.sum();
        } else {
            rule.density[n] = 0;
            joint.setConstant(std::numeric_limits<double>::quiet_NaN());
        }
    }
    return rule;
}

Vector Problem::jointMass(Interval range) const {
    Vector mass = Vector::Zero(classCount());
    for (Index m = 0; m < classCount(); ++m) {
        for (const Component& component : classes_[m].likelihood) {
            mass[m] += component.weight *
                       (cumulative(component.shape, range.high) - cumulative(component.shape, range.low));
        }
    }
    return mass.cwiseProduct(priors_);
}

Interval Problem::extent(int input) const {
    if (input > 0) {
        return Problem(marginal(classes_, input)).extent();
    }
    const double start = placement(classes_.front().likelihood.front().shape).centre;
    Interval range{start, start};
    for (const ClassSpec& spec : classes_) {
        for (const Component& component : spec.likelihood) {
            range = range.joined(placement(component.shape).within(kindOf(component.shape).visibleWidths));
        }
    }
    return range;
}

}  // namespace plab
