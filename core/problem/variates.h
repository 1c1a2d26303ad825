#pragma once

#include "core/base/matrix.h"
#include "core/base/random.h"

#include <cstdint>
#include <span>
#include <vector>

namespace plab {

// The random numbers behind a training, which no edit of the likelihoods changes.

/// Returns a quantile of the standard Gaussian, for 0 < probability < 1.
double standardQuantile(double probability);

/// Those of the samples of one class.
struct Variates {
    /// Takes the numbers of the next `count` samples from the stream.
    Variates(RandomStream& stream, Index inputs, Index count);

    Array picks;               ///< Choose the component
    Eigen::ArrayXXd uniforms;  ///< N × D: the quantile that each input is
    Eigen::ArrayXXd deviates;  ///< N × D: that quantile of the standard Gaussian
};

/// The samples that one component is to fill in, from their variates.
struct SampleSlots {
    const Variates& variates;
    std::span<const int> samples;
    Matrix::ColsBlockXpr points;  ///< D × N
    Index firstInput = 0;         ///< Of those that are the component's
};

/// The patterns of a training set without end, shuffled anew for each pass.
class PatternOrder {
public:
    PatternOrder(Index size, Seed seed);

    /// Fills `patterns` with the next ones.
    void take(std::span<std::int32_t> patterns);

private:
    RandomStream shuffling_;
    std::vector<std::int32_t> order_;
    std::size_t place_;
};

}  // namespace plab
