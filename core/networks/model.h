#pragma once

#include <memory>
#include <string>

#include "core/base/interval.h"
#include "core/base/matrix.h"

namespace plab {

/// The responses of a network's inner nodes, for a plot of what it is made of.
struct Anatomy {
    std::string caption;
    Matrix responses;          ///< Nodes × N
    std::vector<int> layers;   ///< Each node's layer, from 0
    std::vector<int> outputs;  ///< The one output that each node serves; empty if all serve all
    Interval range{0, 1};      ///< Of the responses worth showing
};

/// A network frozen at one moment of training. Immutable, so any thread may use it.
class Model {
public:
    virtual ~Model() = default;

    /// Raw outputs, M × N, for D × N inputs in the problem's units. Always finite.
    virtual Matrix predict(const Matrix& inputs) const = 0;
    /// The same to about six decimals, for what is only drawn or averaged.
    virtual Matrix predictQuickly(const Matrix& inputs) const { return predict(inputs); }
    virtual Anatomy anatomy(const Matrix& inputs) const = 0;
    virtual Index outputCount() const = 0;
    virtual Index parameterCount() const = 0;
    /// A few words on its size, such as "24 nodes".
    virtual std::string topology() const = 0;
};

using ModelPtr = std::shared_ptr<const Model>;

/// Calls `predictBlock` on a few hundred points at a time, so that memory does not grow with nodes × points.
template <class PredictBlock>
Matrix predictInBlocks(const Matrix& inputs, Index outputCount, const PredictBlock& predictBlock) {
    Matrix outputs(outputCount, inputs.cols());
    forEachBlock(inputs.cols(), [&](Index first, Index count) {
        outputs.middleCols(first, count) = predictBlock(inputs.middleCols(first, count));
    });
    return outputs;
}

}  // namespace plab
