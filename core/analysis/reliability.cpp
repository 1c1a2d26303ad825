#include "core/analysis/reliability.h"

namespace plab {

std::vector<ReliabilityBin> reliability(const Matrix& outputs, const WeightedPoints& points, Index output) {
    std::vector<ReliabilityBin> bins(reliabilityBins);
    for (Index n = 0; n < outputs.cols(); ++n) {
        const double value = std::clamp(outputs(output, n), 0.0, 1.0);
        const int index = std::min(static_cast<int>(value * reliabilityBins), reliabilityBins - 1);
        ReliabilityBin& bin = bins[index];
        bin.index = index;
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

Interval wilsonInterval(double frequency, double count) {
    const double pull = 1.959964 * 1.959964 / count;
    const double half = std::sqrt(pull * std::max(0.0, frequency * (1 - frequency)) + pull * pull / 4);
    return {(frequency + pull / 2 - half) / (1 + pull), (frequency + pull / 2 + half) / (1 + pull)};
}

double calibrationError(const Matrix& outputs, const WeightedPoints& points) {
    double total = 0;
    for (Index output = 0; output < outputs.rows(); ++output) {
        for (const ReliabilityBin& bin : reliability(outputs, points, output)) {
            total += bin.weight * std::abs(bin.output - bin.frequency);
        }
    }
    return total / static_cast<double>(outputs.rows());
}

}  // namespace plab
