#pragma once

#include "core/kernels/mlp_layout.h"

namespace plab::kernels {

/// MLPs of one shape with one hidden layer, trained after every pattern with one network in each lane of a
/// vector. No lane waits on a sum across lanes, which is what holds a single small network back.
struct SideBySide {
    /// Every array below holds this many values in a row for each of its entries, one for each network.
    static std::size_t lanes();

    /// The networks start with weights of 0.
    explicit SideBySide(MlpLayout shape);

    /// Each of the `count` patterns is its inputs followed by its targets.
    void train(const float* patterns, std::size_t count, const Rates& rates);

    MlpLayout layout;
    Floats weights;  ///< Layer by layer, each a column-major matrix of nodes × (inputs + 1)
    Floats changes;
    Floats responses;
    Floats pushes;  ///< −step × each output's delta
};

}  // namespace plab::kernels
