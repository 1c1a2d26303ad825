#pragma once

#include "core/analysis/correction.h"
#include "core/analysis/truth.h"
#include "core/base/random.h"
#include "core/experiment/experiment.h"

// Fresh samples of the world, and the corrections that are fitted on them.

namespace plab {

/// `count` samples in the world's proportions, each of equal weight and with its 0/1 targets. Sets of
/// different purposes are independent of each other and of the training set. A table has only its held-out
/// rows to give.
WeightedPoints worldSamples(const Experiment& experiment, int count, Purpose purpose);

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
    PriorEstimates estimates(const Predictor& raw, const Vector& trainingFrequencies, double temperature);

    const WeightedPoints& heldOut();

private:
    const WeightedPoints& forTemperature();

    const Experiment& experiment_;
    std::optional<WeightedPoints> forTemperature_;
    std::optional<WeightedPoints> heldOut_;
};

}  // namespace plab
