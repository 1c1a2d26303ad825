#pragma once

#include "core/problem/quadrature.h"

namespace plab {

/// Turns raw 1-of-M outputs into better probabilities, with no retraining.
struct Correction {
    /// Above 1 it flattens the outputs: p becomes proportional to p^(1/temperature).
    double temperature = 1;
    /// §4.1: each class's wanted prior over its training frequency. Empty for no correction of the priors.
    Vector priorRatios;

    bool arePriorsUnsettled = false;  ///< They come from an EM that did not converge

    /// What a temperature takes each output's exact 0 for; empty for the gap between 1 and the double below
    /// it.
    Vector zeros;

    bool isNone() const { return temperature == 1 && priorRatios.size() == 0; }

    /// Unless `isNone`, the result is finite and sums to one whatever the outputs were.
    Matrix apply(const Matrix& outputs) const;
};

/// A class that training never saw gets 0: no output can say anything about it.
Vector priorRatios(const Vector& wanted, const Vector& trainingFrequencies);

struct EstimatedPriors {
    Vector shares;
    bool hasConverged = true;
    std::vector<Vector> path;  ///< The first guess, and the result of each plain step
};

/// The priors of the inputs that gave these outputs, by the EM of Saerens, Latinne and Decaestecker (2002).
EstimatedPriors estimatePriors(const Matrix& outputs, const Vector& trainingFrequencies,
                               int mostCycles = 500);

/// The share of the inputs on which each output is the largest.
Vector countDecisions(const Matrix& outputs);

inline constexpr Interval temperatureRange{0.05, 20};

/// The temperature with the least log loss on `points`, given these prior ratios.
double fitTemperature(const Matrix& outputs, const WeightedPoints& points, const Vector& ratios,
                      const Vector& zeros = {});

/// For `Correction::zeros`: under every positive value of the same output, so that the order of the rows is
/// kept.
Vector standInsForZero(const Matrix& outputs);

}  // namespace plab
