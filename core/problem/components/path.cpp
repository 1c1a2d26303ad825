#include "core/problem/components/path.h"

#include <numeric>

#include "core/base/limits.h"
#include "core/problem/components/gaussian.h"

namespace plab {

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
