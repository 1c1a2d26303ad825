#include <fmt/format.h>

#include <limits>
#include <numeric>

#include "core/networks/gmdh/gmdh_model.h"
#include "core/networks/gmdh/gmdh_options.h"
#include "core/networks/gmdh/layer_fit.h"

namespace plab {
namespace {

/// One output's network while it grows.
struct Growth {
    PolynomialNetwork network;
    double targetVariance = 0;
    std::vector<Index> inputs;     ///< Those that it may use
    std::vector<Index> survivors;  ///< The newest layer's signals, best first
    double predictedError = std::numeric_limits<double>::infinity();
    bool stopped = false;
};

/// Every pair is tried, so of very many inputs only those most correlated with the target are offered.
std::vector<Index> offeredInputs(const TrainingSet& data, Index output) {
    constexpr Index most = 24;
    std::vector<Index> inputs(data.inputCount());
    std::iota(inputs.begin(), inputs.end(), 0);
    if (data.inputCount() > most) {
        const Vector moments = data.standardInputs * Vector::NullaryExpr(data.size(), [&](Index n) {
                                                         return data.target(output, n);
                                                     }).eval();
        std::ranges::stable_sort(inputs, std::greater(),
                                 [&moments](Index d) { return std::abs(moments[d]); });
        inputs.resize(most);
    }
    return inputs;
}

std::int64_t layersAt(int most, int tick) {
    return (most * tick + lastTick - 1) / lastTick;
}

/// Grows layers of cubic nodes while Barron's predicted squared error falls:
///   training error + penalty × 2K/N × s²
/// with K coefficients, N samples and s² half the target's variance.
class GmdhTrainer final : public Trainer {
public:
    GmdhTrainer(const GmdhOptions& options, TrainingSetPtr data) : options_(options), data_(std::move(data)) {
        const Vector frequencies = data_->classFrequencies();
        means_ = data_->targetCodes * frequencies;
        Vector variances = (data_->targetCodes.colwise() - means_).cwiseAbs2() * frequencies;
        if (const Matrix& soft = data_->softTargets; soft.size() > 0) {
            means_ = soft.rowwise().mean();
            variances = (soft.colwise() - means_).cwiseAbs2().rowwise().mean();
        }
        for (const double variance : variances) {
            outputs_.push_back({.network = {data_->inputCount(), {}},
                                .targetVariance = variance,
                                .inputs = offeredInputs(*data_, std::ssize(outputs_))});
        }
    }

    std::int64_t stepsAt(int tick) const override { return layersAt(options_.maxLayers, tick); }

    Snapshot advanceTo(std::int64_t steps, const ProgressCallback& onProgress) override {
        for (; layers_ < steps && !hasStopped(); ++layers_) {
            const auto count = static_cast<double>(outputs_.size());
            for (Index m = 0; m < std::ssize(outputs_); ++m) {
                grow(m, [&](double done) {
                    onProgress((layers_ + (m + done) / count) / static_cast<double>(steps));
                });
            }
        }
        std::vector<PolynomialNetwork> best;
        for (Index m = 0; m < std::ssize(outputs_); ++m) {
            best.push_back(bestNetwork(m));
        }
        const bool finished = hasStopped() || layers_ == options_.maxLayers;
        return {.model = std::make_shared<GmdhModel>(std::move(best), data_->standardiser),
                .status = finished ? Status::Finished : Status::Training,
                .progress = finished ? "fully grown" : fmt::format("layer {}", layers_),
                .counter = {"layer", std::bind_front(layersAt, options_.maxLayers)}};
    }

private:
    bool hasStopped() const { return std::ranges::all_of(outputs_, &Growth::stopped); }

    void grow(Index output, const ProgressCallback& onProgress) {
        Growth& growth = outputs_[output];
        if (growth.stopped) {
            return;
        }
        const Index inputCount = data_->inputCount();
        std::vector<Index> offered = growth.inputs;
        const Index tried = layers_ == 0 ? 0 : std::ssize(offered);
        offered.insert(offered.end(), growth.survivors.begin(), growth.survivors.end());
        std::vector<FittedNode> fitted =
            fitCubics(growth.network, offered, tried, *data_, output, onProgress);

        const double price = options_.penalty * growth.targetVariance / static_cast<double>(data_->size());
        const auto predictedError = [&](const FittedNode& fit) {
            return fit.trainingError + price * static_cast<double>(growth.network.coefficientCount(fit.node));
        };
        std::ranges::stable_sort(fitted, {}, predictedError);
        // A gain within rounding error is no gain.
        if (predictedError(fitted.front()) > growth.predictedError - 1e-9) {
            growth.stopped = true;
            return;
        }
        growth.predictedError = predictedError(fitted.front());
        growth.survivors.clear();
        fitted.resize(std::min<std::size_t>(fitted.size(), options_.survivors));
        for (FittedNode& fit : fitted) {
            fit.node.layer = layers_;
            growth.survivors.push_back(inputCount + std::ssize(growth.network.nodes));
            growth.network.nodes.push_back(std::move(fit.node));
        }
    }

    /// Before the first layer, the best estimate is the target's mean.
    PolynomialNetwork bestNetwork(Index output) const {
        const Growth& growth = outputs_[output];
        if (growth.survivors.empty()) {
            return {data_->inputCount(),
                    {{.coefficients = means_[output] * Vector::Unit(4, 0), .layer = -1}}};
        }
        return growth.network.prunedTo(growth.survivors.front() - data_->inputCount());
    }

    GmdhOptions options_;
    TrainingSetPtr data_;
    Vector means_;
    std::vector<Growth> outputs_;
    int layers_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> GmdhOptions::makeTrainer(TrainingSetPtr data, Seed /*seed*/) const {
    return std::make_unique<GmdhTrainer>(*this, std::move(data));
}

}  // namespace plab
