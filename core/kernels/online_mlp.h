#pragma once

#include "core/kernels/mlp_layout.h"

namespace plab::kernels {

/// An MLP that is trained after every pattern, with a layer's nodes side by side in each vector.
struct OnlineMlp {
    /// Activation layers hold a row of nodes for each input and one for the biases. The output layer, which
    /// has too few nodes to fill a vector, holds a row of inputs for each node, followed by a vector of
    /// copies of its bias.
    struct Layer {
        std::size_t inputs = 0;
        std::size_t nodes = 0;
        std::size_t stride = 0;  ///< From one row to the next
        Floats weights;
        Floats changes;
        Floats responses;  ///< In the output layer, these two hold a vector of copies for each node
        Floats deltas;
        Floats isNode;  ///< 0 in the padding, and otherwise 1
    };

    /// `weights` are layer by layer, each a column-major matrix of nodes × (inputs + 1).
    OnlineMlp(MlpLayout shape, const float* weights);

    void copyWeights(float* weights) const;
    void train(const Patterns& patterns, const Rates& rates);

    MlpLayout layout;
    Floats input;
    std::vector<Layer> layers;
};

}  // namespace plab::kernels
