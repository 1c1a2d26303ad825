#pragma once

#include "core/kernels/mlp_layout.h"

namespace plab::kernels {

/// Patterns side by side, for work on all of them at once.
struct PatternColumns {
    static constexpr std::size_t block = 128;

    PatternColumns(const Patterns& patterns, const MlpLayout& layout);

    std::size_t blocks;
    /// Each block has a row for each input, a row for each target, and a row that is 0 in the padding and
    /// otherwise 1.
    Floats rows;
};

/// The summed cost of blocks `first` to `end`. Adds its gradient to `gradient`. Both `weights` and
/// `gradient` are layer by layer, each a column-major matrix of nodes × (inputs + 1).
double addBatchGradient(const MlpLayout& layout, const float* weights, const PatternColumns& patterns,
                        std::size_t first, std::size_t end, double* gradient);

/// The forward pass alone: the summed inputs of the output nodes, for `count` points. Both `inputs` and
/// `sums` are a point at a time.
void sumOutputs(const MlpLayout& layout, const float* weights, const double* inputs, std::size_t count,
                double* sums);

}  // namespace plab::kernels
