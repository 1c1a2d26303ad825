#pragma once

#include "core/networks/mlp/mlp_shape.h"

// The nonlinearities. Each works in place on an Eigen array with one column per pattern.
namespace plab {

template <class Values>
void applySigmoid(Values&& sums) {
    sums = (1 + (-sums).min(80).exp()).inverse();
}

template <class Values>
void applyHidden(Activation activation, Values&& sums) {
    switch (activation) {
        case Activation::Sigmoid:
            applySigmoid(sums);
            break;
        case Activation::Tanh:
            sums *= 2;
            applySigmoid(sums);
            sums = 2 * sums - 1;
            break;
        case Activation::Relu:
            sums = sums.max(0);
            break;
    }
}

/// Sigmoids, or for the normalized-likelihood cost the softmax of eq. 2.25.
template <class Values>
void applyOutput(Cost cost, Values&& sums) {
    if (cost != Cost::NormalizedLikelihood) {
        applySigmoid(sums);
        return;
    }
    for (auto pattern : sums.colwise()) {
        pattern = (pattern - pattern.maxCoeff()).exp();
        pattern /= pattern.sum();
    }
}

/// Multiplies `deltas` by the slope of the hidden nodes whose responses are given.
template <class Deltas, class Responses>
void applyHiddenSlope(Activation activation, const Responses& responses, Deltas&& deltas) {
    switch (activation) {
        case Activation::Sigmoid:
            deltas *= responses * (1 - responses);
            break;
        case Activation::Tanh:
            deltas *= 1 - responses.square();
            break;
        case Activation::Relu:
            deltas *= responses.sign();
            break;
    }
}

}  // namespace plab
