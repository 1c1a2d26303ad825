#include "core/experiment/input_space.h"

#include "core/tables/points.h"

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
Slice sliceOfTable(const TableData& data, std::array<int, 2> pair) {
    // Nothing lies between two levels, so the slice keeps to the commonest level of a category.
    for (const std::size_t held : {1, 0}) {
        if (data.rows->columns[pair.at(held)].isCategory()) {
            const Interval range = data.extents[pair.at(1 - held)].padded(-0.02);
            Slice slice{{{range.low, range.low}, {range.high, range.high}}};
            slice[0].at(held) = slice[1].at(held) = data.medians[pair.at(held)];
            return slice;
        }
    }
    const Interval x = data.extents[pair[0]].padded(-0.1);
    const Interval y = data.extents[pair[1]].padded(-0.1);
    const Eigen::Array2d low(x.low, y.low);
    const Eigen::Array2d size(x.length(), y.length());
    const Eigen::Array2d from = (data.classMeans(pair, 0).array() - low) / size;
    const Eigen::Array2d to = (data.classMeans(pair, Eigen::indexing::last).array() - low) / size;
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

std::vector<std::string> columnNames(const Experiment& experiment) {
    return experiment.table ? experiment.table->data->inputNames : plainInputNames(inputCount(experiment));
}

std::vector<InputColumn> inputColumns(const Experiment& experiment) {
    return experiment.table ? experiment.table->data->rows->columns
                            : columnsOfNumbers(columnNames(experiment));
}

const InputColumn* categoryAt(const Experiment& experiment, int input) {
    const InputColumn* column = experiment.table ? &experiment.table->data->rows->columns.at(input) : nullptr;
    return column != nullptr && column->isCategory() ? column : nullptr;
}

bool isPairOf(std::array<int, 2> pair, const Experiment& experiment) {
    return experiment.table && std::ranges::min(pair) >= 0 &&
           std::ranges::max(pair) < inputCount(experiment) && pair[0] != pair[1];
}

InputSpace::InputSpace(const Experiment& experiment, const PlaneChoice& plane) {
    if (experiment.table) {
        const TableData& data = *experiment.table->data;
        extents_ = data.extents;
        medians_ = data.medians;
        pair_ = plane.pair.value_or(data.bestPair);
        if (count() > 1) {
            slice_ = plane.slice.value_or(sliceOfTable(data, pair_));
        }
        return;
    }
    problem_.emplace(experiment.classes);
    medians_ = Vector::Zero(problem_->inputCount());
    extents_ = {problem_->extent(0)};
    if (problem_->inputCount() == 2) {
        extents_.push_back(problem_->extent(1));
        slice_ = plane.slice.value_or(sliceThrough(experiment.classes.front().likelihood.front(),
                                                   experiment.classes.back().likelihood.front()));
    }
}

Matrix InputSpace::inputsInPlane(const Matrix& points) const {
    Matrix inputs = medians_.replicate(1, points.cols());
    inputs(pair_, Eigen::indexing::all) = points;
    return inputs;
}

Matrix InputSpace::inputsAt(const Matrix& positions) const {
    if (!slice_) {
        return positions;
    }
    const Eigen::Vector2d a(slice_->front().data());
    const Eigen::Vector2d b(slice_->back().data());
    return inputsInPlane(((b - a) * positions).colwise() + a);
}

Predictor InputSpace::along(Predictor predictor) const {
    return
        [this, inner = std::move(predictor)](const Matrix& positions) { return inner(inputsAt(positions)); };
}

std::vector<double> InputSpace::drawnGrid(Interval range, int count) const {
    if (slice_) {
        return toList(Vector::LinSpaced(401, 0, 1));
    }
    return problem_ ? plotGrid(*problem_, range, count)
                    : toList(Vector::LinSpaced(count + 1, range.low, range.high));
}

std::vector<double> InputSpace::keptGrid() const {
    constexpr int outerSteps = 60;
    std::vector<double> grid = drawnGrid(extent(0), 360);
    for (int i = 1; !slice_ && i <= outerSteps; ++i) {
        const double beyond = 0.003 * i + 2 * std::pow(static_cast<double>(i) / outerSteps, 3);
        grid.push_back(extent(0).at(-beyond));
        grid.push_back(extent(0).at(1 + beyond));
    }
    std::ranges::sort(grid);
    return grid;
}

}  // namespace plab
