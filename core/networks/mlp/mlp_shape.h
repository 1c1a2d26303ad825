#pragma once

#include "core/base/matrix.h"
#include "core/networks/mlp/mlp_options.h"

namespace plab {

/// This says where a layer lies in the one vector that holds all of a network's weights: a column-major
/// matrix of nodes × (inputs + 1), whose last column is the biases.
struct MlpLayer {
    Index inputs;
    Index nodes;
    Index offset;

    Index weightCount() const { return nodes * (inputs + 1); }

    template <class Weights>
    auto in(Weights& all) const {
        return all.segment(offset, weightCount()).reshaped(nodes, inputs + 1);
    }
};

/// All that defines an MLP except its weights.
struct MlpShape {
    MlpShape(Index inputCount, const MlpOptions& options, Index outputCount)
        : activation(options.activation), cost(options.cost), power(options.power()) {
        std::vector<Index> sizes(options.hidden.begin(), options.hidden.end());
        sizes.push_back(outputCount);
        for (const Index nodes : sizes) {
            layers.push_back({layers.empty() ? inputCount : layers.back().nodes, nodes, weightCount});
            weightCount += layers.back().weightCount();
        }
    }

    Activation activation;
    Cost cost;
    double power;
    std::vector<MlpLayer> layers;  ///< The hidden layers, then the output layer
    Index weightCount = 0;
};

}  // namespace plab
