#include "core/problem/components/path.h"

#include <numeric>

#include "core/base/limits.h"
#include "core/problem/components/gaussian.h"

namespace plab {
namespace {

/// A piece that is shorter, in deviations, would lose its digits in the difference of two cumulatives.
constexpr double shortPiece = 1e-4;

/// log Φ(z). Far out, where Φ underflows, by its asymptotic series (Abramowitz and Stegun, 26.2.12).
double logStandardCumulative(double z) {
    if (z > -30) {
        return std::log(standardCumulative(z));
    }
    const double r = 1 / (z * z);
    return logStandardDensity(z) - std::log(-z) +
           std::log1p(-r * (1 - 3 * r * (1 - 5 * r * (1 - 7 * r * (1 - 9 * r)))));
}

/// The log of the mean of the standard density over a stretch of this length, whose middle is at `middle`.
double logMeanDensity(double middle, double length) {
    const double away = std::abs(middle);
    if (length < shortPiece) {
        const double tilt = away * length;
        return logStandardDensity(away) + (tilt > 0 ? tilt / 2 + std::log(-std::expm1(-tilt) / tilt) : 0);
    }
    const double near = length / 2 - away;
    if (near > -25) {
        return std::log((standardCumulative(near) - standardCumulative(near - length)) / length);
    }
    const double logNear = logStandardCumulative(near);
    return logNear + std::log(-std::expm1(logStandardCumulative(near - length) - logNear) / length);
}

}  // namespace

Path::Path(Matrix points, double sd) : points_(std::move(points)), sd_(sd) {
    const Index pieces = points_.cols() - 1;
    const Array lengths = (points_.rightCols(pieces) - points_.leftCols(pieces)).colwise().norm();
    chances_ = lengths.sum() > 0 ? lengths : Array::Ones(pieces);
    chances_ /= chances_.sum();
}

ShapeFields Path::fields() const {
    return {{"points", ShapeField::Role::Points, toList(points_), {}, static_cast<int>(inputCount())},
            {"sd", ShapeField::Role::Number, {sd_}, {1 / limits::magnitude, limits::magnitude}}};
}

Path Path::from(const ShapeFields& fields) {
    const ShapeField& points = fields[0];
    return {toPoints(points.values).reshaped(points.columns, Eigen::AutoSize), fields[1].values[0]};
}

bool Path::operator==(const Path& other) const {
    return sd_ == other.sd_ && inputCount() == other.inputCount() &&
           chances_.size() == other.chances_.size() && points_ == other.points_ &&
           (chances_ == other.chances_).all();
}

/// The integral of Φ is z Φ(z) + φ(z).
double Path::cumulative(double x) const {
    if (!ends().contains(x)) {
        return x < ends().low ? 0 : 1;
    }
    const auto integral = [](double z) {
        return z * standardCumulative(z) + std::exp(logStandardDensity(z));
    };
    double sum = 0;
    for (Index k = 0; k < chances_.size(); ++k) {
        const double from = (x - points_(0, k)) / sd_;
        const double to = (x - points_(0, k + 1)) / sd_;
        sum +=
            chances_[k] * (std::abs(from - to) < shortPiece ? standardCumulative((from + to) / 2)
                                                            : (integral(from) - integral(to)) / (from - to));
    }
    return sum;
}

double Path::quantile(double probability) const {
    Interval bracket = ends();
    for (int halving = 0; halving < std::numeric_limits<double>::digits; ++halving) {
        if (cumulative(bracket.at(0.5)) < probability) {
            bracket.low = bracket.at(0.5);
        } else {
            bracket.high = bracket.at(0.5);
        }
    }
    return bracket.at(0.5);
}

std::vector<Corner> Path::corners() const {
    std::vector<Corner> middles;
    for (Index k = 0; k < chances_.size(); ++k) {
        middles.push_back({std::midpoint(points_(0, k), points_(0, k + 1)), 1});
    }
    return middles;
}

Path Path::placed(Placement where, Index input) const {
    Matrix moved = points_;
    moved.row(input).array() += where.centre - marginal(input, 1).placement().centre;
    return {moved, sd_};
}

Path Path::marginal(Index first, Index count) const {
    Path shadow(points_.middleRows(first, count), sd_);
    shadow.chances_ = chances_;
    return shadow;
}

/// A piece's density is a Gaussian across it, times the mean of a Gaussian along it. Only the pieces that are
/// near enough to matter get the second, slow factor.
Array Path::logDensities(const Matrix& inputs) const {
    constexpr double negligible = 45;  // As a logarithm
    const Matrix rows = inputs.transpose();
    Array lengths(chances_.size());
    Eigen::ArrayXXd along(rows.rows(), chances_.size());
    Eigen::ArrayXXd across(rows.rows(), chances_.size());
    Eigen::ArrayXXd most(rows.rows(), chances_.size());
    Matrix offsets;
    for (Index k = 0; k < chances_.size(); ++k) {
        const Vector step = (points_.col(k + 1) - points_.col(k)) / sd_;
        lengths[k] = step.norm();
        offsets = (rows.rowwise() - (points_.col(k) + points_.col(k + 1)).transpose() / 2) * (1 / sd_);
        along.col(k) = offsets * step.normalized();
        across.col(k) =
            std::log(chances_[k]) - (offsets.rowwise().squaredNorm().array() - along.col(k).square()) / 2;
        most.col(k) = across.col(k) - (along.col(k).abs() - lengths[k] / 2).max(0).square() / 2;
    }
    Array logs = most.rowwise().maxCoeff();
    Array sums = Array::Zero(logs.size());
    for (Index k = 0; k < chances_.size(); ++k) {
        for (Index n = 0; n < logs.size(); ++n) {
            if (most(n, k) - logs[n] > -negligible) {
                sums[n] += std::exp(across(n, k) + logMeanDensity(along(n, k), lengths[k]) - logs[n]);
            }
        }
    }
    const auto count = static_cast<double>(inputCount());
    return logs + sums.unaryExpr([](double sum) { return std::log(sum); }) +
           (count - 1) * logStandardDensity(0) - count * std::log(sd_);
}

void Path::sample(SampleSlots slots) const {
    std::vector<double> upTo(chances_.size());
    std::partial_sum(chances_.begin(), chances_.end(), upTo.begin());
    for (const int n : slots.samples) {
        // The last 32 bits of a quantile say nothing of the noise that it gives.
        const double place =
            std::fmod(slots.variates.uniforms(n, slots.firstInput) * 0x1p20, 1.0) * upTo.back();
        const Index k = std::upper_bound(upTo.begin(), upTo.end() - 1, place) - upTo.begin();
        const double left = (upTo[k] - place) / chances_[k];
        slots.points.col(n).segment(slots.firstInput, inputCount()) =
            left * points_.col(k) + (1 - left) * points_.col(k + 1) +
            sd_ * slots.variates.deviates.row(n).segment(slots.firstInput, inputCount()).transpose().matrix();
    }
}

}  // namespace plab
