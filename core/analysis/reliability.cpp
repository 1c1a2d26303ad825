#include "core/analysis/reliability.h"

#include <algorithm>
#include <numeric>

#include "core/analysis/calibrators/isotonic.h"
#include "core/base/order.h"

namespace plab {

namespace {

/// The lower ends of the bins but the first: halfway between the outputs where each further share of the
/// weight is reached.
std::vector<double> edgesOfEqualWeight(const Array& values, const Array& weights, int bins) {
    const std::vector<Index> order = increasingOrder(values);
    std::vector<double> edges;
    double below = 0;
    int filled = 0;
    for (std::size_t i = 0; i + 1 < order.size(); ++i) {
        below += weights[order[i]];
        const auto reached = static_cast<int>(below * bins + 1e-9);
        if (reached > filled && reached < bins && values[order[i + 1]] > values[order[i]]) {
            edges.push_back(std::max(std::midpoint(values[order[i]], values[order[i + 1]]),
                                     std::nextafter(values[order[i]], 2)));
            filled = reached;
        }
    }
    return edges;
}

}  // namespace

std::vector<ReliabilityBin> reliability(const Matrix& outputs, const WeightedPoints& points, Index output,
                                        Binning binning) {
    constexpr double rounding = 1e-12;  // 0.29 × 100 and 1 − 0.8 both fall just short of their edge
    const Array values = outputs.row(output).array().max(0).min(1);
    const bool isEven = binning.equalIn == EqualIn::Width;
    const std::vector<double> edges =
        isEven ? toList(Array::LinSpaced(binning.bins - 1, 1, binning.bins - 1) / binning.bins)
               : edgesOfEqualWeight(values, points.weights, binning.bins);
    std::vector<ReliabilityBin> bins;
    for (int i = 0; i <= std::ssize(edges); ++i) {
        bins.push_back({i, {i == 0 ? 0 : edges[i - 1], i == std::ssize(edges) ? 1 : edges[i]}});
    }
    for (Index n = 0; n < outputs.cols(); ++n) {
        const double value = values[n];
        ReliabilityBin& bin =
            bins[isEven ? std::min(static_cast<int>(value * binning.bins + rounding), binning.bins - 1)
                        : std::ranges::upper_bound(edges, value) - edges.begin()];
        bin.weight += points.weights[n];
        ++bin.count;
        bin.effectiveCount += points.weights[n] * points.weights[n];
        bin.output += points.weights[n] * value;
        bin.frequency += points.weights[n] * points.targets(output, n);
    }
    std::erase_if(bins, [](const ReliabilityBin& bin) { return bin.weight == 0; });
    for (ReliabilityBin& bin : bins) {
        bin.output /= bin.weight;
        bin.frequency /= bin.weight;
        bin.effectiveCount = bin.weight * bin.weight / bin.effectiveCount;
    }
    return bins;
}

std::vector<ReliabilityBin> topLabelReliability(const Matrix& outputs, const WeightedPoints& points,
                                                Binning binning) {
    Matrix largest(1, outputs.cols());
    WeightedPoints own{.weights = points.weights, .targets = Matrix(1, outputs.cols())};
    for (Index n = 0; n < outputs.cols(); ++n) {
        Index top = 0;
        largest(n) = outputs.col(n).maxCoeff(&top);
        own.targets(n) = points.targets(top, n);
    }
    return reliability(largest, own, 0, binning);
}

BrierSplit brierSplit(const Matrix& outputs, const WeightedPoints& points, Binning binning) {
    BrierSplit split;
    for (Index output = 0; output < outputs.rows(); ++output) {
        const double overall = points.targets.row(output).dot(points.weights.matrix());
        split.uncertainty += overall * (1 - overall);
        for (const ReliabilityBin& bin : reliability(outputs, points, output, binning)) {
            split.reliability += bin.weight * std::pow(bin.output - bin.frequency, 2);
            split.resolution += bin.weight * std::pow(bin.frequency - overall, 2);
        }
    }
    return split;
}

Interval wilsonInterval(double frequency, double count) {
    const double pull = 1.959964 * 1.959964 / count;
    const double half = std::sqrt(pull * std::max(0.0, frequency * (1 - frequency)) + pull * pull / 4);
    return {(frequency + pull / 2 - half) / (1 + pull), (frequency + pull / 2 + half) / (1 + pull)};
}

double meanGap(const std::vector<ReliabilityBin>& bins) {
    double total = 0;
    for (const ReliabilityBin& bin : bins) {
        total += bin.weight * std::abs(bin.output - bin.frequency);
    }
    return total;
}

double calibrationError(const Matrix& outputs, const WeightedPoints& points, Binning binning) {
    double total = 0;
    for (Index output = 0; output < outputs.rows(); ++output) {
        total += meanGap(reliability(outputs, points, output, binning));
    }
    return total / static_cast<double>(outputs.rows());
}

ExcessSplit splitOfExcess(const Matrix& outputs, const WeightedPoints& points) {
    ExcessSplit split;
    for (Index output = 0; output < outputs.rows(); ++output) {
        const Array own = outputs.row(output);
        const Array truth = points.targets.row(output);
        double explained = 0;
        for (const Isotonic::Level& level : risingLevels(own, truth, points.weights, 0)) {
            explained += level.weight * level.value * level.value;
        }
        const double grouping = std::max(0.0, (points.weights * truth.square()).sum() - explained);
        split.grouping += grouping;
        split.calibration += std::max(0.0, (points.weights * (own - truth).square()).sum() - grouping);
    }
    return split;
}

}  // namespace plab
