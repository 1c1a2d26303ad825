#include "core/problem/training_set.h"

#include <algorithm>
#include <numbers>

#include "core/base/machine.h"
#include "core/base/progress.h"
#include "core/base/statistics.h"
#include "core/kernels/scaling.h"

namespace plab {

namespace {

/// Eigen is slow over columns of one or two values, so those inputs are taken a row at a time.
bool isThin(const Matrix& inputs) {
    return inputs.rows() <= 2;
}

}  // namespace

Standardiser Standardiser::of(const Matrix& inputs) {
    CancelScope::stopIfCancelled();
    Vector centre(inputs.rows());
    Array spread(inputs.rows());
    if (isThin(inputs)) {
        for (Index d = 0; d < inputs.rows(); ++d) {
            const Array values = inputs.row(d);
            centre[d] = values.mean();
            spread[d] = std::sqrt((values - centre[d]).square().mean());
        }
    } else {
        // A point at a time, as they lie in memory.
        const auto count = static_cast<double>(inputs.cols());
        centre.setZero();
        spread.setZero();
        for (const auto point : inputs.colwise()) {
            centre += point;
        }
        centre /= count;
        for (const auto point : inputs.colwise()) {
            spread += (point - centre).array().square();
        }
        spread = (spread / count).sqrt();
    }
    for (Index d = 0; d < spread.size(); ++d) {
        if (spread[d] < 1e-140) {  // The squares of tiny values underflow
            spread[d] = (inputs.row(d).array() - centre[d]).matrix().stableNorm() / std::sqrt(inputs.cols());
        }
    }
    return {centre, (spread > 0).select(spread, 1)};
}

Standardiser Standardiser::robustOf(const Matrix& inputs) {
    constexpr double quartilesOfGaussian = 1.349;  // Deviations apart
    Standardiser scaling = of(inputs);
    for (Index d = 0; d < inputs.rows(); ++d) {
        std::vector<double> sorted = toList(inputs.row(d));
        std::ranges::sort(sorted);
        const double deviation =
            (quantileOfSorted(sorted, 0.75) - quantileOfSorted(sorted, 0.25)) / quartilesOfGaussian;
        if (deviation > 0 && scaling.deviation[d] > 2 * deviation) {
            scaling.mean[d] = quantileOfSorted(sorted, 0.5);
            scaling.deviation[d] = deviation;
        }
    }
    return scaling;
}

Matrix Standardiser::apply(const Matrix& inputs) const {
    // Saturating far beyond any data keeps every later product finite.
    constexpr double farthest = 1e100;
    if (inputs.rows() == 1) {
        return ((inputs.array() - mean[0]) / deviation[0]).min(farthest).max(-farthest);
    }
    CancelScope::stopIfCancelled();
    Matrix standard(inputs.rows(), inputs.cols());
    preferLargePages(standard.data(), sizeof(double) * standard.size());
    kernels::scalePoints({mean.data(), deviation.data(), static_cast<std::size_t>(inputs.rows()), farthest},
                         inputs.data(), inputs.cols(), standard.data());
    return standard;
}

TrainingSet::TrainingSet(Matrix patterns, std::vector<std::uint8_t> classOfPattern, Matrix targetsOfClass,
                         bool mayHaveOutliers)
    : inputs(std::move(patterns)),
      labels(std::move(classOfPattern)),
      targetCodes(std::move(targetsOfClass)),
      hasHeavyTails(mayHaveOutliers),
      standardiser(hasHeavyTails ? Standardiser::robustOf(inputs) : Standardiser::of(inputs)),
      standardInputs(standardiser.apply(inputs)),
      frequencies_(Vector::Zero(targetCodes.cols())) {
    for (auto run = labels.begin(); run != labels.end();) {  // Labels mostly come in long runs
        const auto end = std::find_if(run, labels.end(), [run](std::uint8_t label) { return label != *run; });
        frequencies_[*run] += static_cast<double>(end - run);
        run = end;
    }
    frequencies_ /= static_cast<double>(size());
    priors = frequencies_;
}

Matrix TrainingSet::targets(Index first, Index count) const {
    if (softTargets.size() > 0) {
        return softTargets.middleCols(first, count);
    }
    Matrix desired(outputCount(), count);
    for (Index m = 0; m < outputCount(); ++m) {
        for (Index n = 0; n < count; ++n) {
            desired(m, n) = targetCodes(m, labels[first + n]);
        }
    }
    return desired;
}

TrainingSet TrainingSet::subset(const std::vector<Index>& rows) const {
    CancelScope::stopIfCancelled();
    std::vector<std::uint8_t> own;
    std::ranges::transform(rows, std::back_inserter(own), [this](Index row) { return labels[row]; });
    Matrix chosen(inputCount(), std::ssize(rows));
    for (Index n = 0; n < chosen.cols(); ++n) {
        chosen.col(n) = inputs.col(rows[n]);
    }
    TrainingSet some(std::move(chosen), std::move(own), targetCodes, hasHeavyTails);
    if (softTargets.size() > 0) {
        some.softTargets = softTargets(Eigen::indexing::all, rows);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i == 0) {
            some.originals.push_back(0);
        } else if (originalOf(rows[i]) == originalOf(rows[i - 1])) {
            some.originals.push_back(some.originals.back());
        } else {
            some.originals.push_back(some.originals.back() + 1);
        }
    }
    if (some.originals.back() + 1 == some.size()) {
        some.originals = std::vector<Index>();
    }
    return some;
}

TrainingSet TrainingSet::withInputs(Matrix others) const {
    TrainingSet same(std::move(others), labels, targetCodes, hasHeavyTails);
    same.softTargets = softTargets;
    same.originals = originals;
    return same;
}

std::vector<Index> TrainingSet::rowsByPlace(const std::function<bool(double place)>& isWanted) const {
    std::vector<Index> rows;
    for (Index row = 0; row < size(); ++row) {
        // The multiples of the golden ratio spread evenly, however many of them are taken.
        const double turns = static_cast<double>(originalOf(row)) * (std::numbers::phi - 1);
        if (isWanted(turns - std::floor(turns))) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<Index> TrainingSet::rowsOf(int label) const {
    std::vector<Index> rows;
    for (Index row = 0; row < size(); ++row) {
        if (labels[row] == label) {
            rows.push_back(row);
        }
    }
    return rows;
}

}  // namespace plab
