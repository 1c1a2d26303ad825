#pragma once

#include "core/base/matrix.h"
#include "core/problem/component.h"

namespace plab {

/// Bayes' rule at N points.
struct BayesRule {
    Matrix logLikelihoods;  ///< log p(x | C), M × N
    Array density;          ///< p(x)
    Matrix posteriors;      ///< p(C | x), M × N. NaN where no class can produce x.
};

/// Valid classes with their priors and weights normalised: everything that is known exactly.
class Problem {
public:
    explicit Problem(std::vector<ClassSpec> classes);

    const std::vector<ClassSpec>& classes() const { return classes_; }
    Index inputCount() const { return classes_.front().likelihood.front().second ? 2 : 1; }
    Index classCount() const { return priors_.size(); }
    const Vector& priors() const { return priors_; }

    /// Works in logarithms, so that posteriors are right even where every density underflows.
    BayesRule at(const Matrix& points) const;
    /// For each class, the probability that a sample belongs to it and its first input lies in `range`.
    Vector jointMass(Interval range) const;
    /// The inputs worth showing in a plot.
    Interval extent(int input = 0) const;

private:
    std::vector<ClassSpec> classes_;
    Vector priors_;
};

}  // namespace plab
