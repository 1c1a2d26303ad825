#pragma once

#include <string>
#include <vector>

namespace plab {

/// One measure for each seed.
using Measures = std::vector<double>;

/// A claim's measure in words and figures, and the verdict that follows from it.
struct Finding {
    std::string measure;
    std::string verdict;
};

inline constexpr const char* reproduced = "reproduced";
inline constexpr const char* notReproduced = "**not reproduced**";

/// The chance that a fair coin comes up heads at least `wins` times in `tosses`.
double signTest(int wins, int tosses);

/// "Reproduced" if `larger` exceeds `smaller` in so many seeds that the one-sided sign test gives under 0.05;
/// "reversed" if the opposite does; otherwise no significant difference.
Finding findLarger(const Measures& larger, const Measures& smaller);

/// Judges a claim that a change does not help. It is "reproduced" unless the sign test finds `changed`
/// smaller than `plain`.
Finding findNoSmaller(const Measures& changed, const Measures& plain);

Finding findMedianBelow(const Measures& measures, double bound);
Finding findMedianAbove(const Measures& measures, double bound);

double medianOf(const Measures& measures);

}  // namespace plab
