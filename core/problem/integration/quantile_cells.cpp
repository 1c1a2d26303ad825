#include "core/problem/integration/quantile_cells.h"

#include <algorithm>

#include "core/base/progress.h"

namespace plab {

std::vector<Interval> quantileCells(const KnownProblem& ofOneInput, int most) {
    constexpr double reach = 5.5;  // As a Gaussian's deviations; 2e-8 lies beyond
    if (!ofOneInput.bits().empty()) {
        return {{0, 0}, {1, 1}};
    }
    const std::vector<const Shape*> shapes = ofOneInput.shapes();
    const int steps = std::max(40, most / static_cast<int>(shapes.size()));
    std::vector<double> smooth;
    std::vector<double> cuts;
    for (const Shape* shape : shapes) {
        CancelScope::stopIfCancelled();
        const std::optional<Interval> ends = endsOf(*shape);
        for (int i = 0; i <= steps; ++i) {
            const double fraction = static_cast<double>(i) / steps;
            smooth.push_back(ends ? ends->at(fraction)
                                  : quantile(*shape, standardCumulative(reach * (2 * fraction - 1))));
        }
        if (ends) {
            cuts.insert(cuts.end(), {ends->low, ends->high});
        }
    }
    std::ranges::sort(smooth);
    for (std::size_t i = 0; i < smooth.size(); i += std::max<std::size_t>(1, smooth.size() / most)) {
        cuts.push_back(smooth[i]);
    }
    cuts.push_back(smooth.back());
    std::ranges::sort(cuts);
    std::vector<Interval> cells;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        if (cuts[i - 1] < cuts[i]) {
            cells.push_back({cuts[i - 1], cuts[i]});
        }
    }
    return cells;
}

Array massesIn(const std::vector<Interval>& cells, const Shape& ofOneInput) {
    Array masses(cells.size());
    double below = 0;
    for (Index n = 0; n < masses.size(); ++n) {
        if (n % 64 == 0) {
            CancelScope::stopIfCancelled();
        }
        const double upTo = n + 1 < masses.size() ? cumulative(ofOneInput, cells[n].high) : 1;
        masses[n] = std::max(0.0, upTo - std::exchange(below, upTo));
    }
    return masses;
}

}  // namespace plab
