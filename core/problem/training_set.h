#pragma once

#include <cstdint>
#include <functional>

#include "core/base/matrix.h"

namespace plab {

/// Maps inputs to mean 0 and deviation 1, so that no network depends on their units.
struct Standardiser {
    Vector mean;
    Vector deviation;

    static Standardiser of(const Matrix& inputs);
    /// The same, but by the median and the quartiles for an input whose deviation a few samples decide.
    static Standardiser robustOf(const Matrix& inputs);
    Matrix apply(const Matrix& inputs) const;
};

struct TrainingSet {
    TrainingSet(Matrix patterns, std::vector<std::uint8_t> classOfPattern, Matrix targetsOfClass,
                bool mayHaveOutliers = false);

    Matrix inputs;                     ///< D × N, in the problem's units
    std::vector<std::uint8_t> labels;  ///< The class of each pattern
    Matrix targetCodes;                ///< The desired outputs for each class, outputs × classes
    bool hasHeavyTails;
    Standardiser standardiser;
    Matrix standardInputs;  ///< D × N
    Matrix softTargets;     ///< Outputs × N, if they take the place of the labels' codes
    /// Those under which its labels were drawn. They are the class frequencies, unless only some inputs were
    /// kept.
    Vector priors;
    /// For each pattern, the number of the sample that it is a copy of. It is empty if none is a copy.
    std::vector<Index> originals;

    Index size() const { return inputs.cols(); }
    Index inputCount() const { return inputs.rows(); }
    Index outputCount() const { return targetCodes.rows(); }
    double target(Index output, Index pattern) const {
        return softTargets.size() > 0 ? softTargets(output, pattern) : targetCodes(output, labels[pattern]);
    }
    /// The desired outputs of `count` patterns, outputs × count.
    Matrix targets(Index first, Index count) const;
    /// Some of its patterns, as a set of their own. There must be at least one, and the rows must not
    /// decrease.
    TrainingSet subset(const std::vector<Index>& rows) const;
    /// The same patterns, described by other inputs.
    TrainingSet withInputs(Matrix others) const;
    std::vector<Index> rowsOf(int label) const;
    /// Gives each sample a place from 0 to 1, and returns the rows whose place is wanted. The rows under any
    /// place are a fair part of the set. Copies of a sample share its place, so that no split has them on
    /// both sides.
    std::vector<Index> rowsByPlace(const std::function<bool(double place)>& isWanted) const;
    /// The proportion of the patterns that carry each label.
    const Vector& classFrequencies() const { return frequencies_; }

private:
    Index originalOf(Index row) const { return originals.empty() ? row : originals[row]; }

    Vector frequencies_;
};

}  // namespace plab
