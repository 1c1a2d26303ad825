#include "core/runs/held_out.h"

#include "core/analysis/measures.h"
#include "core/experiment/source/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/problem/sampling.h"

namespace plab {

Correction Corrector::correctionFor(const Predictor& raw, const Vector& trainingFrequencies) {
    const DecisionSettings& decision = experiment_.decision;
    if (!isOneOfM(experiment_)) {
        return {};
    }
    Correction correction;
    if (decision.priors != AssumedPriors::Training) {
        const Vector world = toPoints(worldPriors(experiment_)).transpose();
        correction.priorRatios = priorRatios(world / world.sum(), trainingFrequencies);
    }
    if (decision.fitTemperature || decision.temperature != 1) {
        // Only given outputs are both exactly 0 and, in other rows, far smaller than the gap below 1.
        const bool isGiven = restsOnGiven(experiment_, experiment_.networks[network_.value()]);
        const Matrix ranked = isGiven ? raw(heldOut().inputs) : Matrix();
        WeightedPoints labelled;
        if (decision.fitTemperature) {
            labelled = worldSamples(worldSpec(experiment_, decision.heldOut, network_), Purpose::HeldOut,
                                    HeldOutFor::Calibration);
        }
        // Labelled samples reveal their own priors, so the fit uses those even when decisions will not.
        correction.calibrator = labelled.weights.sum() > 0
                                    ? fitCalibrator(calibratorKinds.front(), raw(labelled.inputs), labelled,
                                                    correction.priorRatios, ranked)
                                    : std::make_shared<const Temperature>(decision.temperature, ranked);
    }
    if (decision.priors == AssumedPriors::Estimated) {
        const PriorEstimates found = estimates(raw, trainingFrequencies, correction.calibrator);
        constexpr double leastPrior = 1e-6;  // EM only creeps towards a prior of 0.
        correction.priorRatios = priorRatios(found.byEm.cwiseMax(leastPrior), trainingFrequencies);
        correction.arePriorsUnsettled = !found.hasConverged;
    }
    return correction;
}

PriorEstimates Corrector::estimates(const Predictor& raw, const Vector& trainingFrequencies,
                                    const CalibratorPtr& calibrator) {
    const Matrix outputs = raw(heldOut().inputs);
    if (lacksTrainingPriors(experiment_, network_.value())) {
        return {.counted = countDecisions(outputs)};
    }
    const EstimatedPriors byEm =
        estimatePriors(Correction{calibrator, {}}.apply(outputs), trainingFrequencies);
    return {countDecisions(outputs), byEm.proportions, byEm.hasConverged, byEm.path};
}

std::optional<PredictionSets> Corrector::setsFor(const Predictor& corrected) const {
    const DecisionSettings& decision = experiment_.decision;
    if (!decision.coverage || !isOneOfM(experiment_)) {
        return std::nullopt;
    }
    const WeightedPoints samples = worldSamples(worldSpec(experiment_, decision.heldOut, network_),
                                                Purpose::Coverage, HeldOutFor::Coverage);
    return PredictionSets::covering(*decision.coverage, corrected(samples.inputs), samples);
}

const WeightedPoints& Corrector::heldOut() {
    if (!heldOut_) {
        heldOut_ =
            worldSamples(worldSpec(experiment_, experiment_.decision.heldOut, network_), Purpose::HeldOut);
    }
    return *heldOut_;
}

}  // namespace plab
