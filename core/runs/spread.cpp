#include "core/runs/spread.h"

#include "core/base/statistics.h"
#include "core/experiment/input_space.h"
#include "core/runs/repeats.h"
#include "core/runs/scene.h"

namespace plab {

SpreadBuilder::SpreadBuilder(const Experiment& experiment, const PlaneChoice& plane)
    : experiment_(experiment),
      spec_(experiment, plane),
      truth_(truthOf(experiment)),
      grid_(InputSpace(experiment, plane).keptGrid()),
      gridInputs_(InputSpace(experiment, plane).inputsAt(grid_)),
      networks_(experiment.networks.size()) {}

std::vector<SpreadBuilder::Draw> SpreadBuilder::train(std::size_t first, std::size_t count,
                                                      const Checkpoint& checkpoint) const {
    std::vector<Draw> draws;
    for (const Scene& scene :
         repeatedScenes(experiment_, truth_, namesOf(experiment_.networks), first, count, checkpoint)) {
        Draw& draw = draws.emplace_back();
        for (const NetworkState& network : scene.networks) {
            const Predictor predictor = network.predictor();
            draw.push_back({std::make_shared<const Matrix>(predictor(gridInputs_)),
                            predictor(truth_->quadrature.points.inputs),
                            network.frame->snapshot.status == Status::Diverged});
        }
    }
    return draws;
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

NetworkSpread SpreadBuilder::summarise(std::size_t network) const {
    const Gathered& gathered = networks_[network];
    const std::optional<int> input = onlyInputOf(spec_.outputs.networks[network]);
    const WeightedPoints& points = truth_->quadrature.points;
    const auto overBulk = [&points](const Matrix& values) {
        return values.colwise().mean().dot(points.bulkWeights.matrix()) / points.bulkWeights.sum();
    };
    const Matrix& shape = gathered.onGrid.mean;
    NetworkSpread spread{gathered.draws, shape, shape, shape};
    if (truth_->problem) {
        spread.biasSquared = (gathered.onGrid.mean - truth_->predictor(input)(gridInputs_)).cwiseAbs2();
        spread.totalBiasSquared = overBulk((gathered.onQuadrature.mean - truth_->targets(input)).cwiseAbs2());
    }
    spread.variance = gathered.onGrid.squares / count_;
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
    auto spread = std::make_shared<Spread>(Spread{spec_, grid_, count_, {}});
    for (std::size_t i = 0; i < networks_.size(); ++i) {
        spread->networks.push_back(summarise(i));
    }
    return spread;
}

}  // namespace plab
