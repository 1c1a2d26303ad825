#include "core/problem/density.h"

#include <boost/math/special_functions/erf.hpp>

#include <cmath>
#include <limits>
#include <numbers>

namespace plab {
namespace {

using std::numbers::sqrt2;

double logDensityOf(const Gaussian& shape, double x) {
    const double z = (x - shape.mean) / shape.sd;
    return -0.5 * z * z + std::log(std::numbers::inv_sqrtpi / (sqrt2 * shape.sd));
}

double logDensityOf(const Uniform& shape, double x) {
    return x >= shape.low && x <= shape.high ? -std::log(shape.high - shape.low)
                                             : -std::numeric_limits<double>::infinity();
}

double logDensityOf(const Laplace& shape, double x) {
    return -std::abs(x - shape.mean) / shape.scale - std::log(2 * shape.scale);
}

double logDensityOf(const Drawn& shape, double x) {
    return std::log(shape.density(x));
}

double cumulativeOf(const Drawn& shape, double x) {
    return shape.cumulative(x);
}

double cumulativeOf(const Gaussian& shape, double x) {
    return 0.5 * std::erfc((shape.mean - x) / (sqrt2 * shape.sd));
}

double cumulativeOf(const Uniform& shape, double x) {
    return std::clamp((x - shape.low) / (shape.high - shape.low), 0.0, 1.0);
}

double cumulativeOf(const Laplace& shape, double x) {
    const double tail = 0.5 * std::exp(-std::abs(x - shape.mean) / shape.scale);
    return x < shape.mean ? tail : 1 - tail;
}

double quantileOf(const Gaussian& shape, double probability) {
    using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return shape.mean - shape.sd * sqrt2 * boost::math::erfc_inv(2 * probability, InDouble());
}

double quantileOf(const Drawn& shape, double probability) {
    return shape.quantile(probability);
}

double quantileOf(const Uniform& shape, double probability) {
    return Interval{shape.low, shape.high}.at(probability);
}

double quantileOf(const Laplace& shape, double probability) {
    return probability < 0.5 ? shape.mean + shape.scale * std::log(2 * probability)
                             : shape.mean - shape.scale * std::log(2 - 2 * probability);
}

}  // namespace

double logDensity(const Shape& shape, double x) {
    return std::visit([x](const auto& kind) { return logDensityOf(kind, x); }, shape);
}

double cumulative(const Shape& shape, double x) {
    return std::visit([x](const auto& kind) { return cumulativeOf(kind, x); }, shape);
}

double quantile(const Shape& shape, double probability) {
    return std::visit([probability](const auto& kind) { return quantileOf(kind, probability); }, shape);
}

}  // namespace plab
