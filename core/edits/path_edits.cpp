#include "core/edits/path_edits.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace plab {
namespace {

struct Insertion {
    Shape* shape = nullptr;
    Index place = 0;
    double distance = 3;  ///< In deviations; further is not near
};

void findInsertion(Insertion& nearest, Shape& shape, const Eigen::Vector2d& point) {
    const auto* path = std::get_if<Path>(&shape);
    const Index pieces = path != nullptr ? path->points().cols() - 1 : 0;
    for (Index k = 0; k < pieces; ++k) {
        const Eigen::Vector2d step = path->points().col(k + 1) - path->points().col(k);
        const Eigen::Vector2d offset = point - path->points().col(k);
        const double along = step.isZero() ? 0 : offset.dot(step) / step.squaredNorm();
        if (const double distance = (offset - std::clamp(along, 0.0, 1.0) * step).norm() / path->sd();
            distance < nearest.distance) {
            const int beyond =
                static_cast<int>(k + 1 == pieces && along > 1) - static_cast<int>(k == 0 && along < 0);
            nearest = {&shape, k + 1 + beyond, distance};
        }
    }
}

}  // namespace

bool takesPaths(const Experiment& experiment) {
    return !likelihoodsOf(experiment).empty() && inputCount(experiment) == 2 &&
           ownProblem(experiment).writtenInputs() == 2 && ownProblem(experiment).bits().empty();
}

void drawPath(Setup& setup, const PenStroke& stroke) {
    KnownProblem& problem = ownProblem(setup.experiment);
    Mixture& mixture =
        problem.likelihoods.at(findNamed(setup.experiment.classes, setup.view.drawing).value());
    const std::vector<const Shape*> shapes = problem.shapes();
    const auto isPath = [](const Shape* shape) { return std::holds_alternative<Path>(*shape); };
    const auto other = std::ranges::find_if(shapes, isPath);
    const Shape* model =
        other == shapes.end() || isPath(&mixture.front().shape) ? &mixture.front().shape : *other;
    const double sd =
        isPath(model)
            ? std::get<Path>(*model).sd()
            : roundToDigits(std::min(problem.extent(0).length(), problem.extent(1).length()) / 30, 1);
    const Eigen::Map<const Matrix> trail(stroke.front().data(), 2, std::ssize(stroke));
    const double length =
        (trail.rightCols(trail.cols() - 1) - trail.leftCols(trail.cols() - 1)).colwise().norm().sum();
    const double step = std::max(2 * sd, length / (limits::pathPoints - 2));
    std::vector<Index> kept{0};
    for (Index i = 1; i < trail.cols(); ++i) {
        if ((trail.col(i) - trail.col(kept.back())).norm() >= (i + 1 < trail.cols() ? step : step / 4)) {
            kept.push_back(i);
        }
    }
    if (kept.size() > 1) {
        const auto rounded = [sd](double value) { return roundTo(value, sd / 10); };
        mixture = {{Path(trail(Eigen::indexing::all, kept).unaryExpr(rounded), sd)}};
    }
}

bool addPathPoint(Experiment& experiment, const Eigen::Vector2d& point) {
    if (!takesPaths(experiment)) {
        return false;
    }
    Insertion nearest;
    for (Mixture& mixture : ownProblem(experiment).likelihoods) {
        for (Component& component : mixture) {
            findInsertion(nearest, component.shape, point);
        }
    }
    if (nearest.shape == nullptr) {
        return false;
    }
    const auto& path = std::get<Path>(*nearest.shape);
    Matrix points(2, path.points().cols() + 1);
    points << path.points().leftCols(nearest.place), point,
        path.points().rightCols(path.points().cols() - nearest.place);
    *nearest.shape = Path(points, path.sd());
    return true;
}

Path withoutPoint(const Shape& shape, Index point) {
    const auto& path = std::get<Path>(shape);
    if (path.points().cols() == 2) {
        throw InputError("A path needs two points");
    }
    Matrix points(path.inputCount(), path.points().cols() - 1);
    points << path.points().leftCols(point), path.points().rightCols(points.cols() - point);
    return {points, path.sd()};
}

Path withPointAt(const Shape& shape, Index point, Index input, double value) {
    const auto& path = std::get<Path>(shape);
    Matrix points = path.points();
    if (input < points.rows()) {
        points(input, point) = value;
    }
    return {points, path.sd()};
}

}  // namespace plab
