#include "core/runs/spread.h"

#include "core/base/statistics.h"
#include "core/experiment/source/source.h"
#include "core/runs/held_out.h"

#include <numeric>

namespace plab {

namespace {

constexpr std::size_t mostBoundaries = 30;
constexpr Index mostKeptForBoundary = 1'000'000;  // Parameters of one draw

/// The draws keep nearly the same order from one point of the grid to the next, which makes insertion quick.
void addQuantiles(NetworkSpread& spread) {
    const std::size_t count = spread.draws.size();
    std::vector<const double*> curves;
    std::vector<double> values(count);
    std::ranges::transform(spread.draws, std::back_inserter(curves),
                           [](const CurvesPtr& draw) { return draw->data(); });
    for (Index output = 0; output < spread.median.rows(); ++output) {
        for (Index at = output; at < spread.median.size(); at += spread.median.rows()) {
            for (std::size_t i = 0; i < count; ++i) {
                const double* const curve = curves[i];
                std::size_t place = i;
                for (; place > 0 && values[place - 1] > curve[at]; --place) {
                    values[place] = values[place - 1];
                    curves[place] = curves[place - 1];
                }
                values[place] = curve[at];
                curves[place] = curve;
            }
            const Quantiles quantiles = Quantiles::ofSorted(values);
            spread.low(at) = quantiles.low;
            spread.median(at) = quantiles.median;
            spread.high(at) = quantiles.high;
        }
    }
}

}  // namespace

SpreadBuilder::SpreadBuilder(const Experiment& experiment, const PlaneChoice& plane, TruthPtr truth,
                             DrawScores scores)
    : spec_(experiment, plane),
      truth_(std::move(truth)),
      scores_(scores),
      networks_(experiment.networks.size()) {
    const InputSpace space = inputSpace(experiment, plane);
    grid_ = space.keptGrid();
    gridInputs_ = space.inputsAt(grid_);
}

SpreadBuilder::Outputs SpreadBuilder::outputsOf(int index, const DrawnNetwork& network,
                                                const Experiment& own) const {
    Outputs outputs;
    if (network.snapshot.hasOutputs()) {
        unlessModelFails([&] { outputs = askForOutputs(index, network, own); });
    }
    return outputs;
}

SpreadBuilder::Outputs SpreadBuilder::askForOutputs(int index, const DrawnNetwork& network,
                                                    const Experiment& own) const {
    const ModelPtr& model = network.snapshot.model;
    const Correction correction =
        Corrector(own, index)
            .correctionFor(
                [&model](const Matrix& inputs) { return model->predict(inputs); },
                network.snapshot.priors.size() > 0 ? network.snapshot.priors : network.trainingFrequencies);
    const Predictor quick = [model, correction](const Matrix& inputs) {
        return correction.apply(model->predictQuickly(inputs));
    };
    CurvesPtr onGrid = std::make_shared<const Matrix>(quick(gridInputs_));
    Matrix onQuadrature =
        scores_ == DrawScores::Include ? correction.apply(model->predict(truth_->points().inputs)) : Matrix();
    return {std::move(onGrid), std::move(onQuadrature), network.snapshot.status == Status::Diverged,
            model->parameterCount() <= mostKeptForBoundary ? quick : Predictor()};
}

void SpreadBuilder::Moments::add(const Matrix& values, int count) {
    if (count == 1) {
        mean = values;
        squares = Matrix::Zero(values.rows(), values.cols());
        return;
    }
    const Matrix step = values - mean;
    mean += step / count;
    squares += step.cwiseProduct(values - mean);
}

void SpreadBuilder::add(const std::vector<Outputs>& draw) {
    ++count_;
    for (std::size_t i = 0; i < draw.size(); ++i) {
        if (!draw[i].onGrid) {
            continue;
        }
        NetworkSpread& spread = networks_[i].spread;
        spread.draws.push_back(draw[i].onGrid);
        spread.diverged += draw[i].diverged ? 1 : 0;
        if (gridInputs_.rows() > 1 && draw[i].quick && spread.firstDraws.size() < mostBoundaries) {
            spread.firstDraws.push_back(draw[i].quick);
        }
        const auto usable = static_cast<int>(spread.draws.size());
        networks_[i].onGrid.add(*draw[i].onGrid, usable);
        networks_[i].onQuadrature.add(draw[i].onQuadrature, usable);
    }
}

NetworkSpread SpreadBuilder::summarise(std::size_t network) const {
    const Gathered& gathered = networks_[network];
    const auto count = static_cast<int>(gathered.spread.draws.size());
    if (count < std::min(2, count_)) {
        return {};
    }
    const std::optional<int> input = onlyInputOf(spec_.outputs.networks[network]);
    const WeightedPoints& points = truth_->points();
    const auto overBulk = [&points](const Matrix& values) {
        return values.colwise().mean().dot(points.bulkWeights.matrix()) / points.bulkWeights.sum();
    };
    NetworkSpread spread = gathered.spread;
    spread.low = spread.median = spread.high = gathered.onGrid.mean;
    addQuantiles(spread);
    // The draws' mean is itself uncertain. That part of its distance from the truth is variance, and not
    // bias.
    const Matrix scatter = gathered.onGrid.squares / count;
    const double correction = count / std::max(1.0, count - 1.0);
    spread.variance = correction * scatter;
    if (truth_->problem) {
        const Matrix errorOfMean = (gathered.onGrid.mean - truth_->predictor(input)(gridInputs_)).cwiseAbs2();
        spread.biasSquared = errorOfMean.binaryExpr(
            scatter, [count](double error, double own) { return biasSquaredOf(error, own, count); });
        spread.variance = errorOfMean + scatter - spread.biasSquared;
    }
    if (scores_ == DrawScores::Include) {
        const double totalScatter = overBulk(gathered.onQuadrature.squares / count);
        spread.totalVariance = correction * totalScatter;
        if (truth_->problem) {
            const double errorOfMean =
                overBulk((gathered.onQuadrature.mean - truth_->targets(input)).cwiseAbs2());
            spread.totalBiasSquared = biasSquaredOf(errorOfMean, totalScatter, count);
            spread.totalVariance = errorOfMean + totalScatter - *spread.totalBiasSquared;
        }
    }
    return spread;
}

SpreadPtr SpreadBuilder::summary() const {
    auto spread = std::make_shared<SpreadOfDraws>(SpreadOfDraws{spec_, grid_, count_, {}});
    for (std::size_t i = 0; i < networks_.size(); ++i) {
        spread->networks.push_back(summarise(i));
    }
    return spread;
}

}  // namespace plab
