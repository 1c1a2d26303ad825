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

/// Valid likelihoods and priors, both normalised: everything that is known exactly.
class Problem : public KnownProblem {
public:
    Problem(const KnownProblem& known, const std::vector<double>& priors);

    Index classCount() const { return priors_.size(); }
    const Vector& priors() const { return priors_; }

    /// Works in logarithms, so that posteriors are right even where every density underflows.
    BayesRule at(const Matrix& points) const;

private:
    Vector priors_;
};

}  // namespace plab
