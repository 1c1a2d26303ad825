#pragma once

#include "core/analysis/correction.h"
#include "core/analysis/truth.h"
#include "core/base/random.h"
#include "core/experiment/experiment.h"

namespace plab {

/// What a network's raw outputs on unlabelled inputs say about their priors.
struct PriorEstimates {
    Vector counted;
    Vector byEm;
    bool hasConverged = true;
    std::vector<Vector> emPath;
};

/// Fits the corrections that an experiment asks for. Its held-out samples are drawn once, when first needed.
class Corrector {
public:
    explicit Corrector(const Experiment& experiment) : experiment_(experiment) {}

    Correction correctionFor(const Predictor& raw, const Vector& trainingFrequencies);
    PriorEstimates estimates(const Predictor& raw, const Vector& trainingFrequencies,
                             const CalibratorPtr& calibrator);

    const WeightedPoints& heldOut();

private:
    const Experiment& experiment_;
    std::optional<WeightedPoints> forCalibration_;
    std::optional<WeightedPoints> heldOut_;
};

}  // namespace plab
