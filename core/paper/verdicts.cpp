#include "core/paper/verdicts.h"

#include <fmt/format.h>
#include <boost/math/distributions/binomial.hpp>

#include "core/base/statistics.h"
#include "core/base/text.h"

namespace plab {

double medianOf(const Measures& measures) {
    return Quantiles::of(measures).median;
}

double signTest(int wins, int tosses) {
    return wins == 0 ? 1 : cdf(complement(boost::math::binomial(tosses, 0.5), wins - 1));
}

Finding findLarger(const Measures& larger, const Measures& smaller) {
    int wins = 0;
    int losses = 0;
    for (std::size_t i = 0; i < larger.size(); ++i) {
        wins += larger[i] > smaller[i] ? 1 : 0;
        losses += larger[i] < smaller[i] ? 1 : 0;
    }
    std::string verdict = reproduced;
    if (signTest(wins, wins + losses) >= 0.05) {
        verdict = std::string(notReproduced) +
                  (signTest(losses, wins + losses) < 0.05 ? ": reversed" : ": no significant difference");
    }
    return {fmt::format("{} against {}; larger in {} of {}", shortText(medianOf(larger), 2),
                        shortText(medianOf(smaller), 2), wins, larger.size()),
            verdict};
}

Finding findNoSmaller(const Measures& changed, const Measures& plain) {
    const Finding worse = findLarger(changed, plain);
    if (findLarger(plain, changed).verdict == reproduced) {
        return {worse.measure, std::string(notReproduced) + ": it helps"};
    }
    return {worse.measure, std::string(reproduced) +
                               (worse.verdict == reproduced ? ": it harms" : ": no significant difference")};
}

Finding findMedianBelow(const Measures& measures, double bound) {
    return {shortText(medianOf(measures), 2), medianOf(measures) < bound ? reproduced : notReproduced};
}

Finding findMedianAbove(const Measures& measures, double bound) {
    return {shortText(medianOf(measures), 2), medianOf(measures) > bound ? reproduced : notReproduced};
}

}  // namespace plab
