#include "core/networks/given/point_lookup.h"

#include <nanoflann.hpp>
#include <unordered_map>

namespace plab {
namespace {

std::string_view bytesOfPoint(const Matrix& points, Index n) {
    return {reinterpret_cast<const char*>(points.col(n).data()), points.rows() * sizeof(double)};
}

struct KnownPoints {
    Matrix points;
    Matrix values;
};

Predictor alongLine(KnownPoints known) {
    return [known = std::move(known)](const Matrix& inputs) {
        const std::span xs(known.points.data(), known.points.size());
        Matrix found(known.values.rows(), inputs.cols());
        for (Index n = 0; n < inputs.cols(); ++n) {
            const Index right = std::lower_bound(xs.begin(), xs.end() - 1, inputs(n)) - xs.begin();
            const Index left = std::max<Index>(right - 1, 0);
            found.col(n) = known.values.col(inputs(n) - xs[left] < xs[right] - inputs(n) ? left : right);
        }
        return found;
    };
}

Predictor nearestInPlane(const KnownPoints& known, const Eigen::Array2d& units) {
    using Rows = Eigen::Matrix<double, Eigen::Dynamic, 2, Eigen::RowMajor>;
    using Tree = nanoflann::KDTreeEigenMatrixAdaptor<Rows, 2, nanoflann::metric_L2_Simple>;
    const auto rows = std::make_shared<const Rows>((known.points.array().colwise() / units).transpose());
    return [rows, units, values = known.values,
            tree = std::make_shared<const Tree>(2, std::cref(*rows))](const Matrix& inputs) {
        Matrix found(values.rows(), inputs.cols());
        for (Index n = 0; n < inputs.cols(); ++n) {
            const Eigen::Array2d point = inputs.col(n).array() / units;
            Index nearest = 0;
            double distance = 0;
            tree->query(point.data(), 1, &nearest, &distance);
            found.col(n) = values.col(nearest);
        }
        return found;
    };
}

Predictor onlyAt(KnownPoints given) {
    const auto known = std::make_shared<const KnownPoints>(std::move(given));
    const auto places = std::make_shared<std::unordered_map<std::string_view, Index>>();
    for (Index n = 0; n < known->points.cols(); ++n) {
        places->emplace(bytesOfPoint(known->points, n), n);
    }
    return [known, places](const Matrix& inputs) {
        Matrix found = Matrix::Constant(known->values.rows(), inputs.cols(), std::nan(""));
        for (Index n = 0; n < inputs.cols(); ++n) {
            if (const auto place = places->find(bytesOfPoint(inputs, n)); place != places->end()) {
                found.col(n) = known->values.col(place->second);
            }
        }
        return found;
    };
}

}  // namespace

Predictor nearestAmong(const Matrix& points, const Matrix& values) {
    const auto inPlane = [](const Matrix& inputs) {
        Matrix both = Matrix::Zero(2, inputs.cols());
        both.topRows(inputs.rows()) = inputs;
        return both;
    };
    const KnownPoints known{inPlane(points), values};
    const Eigen::Array2d extents = known.points.rowwise().maxCoeff() - known.points.rowwise().minCoeff();
    return [inPlane, find = nearestInPlane(known, (extents > 0).select(extents, 1))](const Matrix& inputs) {
        return find(inPlane(inputs));
    };
}

Predictor lookUpAmong(Matrix points, Matrix values, const Problem& problem) {
    KnownPoints known{std::move(points), std::move(values)};
    if (problem.inputCount() == 2) {
        return nearestInPlane(known, {problem.extent(0).length(), problem.extent(1).length()});
    }
    return problem.inputCount() == 1 ? alongLine(std::move(known)) : onlyAt(std::move(known));
}

}  // namespace plab
