#pragma once

#include "core/analysis/correction.h"
#include "core/analysis/prediction_sets.h"
#include "core/analysis/truth.h"
#include "core/base/random.h"
#include "core/experiment/experiment.h"

namespace plab {

/// What a network's raw outputs on unlabelled inputs say about their priors.
struct PriorEstimates {
    Vector counted;
    Vector byEm;  ///< Empty if the priors that the outputs hold are not known
    bool hasConverged = true;
    std::vector<Vector> emPath;
};

/// Fits the corrections that an experiment asks for to one of its networks. Its held-out samples are drawn
/// once, when first needed.
class Corrector {
public:
    /// Without a network, it only gives held-out samples.
    Corrector(const Experiment& experiment, std::optional<int> network)
        : experiment_(experiment), network_(network) {}

    Correction correctionFor(const Predictor& raw, const Vector& trainingFrequencies);
    PriorEstimates estimates(const Predictor& raw, const Vector& trainingFrequencies,
                             const CalibratorPtr& calibrator);

    /// Returns nothing unless the experiment asks for a coverage.
    std::optional<PredictionSets> setsFor(const Predictor& corrected) const;

    const WeightedPoints& heldOut();

private:
    const Experiment& experiment_;
    std::optional<int> network_;
    std::optional<WeightedPoints> heldOut_;
};

}  // namespace plab
