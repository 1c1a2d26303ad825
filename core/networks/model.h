#pragma once

#include <limits>
#include <memory>
#include <string>

#include "core/analysis/uncertainty.h"
#include "core/base/matrix.h"
#include "core/base/random.h"
#include "core/base/spare_threads.h"
#include "core/networks/inspectable.h"
#include "core/problem/training_set.h"

namespace plab {

/// A network frozen at one moment of training. It is immutable, so any thread may use it. It need only
/// predict.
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
    /// Whether it answers from another process, as `asking.h` describes. Each call then costs much, and may
    /// throw a ModelFailure.
    virtual bool isRemote() const { return false; }
    /// Returns the text of the ModelFailure that it has thrown, if it has. All its outputs are then void.
    virtual std::string failure() const { return {}; }
    virtual bool estimatesLikelihoods() const { return false; }
    /// If it does, this returns log p(x | C), classes × N.
    virtual Matrix logLikelihoods(const Matrix& /*inputs*/) const { return {}; }

    /// Whether its outputs are the mean of members whose spread stands for its doubt.
    virtual bool hasMembers() const { return false; }
    /// If they are, this returns the members' outputs at a block of inputs.
    virtual MemberOutputs memberOutputs(const Matrix& /*inputs*/) const { return {}; }
    /// Returns the same network with a posterior over its weights, or null if it was not fitted under a
    /// prior.
    virtual std::shared_ptr<const Model> withUncertainWeights(const TrainingSet& /*data*/, int /*members*/,
                                                              Seed /*seed*/) const {
        return nullptr;
    }

    /// Returns how many numbers it holds, which limits how many such models are kept.
    virtual Index parameterCount() const { return 0; }
    /// Returns a few words on its size, such as "24 nodes".
    virtual std::string topology() const { return {}; }
    /// The same for a newcomer.
    virtual std::string summary() const { return topology(); }
};

using ModelPtr = std::shared_ptr<const Model>;

/// Returns the insides of a model, which are empty if it shows none.
inline const Inspectable& insidesOf(const Model& model) {
    static const Inspectable nothing;
    const auto* own = dynamic_cast<const Inspectable*>(&model);
    return own != nullptr ? *own : nothing;
}

/// It says how to cut up a prediction.
struct Blocks {
    Index size = usualBlock;
    Index leastToShare = 16'384;  ///< From so many points, other cores help.
};

/// Returns how a wrapper should ask a model. A remote one must be asked from the thread that wants the
/// answer.
inline Blocks blocksFor(const Model& model) {
    if (model.isRemote()) {
        return {128 * usualBlock, std::numeric_limits<Index>::max()};
    }
    return model.consultsSamples() ? Blocks{8 * usualBlock, 0} : Blocks{};
}

/// Calls `predictBlock` on a few hundred points at a time, so that memory does not grow with nodes × points.
/// It may be called from several threads at once.
template <class PredictBlock>
Matrix predictInBlocks(const Matrix& inputs, const PredictBlock& predictBlock, Blocks blocks = {}) {
    if (inputs.cols() == 0) {
        // One point tells how many rows the empty answer has.
        const Matrix point = Matrix::Zero(inputs.rows(), 1);
        return Matrix(predictBlock(point)).leftCols(0);
    }
    if (inputs.cols() <= blocks.size) {
        return predictBlock(inputs);
    }
    Matrix outputs = predictBlock(inputs.leftCols(blocks.size));
    outputs.conservativeResize(Eigen::NoChange, inputs.cols());
    const auto predictRest = [&](Index first, Index count) {
        outputs.middleCols(blocks.size + first, count) =
            predictBlock(inputs.middleCols(blocks.size + first, count));
    };
    if (inputs.cols() >= blocks.leastToShare) {
        forEachBlockOnAllCores(inputs.cols() - blocks.size, blocks.size, predictRest);
    } else {
        forEachBlock(inputs.cols() - blocks.size, predictRest, blocks.size);
    }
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
