#pragma once

#include "core/analysis/calibrators/isotonic.h"
#include "core/analysis/calibrators/platt.h"
#include "core/analysis/calibrators/temperature.h"
#include "core/problem/integration/integration.h"

namespace plab {

/// The one registration of every calibrator. The first is the one that the decisions' own setting fits.
inline constexpr std::array calibratorKinds{
    CalibratorKind{Temperature::key, "A temperature", Temperature::fit, false},
    CalibratorKind{Platt::key, "Platt's method", Platt::fit, true},
    CalibratorKind{Isotonic::key, "Isotonic regression", Isotonic::fit, true}};

/// Turns raw 1-of-M outputs into better probabilities, with no retraining.
struct Correction {
    CalibratorPtr calibrator;  ///< It comes first. Null for none.
    /// §4.1: each class's wanted prior over its training frequency. Empty for no correction of the priors.
    Vector priorRatios;

    bool arePriorsUnsettled = false;  ///< They come from an EM that did not converge

    bool isNone() const { return !calibrator && priorRatios.size() == 0; }
    std::map<std::string, double> parameters() const {
        return calibrator ? calibrator->parameters() : std::map<std::string, double>();
    }

    /// Unless `isNone`, the result is finite and sums to one whatever the outputs were.
    Matrix apply(const Matrix& outputs) const;
};

/// A class that training never saw gets 0: no output can say anything about it.
Vector priorRatios(const Vector& wanted, const Vector& trainingFrequencies);

struct EstimatedPriors {
    Vector proportions;
    bool hasConverged = true;
    std::vector<Vector> path;  ///< The first guess, and the result of each plain step
};

/// The priors of the inputs that gave these outputs, by the EM of Saerens, Latinne and Decaestecker (2002).
EstimatedPriors estimatePriors(const Matrix& outputs, const Vector& trainingFrequencies,
                               int mostCycles = 500);

/// The proportion of the inputs on which each output is the largest.
Vector countDecisions(const Matrix& outputs);

/// Fitted to the outputs at labelled points, given the prior ratios that will follow it.
CalibratorPtr fitCalibrator(const CalibratorKind& kind, const Matrix& outputs, const WeightedPoints& points,
                            const Vector& ratios = {}, const Matrix& ranked = {});

}  // namespace plab
