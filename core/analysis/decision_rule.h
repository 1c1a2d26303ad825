#pragma once

#include "core/analysis/prediction_sets.h"
#include "core/analysis/reliability.h"
#include "core/analysis/truth.h"
#include "core/analysis/words.h"

namespace plab {

/// The one rule behind every plot and score: decide for the least expected loss (§4.2), and reject
/// when the largest output is under the threshold (§4.4), or when that loss exceeds a rejection's. A tie goes
/// to the first class.
struct DecisionRule {
    Matrix loss;  ///< True class × decided class
    double rejectBelow = 0;
    Binning binning;  ///< For checking the outputs that it decides by
    std::optional<double> rejectCost;
    bool rejectsByCost = false;  ///< Or would, if it rejected anything
    int positive = -1;           ///< The class that screening scores are about; −1 for the last

    Vocabulary words;  ///< To decide between as well, if any

    std::optional<PredictionSets> sets;  ///< Each classifier has its own, if a coverage is asked for.

    bool rejects() const { return rejectBelow > 0 || rejectCost; }
    /// What rejection goes by: the largest output, or minus the least expected loss.
    Array confidences(const Matrix& outputs) const;
    /// An input is rejected if its confidence is under this.
    double leastConfidence() const { return rejectCost ? -*rejectCost : rejectBelow; }
    /// With two classes and a cost, the posteriors of one between which inputs are rejected, if there are
    /// any.
    std::optional<Interval> rejectedPosteriors(int output) const;

    std::vector<Verdict> verdicts(const Matrix& outputs) const;
    /// It must not outlive the rule or the predictor.
    Decider decider(const Predictor& predictor) const {
        return [this, &predictor](const Matrix& inputs) { return verdicts(predictor(inputs)); };
    }
    /// Returns the regions along an increasing list of inputs whose outputs are given.
    std::vector<Region> regions(const Predictor& predictor, const std::vector<double>& grid,
                                const Matrix& outputs) const {
        return regionsOf(decider(predictor), grid, verdicts(outputs));
    }
    /// Returns the expected loss of each decision, M × N. Negative outputs count as 0, and the rest are
    /// scaled to sum to one.
    Matrix expectedLosses(const Matrix& outputs) const;
    /// With two classes, the posterior of one above which it is the better decision, if there is such a
    /// level.
    std::optional<double> breakEven(int decided) const;
};

}  // namespace plab
