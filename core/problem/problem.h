#pragma once

#include "core/base/matrix.h"
#include "core/base/progress.h"
#include "core/problem/component.h"

namespace plab {

/// Bayes' rule at N points.
struct BayesRule {
    Matrix logLikelihoods;  ///< log p(x | C), M × N
    Array logDensity;       ///< log p(x)
    Matrix posteriors;      ///< p(C | x), M × N. NaN where no class can produce x.

    /// Exactly 0 where no class can produce x, which Eigen's own exp never gives.
    Array density() const {
        return logDensity.unaryExpr([](double value) { return std::exp(value); });
    }
};

/// Valid likelihoods and priors, both normalised: everything that is known exactly.
class Problem : public KnownProblem {
public:
    Problem(const KnownProblem& known, const std::vector<double>& priors);

    Index classCount() const { return priors_.size(); }
    const Vector& priors() const { return priors_; }

    /// Works in logarithms, so that posteriors are right even where every density underflows.
    BayesRule at(const Matrix& points, const ProgressCallback& onProgress = neverCancel) const;

private:
    Vector priors_;
};

}  // namespace plab
