#pragma once

#include <cstdint>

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

    Index size() const { return inputs.cols(); }
    Index inputCount() const { return inputs.rows(); }
    Index outputCount() const { return targetCodes.rows(); }
    double target(Index output, Index pattern) const {
        return softTargets.size() > 0 ? softTargets(output, pattern) : targetCodes(output, labels[pattern]);
    }
    /// The desired outputs of `count` patterns, outputs × count.
    Matrix targets(Index first, Index count) const;
    /// Some of its patterns, as a set of their own. There must be at least one.
    TrainingSet subset(const std::vector<Index>& rows) const;
    /// The same patterns, described by other inputs.
    TrainingSet withInputs(Matrix others) const;
    std::vector<Index> rowsOf(int label) const;
    /// The proportion of the patterns that carry each label.
    const Vector& classFrequencies() const { return frequencies_; }

private:
    Vector frequencies_;
};

}  // namespace plab
