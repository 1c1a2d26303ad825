#include "core/networks/mlp/initial_weights.h"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>

#include "core/base/progress.h"
#include "core/base/thinning.h"

namespace plab {
namespace {

/// The slope that gives each kind of node the sharpness of a sigmoid with slope 1.
double slopeUnit(Activation activation) {
    switch (activation) {
        case Activation::Tanh:
            return 0.5;
        case Activation::Relu:
            return 0.15;
        case Activation::Sigmoid:
            break;
    }
    return 1;
}

/// Evenly spaced patterns, projected on a direction and sorted.
std::vector<double> sortedProjections(const TrainingSet& data, const Vector& direction) {
    std::vector<double> along;
    for (const Index n : evenRows(data.size(), 512)) {
        along.push_back(direction.dot(data.standardInputs.col(n)));
    }
    boost::sort::pdqsort(along.begin(), along.end());
    return along;
}

/// The idea of Nguyen and Widrow (1990): each node starts with its transition in a part of the input
/// range of its own. Half of them cover that range evenly. The other half follow the quantiles of the
/// data and are steeper where it is denser, which resolves narrow components and far-apart clusters.
void spreadFirstLayer(Vector& weights, const MlpLayer& layer, const MlpOptions& options,
                      const TrainingSet& data, RandomStream& random) {
    auto w = layer.in(weights);
    std::vector<double> along;
    // L-BFGS undoes weights that cost more under its prior than any fit can gain, and leaves their nodes
    // saturated.
    const double decay =
        options.weightDecay + options.weightPrior.value_or(0) / static_cast<double>(data.size());
    const double steepest =
        options.optimizer == Optimizer::Lbfgs && decay > 0
            ? std::sqrt(2 / (decay * static_cast<double>(layer.nodes))) / slopeUnit(options.activation)
            : std::numeric_limits<double>::infinity();
    for (Index node = 0; node < layer.nodes; ++node) {
        Vector direction = Vector::Ones(layer.inputs);
        if (layer.inputs > 1) {
            direction = Vector::NullaryExpr(layer.inputs, [&] { return random.between(-1, 1); }).normalized();
        }
        if (layer.inputs > 1 || along.empty()) {
            CancelScope::stopIfCancelled();
            along = sortedProjections(data, direction);
        }
        const auto quantileAt = [&](double proportion) {
            return along[std::lround(std::clamp(proportion, 0.0, 1.0) *
                                     static_cast<double>(along.size() - 1))];
        };
        const double proportion =
            (static_cast<double>(node) + random.between(0.25, 0.75)) / static_cast<double>(layer.nodes);
        double centre = Interval{quantileAt(0.01), quantileAt(0.99)}.at(proportion);
        double slope = options.initialSlope * random.between(0.8, 1.2);
        if (node % 2 == 1) {
            centre = quantileAt(proportion);
            // The tenth of the data around the centre spans a quarter of a deviation if they are Gaussian.
            const double span =
                2 * std::min(quantileAt(proportion + 0.05) - centre, centre - quantileAt(proportion - 0.05));
            // Equal values, as in a table of counts, have no detail to resolve.
            const double denser = std::clamp(span > 0 ? 0.25 / span : 1, 1.0,
                                             options.activation == Activation::Relu ? 1.0 : 1000.0);
            slope = std::max(slope, std::min(slope * denser, steepest));
        }
        slope *= slopeUnit(options.activation) * (random.unit() < 0.5 ? -1 : 1);
        w.row(node).head(layer.inputs) = slope * direction.transpose();
        w(node, layer.inputs) = -slope * centre;
    }
}

}  // namespace

Vector initialWeights(const MlpShape& shape, const MlpOptions& options, const TrainingSet& data, Seed seed) {
    RandomStream random(seed, Purpose::InitialWeights);
    const bool spread = options.initialWeights == InitialWeights::SpreadOfDraws;
    Vector weights(shape.weightCount);
    for (const MlpLayer& layer : shape.layers) {
        // Inner layers need Glorot's range to pass a signal on, and sigmoids four times that.
        const bool inner = spread && &layer != &shape.layers.back();
        const double glorot = std::sqrt(6.0 / static_cast<double>(layer.inputs + layer.nodes));
        const double range = inner ? glorot * (shape.activation == Activation::Sigmoid ? 4 : 1) : 0.1;
        auto w = layer.in(weights);
        for (Index i = 0; i < layer.weightCount(); ++i) {
            weights[layer.offset + i] = random.between(-range, range);
        }
        if (inner) {
            const double typicalInput = shape.activation == Activation::Sigmoid ? 0.5 : 0;
            w.col(layer.inputs) = -typicalInput * w.leftCols(layer.inputs).rowwise().sum();
        }
    }
    if (spread && shape.layers.size() > 1) {
        spreadFirstLayer(weights, shape.layers.front(), options, data, random);
    }
    return weights;
}

}  // namespace plab
