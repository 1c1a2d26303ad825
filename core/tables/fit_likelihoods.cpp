#include "core/tables/fit_likelihoods.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/problem/training_set.h"

namespace plab {
namespace {

struct FittedPart {
    double share = 0;
    Vector mean;
    Matrix covariance;
};

struct FittedMixture {
    std::vector<FittedPart> parts;
    double logLikelihood = 0;  ///< But for a constant
};

/// Equal slices across the direction of the widest spread: parts × N.
Matrix startingShares(const Matrix& points, Index size) {
    const Vector along =
        points.transpose() *
        Eigen::SelfAdjointEigenSolver<Matrix>(points * points.transpose()).eigenvectors().rightCols(1);
    std::vector<Index> order(points.cols());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&along](Index n) { return along[n]; });
    Matrix shares = Matrix::Zero(size, points.cols());
    for (Index place = 0; place < points.cols(); ++place) {
        shares(place * size / points.cols(), order[place]) = 1;
    }
    return shares;
}

/// Half the smallest step between the values of each input. Rounded values say nothing of a narrower spread.
Vector leastDeviations(const Matrix& points) {
    Vector least(points.rows());
    for (Index d = 0; d < points.rows(); ++d) {
        std::vector<double> values = toList(points.row(d));
        std::ranges::sort(values);
        double step = 2;  // Of standardised values that are all the same
        for (std::size_t i = 1; i < values.size(); ++i) {
            step = values[i] > values[i - 1] ? std::min(step, values[i] - values[i - 1]) : step;
        }
        least[d] = std::max(step / 2, 1e-9);
    }
    return least;
}

/// No narrower than `least`, and no thinner than a component may be.
Matrix keptFromCollapse(Matrix covariance, const Vector& least) {
    covariance.diagonal() = covariance.diagonal().cwiseMax(least.cwiseAbs2());
    if (covariance.rows() == 2) {
        const double most = limits::correlation * std::sqrt(covariance.diagonal().prod());
        covariance(0, 1) = covariance(1, 0) = std::clamp(covariance(0, 1), -most, most);
    }
    return covariance;
}

FittedMixture fittedMixture(const Matrix& points, Index size) {
    const Vector least = leastDeviations(points);
    Matrix shares = startingShares(points, size);
    FittedMixture mixture{std::vector<FittedPart>(size)};
    for (int iteration = 0; iteration < 200; ++iteration) {
        for (Index k = 0; FittedPart & part : mixture.parts) {
            const double mass = shares.row(k).sum() + 1e-9;
            part = {mass / static_cast<double>(points.cols()), points * shares.row(k).transpose() / mass};
            const Matrix offsets = points.colwise() - part.mean;
            part.covariance =
                keptFromCollapse(offsets * shares.row(k).asDiagonal() * offsets.transpose() / mass, least);
            const Eigen::LLT<Matrix> root(part.covariance);
            const Matrix whitened = root.matrixL().solve(offsets);
            shares.row(k++) = (-0.5 * whitened.colwise().squaredNorm().array()).max(-600).exp() * part.share /
                              root.matrixLLT().diagonal().prod();
        }
        const Eigen::RowVectorXd densities = shares.colwise().sum();
        shares.array().rowwise() /= densities.array();
        const double before = std::exchange(mixture.logLikelihood, densities.array().log().sum());
        if (std::abs(before - mixture.logLikelihood) < 1e-3) {
            break;
        }
    }
    return mixture;
}

Component asComponent(const FittedPart& part, const Standardiser& units) {
    const auto along = [&](Index d) {
        const double sd = std::sqrt(part.covariance(d, d)) * units.deviation[d];
        return Gaussian{roundTo(units.mean[d] + part.mean[d] * units.deviation[d], sd / 50),
                        roundToDigits(sd, 3)};
    };
    Component component{along(0), roundToDigits(part.share, 3)};
    if (part.mean.size() == 2) {
        const double correlation = part.covariance(0, 1) / std::sqrt(part.covariance.diagonal().prod());
        component.second = {
            along(1).mean, along(1).sd,
            roundTo(std::clamp(correlation, -limits::correlation, limits::correlation), 0.001)};
    }
    return component;
}

}  // namespace

std::vector<Component> fitLikelihood(const LabelledRows& rows, int label) {
    constexpr int mostRows = 3000;
    std::vector<Index> own;
    const int stride = 1 + rows.counts[label] / mostRows;
    for (Index n = 0, seen = 0; n < rows.size(); ++n) {
        if (rows.labels[n] == label && !rows.inputs.col(n).hasNaN() && seen++ % stride == 0) {
            own.push_back(n);
        }
    }
    if (own.empty()) {
        throw InputError("A class has no row without a gap, so its likelihood cannot be fitted");
    }
    const Matrix points = rows.inputs(Eigen::indexing::all, own);
    Standardiser units = Standardiser::of(points);
    // A class that sits on one value borrows a width from the table.
    units.deviation =
        (points.rowwise().minCoeff().array() < points.rowwise().maxCoeff().array())
            .select(units.deviation,
                    0.05 * Standardiser::of(rows.inputs.array().isNaN().select(
                                                units.mean.replicate(1, rows.size()), rows.inputs))
                               .deviation);
    const Matrix standard = units.apply(points);

    const double parameters = points.rows() == 1 ? 3 : 6;
    FittedMixture best;
    double least = std::numeric_limits<double>::infinity();
    for (Index size = 1; size == 1 || (size <= 4 && 10 * size <= points.cols()); ++size) {
        const FittedMixture mixture = fittedMixture(standard, size);
        const double criterion =
            parameters * static_cast<double>(size) * std::log(points.cols()) - 2 * mixture.logLikelihood;
        // A part on a few rows can be narrow by chance, which the criterion does not allow for.
        const double fewestRows = std::ranges::min(mixture.parts, {}, &FittedPart::share).share *
                                  static_cast<double>(points.cols());
        if (criterion < least && (size == 1 || fewestRows >= 2 * parameters)) {
            least = criterion;
            best = mixture;
        }
    }
    std::vector<Component> components;
    for (const FittedPart& part : best.parts) {
        components.push_back(asComponent(part, units));
    }
    return components;
}

}  // namespace plab
