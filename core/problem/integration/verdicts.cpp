#include "core/problem/integration/verdicts.h"

namespace plab {
namespace {

/// Two neighbouring inputs with different verdicts.
struct Bracket {
    Interval range;
    Verdict left;
    Verdict right;
};

void appendBrackets(std::vector<Bracket>& brackets, const std::vector<double>& inputs,
                    const std::vector<Verdict>& verdicts) {
    for (std::size_t i = 1; i < inputs.size(); ++i) {
        if (verdicts[i] != verdicts[i - 1]) {
            brackets.push_back({{inputs[i - 1], inputs[i]}, verdicts[i - 1], verdicts[i]});
        }
    }
}

/// Cuts each bracket in eight. One may turn out to hold several, as around a thin band of rejection.
std::vector<Bracket> narrowed(const std::vector<Bracket>& brackets, const Decider& decide) {
    constexpr std::ptrdiff_t inner = 7;
    std::vector<double> probes;
    for (const Bracket& bracket : brackets) {
        for (int i = 1; i <= inner; ++i) {
            probes.push_back(bracket.range.at(i / (inner + 1.0)));
        }
    }
    const std::vector<Verdict> found = decide(toPoints(probes));
    std::vector<Bracket> finer;
    std::ptrdiff_t first = 0;
    for (const Bracket& bracket : brackets) {
        std::vector<double> inputs{bracket.range.low, bracket.range.high};
        std::vector<Verdict> verdicts{bracket.left, bracket.right};
        inputs.insert(inputs.begin() + 1, probes.begin() + first, probes.begin() + first + inner);
        verdicts.insert(verdicts.begin() + 1, found.begin() + first, found.begin() + first + inner);
        appendBrackets(finer, inputs, verdicts);
        first += inner;
    }
    return finer;
}

}  // namespace

std::vector<Region> regionsOf(const Decider& decide, const std::vector<double>& grid,
                              const std::vector<Verdict>& verdicts) {
    // Outputs that tie up to rounding could otherwise multiply the brackets without end.
    constexpr std::size_t mostBrackets = 4000;
    std::vector<Bracket> brackets;
    appendBrackets(brackets, grid, verdicts);
    for (int round = 0; round < 8 && !brackets.empty() && brackets.size() < mostBrackets; ++round) {
        brackets = narrowed(brackets, decide);
    }
    std::vector<Region> regions{{{grid.front(), grid.back()}, verdicts.front()}};
    for (const Bracket& bracket : brackets) {
        regions.back().range.high = bracket.range.at(0.5);
        regions.push_back({{bracket.range.at(0.5), grid.back()}, bracket.right});
    }
    return regions;
}

std::vector<Region> withRejectionsJoined(const std::vector<Region>& regions) {
    std::vector<Region> joined;
    for (const Region& region : regions) {
        if (region.verdict.rejected && !joined.empty() && joined.back().verdict.rejected) {
            joined.back().range.high = region.range.high;
        } else {
            joined.push_back(region);
        }
    }
    return joined;
}

}  // namespace plab
