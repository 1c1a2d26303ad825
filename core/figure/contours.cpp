#include "core/figure/contours.h"

#include <array>
#include <map>

namespace plab {
namespace {

/// A side of a square of the grid, by its two points: the one above 0 first.
using GridEdge = std::pair<Index, Index>;

/// Returns, for each crossed edge, the next along its line. Lines keep the values above 0 on their left.
std::map<GridEdge, GridEdge> contourLinks(int side, const Array& values) {
    std::map<GridEdge, GridEdge> links;
    const Eigen::ArrayX<bool> above = values > 0;
    for (Index corner = 0; corner < values.size() - side; ++corner) {
        const std::array<Index, 4> square{corner, corner + 1, corner + side + 1, corner + side};
        if (above[square[0]] == above[square[1]] && above[square[0]] == above[square[2]] &&
            above[square[0]] == above[square[3]]) {
            continue;
        }
        const auto isAbove = [&](std::size_t i) { return above[square.at(i % 4)]; };
        for (std::size_t i = 0; corner % side != side - 1 && i < 4; ++i) {
            if (isAbove(i) && !isAbove(i + 1)) {
                std::size_t j = i + 1;
                while (!isAbove(j + 1)) {
                    ++j;
                }
                links[{square.at(i), square.at((i + 1) % 4)}] = {square.at((j + 1) % 4), square.at(j % 4)};
            }
        }
    }
    return links;
}

}  // namespace

Matrix PlaneGrid::points() const {
    Matrix all(2, side * side);
    all.row(0) = Eigen::RowVectorXd::LinSpaced(side, x.low, x.high).replicate(1, side);
    all.row(1) = Eigen::RowVectorXd::LinSpaced(side, y.low, y.high).replicate(side, 1).reshaped().transpose();
    return all;
}

void addContours(Curve& curve, const PlaneGrid& grid, const Array& values) {
    std::map<GridEdge, GridEdge> links = contourLinks(grid.side, values);
    const auto addCrossing = [&](const GridEdge& edge) {
        const double fraction = values[edge.first] / (values[edge.first] - values[edge.second]);
        const auto between = [&](Index from, Index to) {
            return std::lerp(from, to, fraction) / (grid.side - 1);
        };
        curve.xs.push_back(grid.x.at(between(edge.first % grid.side, edge.second % grid.side)));
        curve.ys.push_back(grid.y.at(between(edge.first / grid.side, edge.second / grid.side)));
    };
    std::map<GridEdge, GridEdge> before;
    for (const auto& [from, to] : links) {
        before[to] = from;
    }
    while (!links.empty()) {
        // Back to the start of an open line, or once round a closed one.
        const GridEdge any = links.begin()->first;
        GridEdge edge = any;
        while (before.contains(edge) && before[edge] != any) {
            edge = before[edge];
        }
        addCrossing(edge);
        while (links.contains(edge)) {
            edge = links.extract(edge).mapped();
            addCrossing(edge);
        }
        curve.xs.push_back(gap);
        curve.ys.push_back(gap);
    }
}

}  // namespace plab
