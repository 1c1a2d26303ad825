#include <fmt/format.h>
#include <Eigen/Eigenvalues>
#include <optional>

#include "core/kernels/dots.h"
#include "core/networks/class_moments.h"
#include "core/networks/flush_denormals.h"
#include "core/networks/large_matrices.h"
#include "core/networks/least_squares.h"
#include "core/networks/rbf/rbf_model.h"
#include "core/networks/rbf/rbf_options.h"

namespace plab {
namespace {

/// Σ^(−½) for the covariance Σ that the classes have within themselves, which makes each cloud round and
/// leaves the distances between them. A direction with almost no spread is mostly rounding, and is stretched
/// only so far.
Matrix whiteningOf(const TrainingSet& data, const ProgressCallback& onProgress) {
    constexpr double leastVariance = 0.01;
    Matrix pooled = ClassMoments(data, onProgress).pooled;
    if (pooled.rows() > mostForEigenvectors) {  // The same but for a rotation
        pooled.diagonal().array() += leastVariance;
        return inverseFactor(std::move(pooled));
    }
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(pooled);
    const Vector stretches = (solver.eigenvalues().array().max(0) + leastVariance).rsqrt();
    return solver.eigenvectors() * stretches.asDiagonal() * solver.eigenvectors().transpose();
}

std::int64_t emIterationsAt(int total, int tick) {
    return total * tick / lastTick;
}

/// EM on the pooled inputs places the nodes; least squares gives the output weights.
class RbfTrainer final : public Trainer {
public:
    RbfTrainer(const RbfOptions& options, TrainingSetPtr data) : options_(options), data_(std::move(data)) {}

    std::int64_t stepsAt(int tick) const override { return emIterationsAt(options_.emIterations, tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        [[maybe_unused]] const FlushDenormals flush;
        if (!nodes_) {
            if (options_.whiten && data_->inputCount() > 1) {
                whitening_ = whiteningOf(*data_, onProgress);
                whitened_ = productInPieces(whitening_, data_->standardInputs);
            }
            nodes_ = splitIntoNodes(points(), options_.nodes, onProgress);
        }
        const ProgressCallback withinStep = [&](double done) {
            onProgress((static_cast<double>(iterations_) + done) / static_cast<double>(steps + 1));
        };
        for (; iterations_ < steps; ++iterations_) {
            nodes_ = emIteration(*nodes_, points(), withinStep);
        }
        return {.model = fitOutputWeights(withinStep),
                .status = iterations_ == options_.emIterations ? Status::Finished : Status::Training,
                .progress = fmt::format("EM iteration {} of {}", iterations_, options_.emIterations),
                .counter = {"EM iteration", std::bind_front(emIterationsAt, options_.emIterations)}};
    }

private:
    const Matrix& points() const { return whitened_.size() > 0 ? whitened_ : data_->standardInputs; }

    ModelPtr fitOutputWeights(const ProgressCallback& onProgress) const {
        GaussianNodes widened = withTailNodes(*nodes_, points(), options_.tailNodes, onProgress);
        widened.variances *= options_.widthFactor;
        const Index count = widened.proportions.size() + static_cast<Index>(options_.bias);
        Matrix gram = Matrix::Zero(count, count);
        Matrix moments = Matrix::Zero(count, data_->outputCount());
        forEachBlock(data_->size(), [&](Index first, Index size) {
            onProgress(static_cast<double>(first) / static_cast<double>(data_->size()));
            const Matrix responses = nodeResponses(widened, points().middleCols(first, size), options_.bias);
            const Matrix targets = data_->targets(first, size).transpose();
            for (Index k = 0; k < count; ++k) {
                kernels::addDots(&responses(0, k), &responses(0, k), size, count - k, &gram(k, k));
            }
            for (Index m = 0; m < targets.cols(); ++m) {
                kernels::addDots(&targets(0, m), responses.data(), size, count, &moments(0, m));
            }
        });
        return std::make_shared<RbfModel>(std::move(widened), solveNormalEquations(gram, moments).transpose(),
                                          data_->standardiser, whitening_);
    }

    RbfOptions options_;
    TrainingSetPtr data_;
    Matrix whitening_;  ///< These two are empty unless the inputs are whitened
    Matrix whitened_;
    std::optional<GaussianNodes> nodes_;
    std::int64_t iterations_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> RbfOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return std::make_unique<RbfTrainer>(*this, std::move(data));
}

}  // namespace plab
