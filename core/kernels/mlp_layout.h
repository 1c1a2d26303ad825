#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace plab::kernels {

/// The most floats in a vector that the kernels use. Rows are padded to a multiple of it.
inline constexpr std::size_t widest = 16;

inline std::size_t padded(std::size_t count) {
    return (count + widest - 1) / widest * widest;
}

using Floats = std::vector<float, boost::alignment::aligned_allocator<float, widest * sizeof(float)>>;

enum class Activation : std::uint8_t { Sigmoid, Tanh, Relu };
/// Whatever depends on a cost switches over all of them, so that a new one does not compile until it is
/// handled.
enum class Cost : std::uint8_t { SquaredError, CrossEntropy, NormalizedLikelihood, Minkowski, Focal };

struct CostFunction {
    Cost kind = Cost::SquaredError;
    float power = 0;  ///< Minkowski's exponent, or the focus
};

/// Whether the outputs are the softmax of eq. 2.25, and not sigmoids.
constexpr bool hasSoftmax(Cost cost) {
    switch (cost) {
        case Cost::NormalizedLikelihood:
            return true;
        case Cost::SquaredError:
        case Cost::CrossEntropy:
        case Cost::Minkowski:
        case Cost::Focal:
            break;
    }
    return false;
}

/// An MLP as the kernels see it.
struct MlpLayout {
    std::vector<std::size_t> sizes;  ///< The inputs, each hidden layer, and the outputs
    Activation hidden = Activation::Sigmoid;
    CostFunction cost;
};

struct Rates {
    float step = 0;
    float momentum = 0;
    float decay = 0;
    /// The step falls to zero over this many patterns, of which `shown` have gone by. 0 keeps it
    /// constant.
    double fallsOver = 0;
    double shown = 0;
};

/// Patterns in the order in which they are shown.
struct Patterns {
    const float* inputs;   ///< Inputs × count, a pattern at a time
    const float* targets;  ///< Outputs × count, the same way
    std::size_t count;
};

}  // namespace plab::kernels
