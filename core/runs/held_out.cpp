#include "core/runs/held_out.h"

#include "core/analysis/measures.h"
#include "core/experiment/table_split.h"
#include "core/experiment/training_spec.h"
#include "core/problem/sampling.h"

namespace plab {

WeightedPoints worldSamples(const Experiment& experiment, int count, Purpose purpose) {
    if (experiment.table) {
        return thinned(heldOutPoints(truthSpec(experiment)), count);
    }
    const DataSpec training = dataSpec(experiment);
    const DataSpec world{.likelihoods = training.likelihoods,
                         .counts = apportion(count, worldPriors(experiment)),
                         .seed = training.seed,
                         .outputSets = training.outputSets,
                         .purpose = purpose};
    const TrainingSet samples = drawTrainingSet(world);
    const Array weights = Array::Constant(count, 1.0 / count);
    return {samples.inputs, weights, samples.targets(0, count), weights};
}

Correction Corrector::correctionFor(const Predictor& raw, const Vector& trainingFrequencies) {
    const DecisionSettings& decision = experiment_.decision;
    if (!isOneOfM(experiment_)) {
        return {};
    }
    Correction correction{decision.temperature, {}};
    if (decision.priors != AssumedPriors::Training) {
        const Vector world = toPoints(worldPriors(experiment_)).transpose();
        correction.priorRatios = priorRatios(world / world.sum(), trainingFrequencies);
    }
    if (experiment_.table && (decision.fitTemperature || decision.temperature != 1)) {
        correction.zeros = standInsForZero(raw(heldOut().inputs));
    }
    // Labelled samples reveal their own priors, so the fit uses those even when decisions will not.
    if (decision.fitTemperature) {
        const WeightedPoints& points = forTemperature();
        if (points.weights.sum() > 0) {
            correction.temperature =
                fitTemperature(raw(points.inputs), points, correction.priorRatios, correction.zeros);
        }
    }
    if (decision.priors == AssumedPriors::Estimated) {
        const PriorEstimates found = estimates(raw, trainingFrequencies, correction.temperature);
        correction.priorRatios = priorRatios(found.byEm.cwiseMax(probabilityFloor),
                                             trainingFrequencies);  // EM only creeps towards a prior of 0
        correction.arePriorsUnsettled = !found.hasConverged;
    }
    return correction;
}

PriorEstimates Corrector::estimates(const Predictor& raw, const Vector& trainingFrequencies,
                                    double temperature) {
    const Matrix outputs = raw(heldOut().inputs);
    const EstimatedPriors byEm =
        estimatePriors(Correction{temperature, {}}.apply(outputs), trainingFrequencies);
    return {countDecisions(outputs), byEm.shares, byEm.hasConverged, byEm.path};
}

const WeightedPoints& Corrector::heldOut() {
    if (!heldOut_) {
        heldOut_ = worldSamples(experiment_, experiment_.decision.heldOut, Purpose::HeldOut);
    }
    return *heldOut_;
}

const WeightedPoints& Corrector::forTemperature() {
    if (const TruthSpec truth = truthSpec(experiment_); truth.keepsRowsForTemperature && !forTemperature_) {
        forTemperature_ =
            thinned(heldOutPoints(truth, HeldOutFor::Temperature), experiment_.decision.heldOut);
    }
    return forTemperature_ ? *forTemperature_ : heldOut();
}

}  // namespace plab
