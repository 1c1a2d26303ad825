#pragma once

#include "core/analysis/score_list.h"
#include "core/problem/input_space.h"
#include "core/problem/integration/integration.h"

namespace plab {

/// A class is in an input's set if its probability reaches the threshold. As it is, every class is.
struct PredictionSets {
    double target = 1;  ///< The coverage that was promised.
    double threshold = 0;

    /// Split conformal prediction (Papadopoulos and others, 2002), from the outputs at labelled samples that
    /// played no part in making them.
    static PredictionSets covering(double target, const Matrix& outputs, const WeightedPoints& samples);

    /// Returns 1 for each class that is in its input's set and 0 for the others, M × N.
    Matrix of(const Matrix& outputs) const;
    /// Returns the chance that each input's set holds its true class.
    Array coverageAt(const Matrix& outputs, const Matrix& posteriors) const;
};

/// An input is undercovered if its exact coverage is further than this under the target.
inline constexpr double undercoverageMargin = 0.1;

/// Returns a verdict for each input, which decides for 1 where the answer is yes.
std::vector<Verdict> asVerdicts(const Eigen::Array<bool, Eigen::Dynamic, 1>& answers);

/// The outputs and true posteriors that sets are scored by. The two functions let an integration find the
/// edges of the sets between its points.
struct SetsUnderTest {
    const Matrix& outputs;
    const Predictor& predictor;
    Predictor truth;
    bool knowsTruth = false;
};

/// Fills in the coverage, the size, and with a known truth, the proportion that is undercovered.
void addSetScores(Scores& scores, const PredictionSets& sets, const SetsUnderTest& tested,
                  const Integration& integration);

}  // namespace plab
