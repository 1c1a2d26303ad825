#include "core/problem/input_space.h"

#include <algorithm>

namespace plab {
namespace {

Matrix withWholeBits(Matrix inputs, const std::vector<int>& bits) {
    for (const int bit : bits) {
        inputs.row(bit) = (inputs.row(bit).array() >= 0.5).cast<double>();
    }
    return inputs;
}

}  // namespace

Matrix InputSpace::inputsInPlane(const Matrix& points) const {
    Matrix inputs = medians.replicate(1, points.cols());
    inputs(pair, Eigen::indexing::all) = points;
    return withWholeBits(std::move(inputs), bits);
}

Matrix InputSpace::inputsAt(const Matrix& positions) const {
    if (!slice) {
        return withWholeBits(positions, bits);
    }
    const Eigen::Vector2d a(slice->front().data());
    const Eigen::Vector2d b(slice->back().data());
    return inputsInPlane(((b - a) * positions).colwise() + a);
}

Predictor InputSpace::along(Predictor predictor) const {
    return
        [this, inner = std::move(predictor)](const Matrix& positions) { return inner(inputsAt(positions)); };
}

std::vector<double> InputSpace::drawnGrid(Interval range, int count) const {
    return slice ? toList(Vector::LinSpaced(401, 0, 1)) : plotGrid(details, range, count);
}

std::vector<double> InputSpace::keptGrid() const {
    constexpr int outerSteps = 60;
    std::vector<double> grid = drawnGrid(extents[0], 360);
    for (int i = 1; !slice && i <= outerSteps; ++i) {
        const double beyond = 0.003 * i + 2 * std::pow(static_cast<double>(i) / outerSteps, 3);
        grid.insert(grid.end(), {extents[0].at(-beyond), extents[0].at(1 + beyond)});
    }
    std::ranges::sort(grid);
    return grid;
}

}  // namespace plab
