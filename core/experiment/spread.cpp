#include "core/experiment/spread.h"

#include "core/base/statistics.h"
#include "core/experiment/scene.h"

namespace plab {

Experiment decidingOutputs(Experiment experiment) {
    experiment.title.clear();
    for (ClassSpec& each : experiment.classes) {
        each = {"", each.prior, each.likelihood};
    }
    for (NetworkSpec& each : experiment.networks) {
        each = {"", each.options};
    }
    for (OutputSpec& each : experiment.outputs) {
        each.name.clear();
    }
    experiment.decision.rejectBelow = 0;
    experiment.decision.loss.clear();
    experiment.decision.testSamples = 0;
    experiment.draws.show = {};
    experiment.sweep = {};
    experiment.view = {};
    return experiment;
}

std::vector<double> keptGrid(const Problem& problem) {
    constexpr int outerSteps = 60;
    const Interval extent = problem.extent();
    std::vector<double> grid = plotGrid(problem, extent, 360);
    for (int i = 1; i <= outerSteps; ++i) {
        const double beyond = 0.003 * i + 2 * std::pow(static_cast<double>(i) / outerSteps, 3);
        grid.push_back(extent.at(-beyond));
        grid.push_back(extent.at(1 + beyond));
    }
    std::ranges::sort(grid);
    return grid;
}

SpreadBuilder::SpreadBuilder(const Experiment& experiment)
    : experiment_(decidingOutputs(experiment)),
      truth_(truthOf(experiment)),
      grid_(keptGrid(truth_->problem)),
      posteriors_(truth_->predictor()(toPoints(grid_))),
      networks_(experiment.networks.size()) {}

SpreadBuilder::Draw SpreadBuilder::train(std::size_t draw, const Checkpoint& checkpoint) const {
    Experiment redrawn = experiment_;
    redrawn.seed += static_cast<std::uint32_t>(draw);
    Draw result;
    const Scene scene = finishedScene(redrawn, false, checkpoint);
    for (const NetworkState& network : scene.networks) {
        const Predictor predictor = network.predictor();
        result.push_back({std::make_shared<const Matrix>(predictor(toPoints(grid_))),
                          predictor(truth_->quadrature.points.inputs),
                          network.frame->snapshot.status == Status::Diverged});
    }
    return result;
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

void SpreadBuilder::add(const Draw& draw) {
    ++count_;
    for (std::size_t i = 0; i < draw.size(); ++i) {
        networks_[i].draws.push_back(draw[i].onGrid);
        networks_[i].onGrid.add(*draw[i].onGrid, count_);
        networks_[i].onQuadrature.add(draw[i].onQuadrature, count_);
        networks_[i].diverged += draw[i].diverged ? 1 : 0;
    }
}

NetworkSpread SpreadBuilder::summarise(const Gathered& gathered) const {
    const WeightedPoints& points = truth_->quadrature.points;
    const auto overBulk = [&points](const Matrix& values) {
        return values.colwise().mean().dot(points.bulkWeights.matrix()) / points.bulkWeights.sum();
    };
    const Matrix& shape = gathered.onGrid.mean;
    NetworkSpread spread{gathered.draws, shape, shape, shape};
    spread.biasSquared = (gathered.onGrid.mean - posteriors_).cwiseAbs2();
    spread.variance = gathered.onGrid.squares / count_;
    spread.totalBiasSquared = overBulk((gathered.onQuadrature.mean - points.targets).cwiseAbs2());
    spread.totalVariance = overBulk(gathered.onQuadrature.squares / count_);
    spread.diverged = gathered.diverged;
    std::vector<double> values(gathered.draws.size());
    for (Index i = 0; i < shape.size(); ++i) {
        std::ranges::transform(gathered.draws, values.begin(),
                               [i](const CurvesPtr& curves) { return (*curves)(i); });
        const Quantiles quantiles = Quantiles::of(values);
        spread.low(i) = quantiles.low;
        spread.median(i) = quantiles.median;
        spread.high(i) = quantiles.high;
    }
    return spread;
}

SpreadPtr SpreadBuilder::summary() const {
    auto spread = std::make_shared<Spread>(Spread{experiment_, grid_, count_, {}});
    std::ranges::transform(networks_, std::back_inserter(spread->networks),
                           [this](const Gathered& gathered) { return summarise(gathered); });
    return spread;
}

}  // namespace plab
