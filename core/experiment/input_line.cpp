#include "core/experiment/input_line.h"

#include <algorithm>
#include <cmath>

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

/// Through the means of the first and the last class, and on to near the edges of the map.
Slice sliceOfTable(const Experiment& experiment) {
    const TableData& data = *experiment.table->data;
    const std::array<int, 2> pair = shownPair(experiment);
    const Interval x = data.extents[pair[0]].padded(-0.1);
    const Interval y = data.extents[pair[1]].padded(-0.1);
    const Eigen::Array2d low(x.low, y.low);
    const Eigen::Array2d size(x.length(), y.length());
    const Eigen::Array2d from = (data.classMeans(pair, 0).array() - low) / size;
    const Eigen::Array2d to = (data.classMeans(pair, Eigen::last).array() - low) / size;
    const Eigen::Array2d middle = ((from + to) / 2).max(0.1).min(0.9);
    const Eigen::Array2d along =
        (to - from).matrix().norm() > 0.01 ? Eigen::Array2d(to - from) : Eigen::Array2d(1, 0);
    const auto edge = [&](const Eigen::Array2d& way) {
        const Eigen::Array2d end =
            low +
            size * (middle + way * ((way > 0).select(1 - middle, middle) / way.abs().max(1e-9)).minCoeff());
        return std::array{end[0], end[1]};
    };
    return {edge(-along), edge(along)};
}

}  // namespace

std::array<int, 2> shownPair(const Experiment& experiment) {
    return experiment.table ? experiment.view.pair.value_or(experiment.table->data->bestPair)
                            : std::array{0, 1};
}

Matrix inputsInPlane(const Experiment& experiment, const Matrix& points) {
    if (!experiment.table) {
        return points;
    }
    Matrix inputs = experiment.table->data->medians.replicate(1, points.cols());
    inputs(shownPair(experiment), Eigen::all) = points;
    return inputs;
}

Interval inputExtent(const Experiment& experiment, int input) {
    return experiment.table ? experiment.table->data->extents.at(input)
                            : Problem(experiment.classes).extent(input);
}

InputLine::InputLine(const Experiment& experiment) : experiment_(experiment) {
    if (inputCount(experiment) > 1) {
        slice_ = experiment.view.slice.value_or(
            experiment.table ? sliceOfTable(experiment)
                             : sliceThrough(experiment.classes.front().likelihood.front(),
                                            experiment.classes.back().likelihood.front()));
    }
}

Matrix InputLine::inputsAt(const Matrix& positions) const {
    if (!slice_) {
        return positions;
    }
    const Eigen::Vector2d a(slice_->front().data());
    const Eigen::Vector2d b(slice_->back().data());
    return inputsInPlane(experiment_, ((b - a) * positions).colwise() + a);
}

Predictor InputLine::along(Predictor predictor) const {
    return [line = *this, inner = std::move(predictor)](const Matrix& positions) {
        return inner(line.inputsAt(positions));
    };
}

std::vector<double> InputLine::drawnGrid(Interval range, int count) const {
    if (slice_) {
        return toList(Vector::LinSpaced(401, 0, 1));
    }
    return experiment_.table ? toList(Vector::LinSpaced(count + 1, range.low, range.high))
                             : plotGrid(Problem(experiment_.classes), range, count);
}

std::vector<double> InputLine::keptGrid() const {
    constexpr int outerSteps = 60;
    const Interval extent = inputExtent(experiment_, 0);
    std::vector<double> grid = drawnGrid(extent, 360);
    for (int i = 1; !slice_ && i <= outerSteps; ++i) {
        const double beyond = 0.003 * i + 2 * std::pow(static_cast<double>(i) / outerSteps, 3);
        grid.push_back(extent.at(-beyond));
        grid.push_back(extent.at(1 + beyond));
    }
    std::ranges::sort(grid);
    return grid;
}

}  // namespace plab
