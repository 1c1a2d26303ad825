#include <fmt/core.h>

#include <optional>

#include "core/base/text.h"
#include "core/kernels/dots.h"
#include "core/kernels/exponentials.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/least_squares.h"
#include "core/networks/rbf/gaussian_nodes.h"
#include "core/networks/rbf/rbf_options.h"

namespace plab {
namespace {

/// Unnormalised: 1 at a node's centre and exactly 0 far from it. N × K.
Matrix nodeResponses(const GaussianNodes& nodes, const Matrix& standardInputs) {
    Matrix responses = nodes.exponents(standardInputs);
    kernels::expInPlace(responses.data(), responses.size());
    return responses;
}

/// A weighted sum of Gaussian nodes with no bias, so its outputs fall to 0 away from the data.
class RbfModel final : public Model {
public:
    RbfModel(GaussianNodes nodes, Matrix weights, Standardiser standardiser)
        : nodes_(std::move(nodes)), weights_(std::move(weights)), standardiser_(std::move(standardiser)) {}

    Matrix predict(const Matrix& inputs) const override {
        return predictInBlocks(inputs, outputCount(), [&](const Matrix& block) -> Matrix {
            const Matrix responses = nodeResponses(nodes_, standardiser_.apply(block));
            Matrix outputs(outputCount(), block.cols());
            for (Index m = 0; m < outputCount(); ++m) {
                outputs.row(m) = (responses * weights_.row(m).transpose()).eval();
            }
            return outputs;
        });
    }
    Anatomy anatomy(const Matrix& inputs) const override {
        return {.caption = "responses of the Gaussian nodes",
                .responses = nodeResponses(nodes_, standardiser_.apply(inputs)).transpose(),
                .layers = std::vector<int>(weights_.cols(), 0)};
    }
    Index outputCount() const override { return weights_.rows(); }
    Index parameterCount() const override { return weights_.size() + 2 * nodes_.means.size(); }
    std::string topology() const override { return countText(weights_.cols(), "node"); }

private:
    GaussianNodes nodes_;
    Matrix weights_;  ///< M × K
    Standardiser standardiser_;
};

/// EM on the pooled inputs places the nodes; least squares gives the output weights.
class RbfTrainer final : public Trainer {
public:
    RbfTrainer(const RbfOptions& options, TrainingSetPtr data) : options_(options), data_(std::move(data)) {}

    std::int64_t stepsAt(int tick) const override { return options_.emIterations * tick / lastTick; }

    Snapshot advanceTo(std::int64_t steps, const Checkpoint& checkpoint) override {
        [[maybe_unused]] const FlushDenormals flush;
        if (!nodes_) {
            nodes_ = splitIntoNodes(data_->standardInputs, options_.nodes, checkpoint);
        }
        const Checkpoint withinStep = [&](double done) {
            checkpoint((static_cast<double>(iterations_) + done) / static_cast<double>(steps + 1));
        };
        for (; iterations_ < steps; ++iterations_) {
            nodes_ = emIteration(*nodes_, data_->standardInputs, withinStep);
        }
        return {.model = fitOutputWeights(withinStep),
                .status = iterations_ == options_.emIterations ? Status::Finished : Status::Training,
                .progress = fmt::format("EM iteration {} of {}", iterations_, options_.emIterations)};
    }

private:
    ModelPtr fitOutputWeights(const Checkpoint& checkpoint) const {
        GaussianNodes widened = *nodes_;
        widened.variances *= options_.widthFactor;
        const Index count = widened.shares.size();
        Matrix gram = Matrix::Zero(count, count);
        Matrix moments = Matrix::Zero(count, data_->outputCount());
        forEachBlock(data_->size(), [&](Index first, Index size) {
            checkpoint(static_cast<double>(first) / static_cast<double>(data_->size()));
            const Matrix responses = nodeResponses(widened, data_->standardInputs.middleCols(first, size));
            const Matrix targets = data_->targets(first, size).transpose();
            for (Index k = 0; k < count; ++k) {
                kernels::addDots(&responses(0, k), &responses(0, k), size, count - k, &gram(k, k));
            }
            for (Index m = 0; m < targets.cols(); ++m) {
                kernels::addDots(&targets(0, m), responses.data(), size, count, &moments(0, m));
            }
        });
        return std::make_shared<RbfModel>(std::move(widened), solveNormalEquations(gram, moments).transpose(),
                                          data_->standardiser);
    }

    RbfOptions options_;
    TrainingSetPtr data_;
    std::optional<GaussianNodes> nodes_;
    std::int64_t iterations_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> RbfOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return std::make_unique<RbfTrainer>(*this, std::move(data));
}

}  // namespace plab
