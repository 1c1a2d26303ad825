#pragma once

#include <memory>
#include <string>

#include "core/base/matrix.h"
#include "core/networks/anatomy.h"
#include "core/networks/parameters.h"
#include "core/problem/training_set.h"

namespace plab {

/// A network frozen at one moment of training. Immutable, so any thread may use it.
class Model {
public:
    virtual ~Model() = default;

    /// Raw outputs, M × N, for D × N inputs in the problem's units. Finite, but for a model from a file,
    /// which has NaN wherever it has no answer.
    virtual Matrix predict(const Matrix& inputs) const = 0;
    /// The same to about six decimals, for what is only drawn or averaged.
    virtual Matrix predictQuickly(const Matrix& inputs) const { return predict(inputs); }
    /// Whether a prediction takes longer with more training samples.
    virtual bool consultsSamples() const { return false; }
    virtual bool estimatesLikelihoods() const { return false; }
    /// If it does: log p(x | C), classes × N.
    virtual Matrix logLikelihoods(const Matrix& /*inputs*/) const { return {}; }

    virtual Anatomy anatomy(const Matrix& inputs) const = 0;
    virtual std::vector<Link> links() const = 0;
    virtual Makeup makeup(const Matrix& inputs, int output) const = 0;
    virtual Parameters parameters() const = 0;

    virtual Index outputCount() const = 0;
    virtual Index parameterCount() const = 0;
    /// A few words on its size, such as "24 nodes".
    virtual std::string topology() const = 0;
    /// The same for a newcomer.
    virtual std::string summary() const { return topology(); }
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

/// The parameters of a model that sees (x − mean) ÷ scale, followed by its own.
inline Parameters withScaling(const Standardiser& standardiser, const Parameters& own) {
    Parameters all{{"input_mean", toList(standardiser.mean)},
                   {"input_scale", toList(standardiser.deviation)}};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

}  // namespace plab
