#include "core/experiment/input_line.h"

namespace plab {
namespace {

Slice sliceThrough(const Component& first, const Component& last) {
    const Eigen::Array2d from(placement(first.shape).centre, first.second->mean);
    const Eigen::Array2d to(placement(last.shape).centre, last.second->mean);
    const Eigen::Array2d unit(std::max(placement(first.shape).width, placement(last.shape).width),
                              std::max(first.second->sd, last.second->sd));
    const Eigen::Vector2d apart = (to - from) / unit;
    const Eigen::Array2d beyond =
        2.7 * unit * (apart.norm() > 0.1 ? apart.normalized() : Eigen::Vector2d(1, 0)).array();
    return {{{from[0] - beyond[0], from[1] - beyond[1]}, {to[0] + beyond[0], to[1] + beyond[1]}}};
}

}  // namespace

InputLine::InputLine(const Experiment& experiment) {
    if (inputCount(experiment) == 2) {
        slice_ = experiment.view.slice.value_or(sliceThrough(experiment.classes.front().likelihood.front(),
                                                             experiment.classes.back().likelihood.front()));
    }
}

Matrix InputLine::inputsAt(const Matrix& positions) const {
    if (!slice_) {
        return positions;
    }
    const Eigen::Vector2d a(slice_->front().data());
    const Eigen::Vector2d b(slice_->back().data());
    return ((b - a) * positions).colwise() + a;
}

Predictor InputLine::along(Predictor predictor) const {
    return [line = *this, inner = std::move(predictor)](const Matrix& positions) {
        return inner(line.inputsAt(positions));
    };
}

std::vector<double> InputLine::keptGrid(const Problem& problem) const {
    constexpr int outerSteps = 60;
    if (slice_) {
        return toList(Vector::LinSpaced(401, 0, 1));
    }
    const Interval extent = problem.extent();
    std::vector<double> grid = plotGrid(problem, extent, 360);
    for (int i = 1; i <= outerSteps; ++i) {
        const double beyond = 0.003 * i + 2 * std::pow(static_cast<double>(i) / outerSteps, 3);
        grid.push_back(extent.at(-beyond));
        grid.push_back(extent.at(1 + beyond));
    }
    std::ranges::sort(grid);
    return grid;
}

}  // namespace plab
