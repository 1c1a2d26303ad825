#include "core/problem/footprint.h"

#include <algorithm>

namespace plab {

std::vector<Footprint> footprints(const KnownProblem& problem) {
    std::vector<Footprint> all;
    for (const Shape* shape : problem.shapes()) {
        const Placement place = placement(*shape);
        Footprint& own = all.emplace_back(Footprint{
            place, endsOf(*shape).value_or(place.within(kindOf(*shape).massWidths)), cornersOf(*shape)});
        own.place.width /= own.corners.empty() ? 1 : 4;  // With corners, its detail is finer than its length
    }
    return all;
}

std::vector<double> plotGrid(const std::vector<Footprint>& components, Interval range, int count) {
    std::vector<double> grid;
    for (int i = 0; i <= count; ++i) {
        grid.push_back(i == count ? range.high : range.at(static_cast<double>(i) / count));
    }
    const double step = range.length() / count;
    const int detail = components.size() > 64 ? 4 : 24;
    for (const auto& [place, support, corners] : components) {
        const double nudge = 1e-4 * std::min(step, place.width);
        grid.insert(grid.end(),
                    {place.centre, support.low - nudge, support.low, support.high, support.high + nudge});
        std::ranges::transform(corners, std::back_inserter(grid), &Corner::x);
        for (int i = -detail; i <= detail && place.width < 6 * step; ++i) {
            grid.push_back(place.centre + 4.0 * i / detail * place.width);
        }
    }
    std::erase_if(grid, [&](double x) { return !range.contains(x); });
    std::ranges::sort(grid);
    grid.erase(std::unique(grid.begin(), grid.end()), grid.end());
    return grid;
}

}  // namespace plab
