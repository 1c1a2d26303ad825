#include "core/edits/ellipses.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace plab {

Ellipse::Ellipse(const Shape& shape, double aspect)
    : centre(placement(shape, 0).centre, placement(shape, 1).centre), units(1, aspect) {
    const double a = std::pow(placement(shape, 0).width, 2);
    const double c = std::pow(placement(shape, 1).width / aspect, 2);
    const double b = correlationOf(shape) * std::sqrt(a * c);
    const double angle = std::atan2(2 * b, a - c) / 2;
    const double major = (a + c) / 2 + std::hypot((a - c) / 2, b);
    const double minor = (a * c - b * b) / major;
    axes << std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle);
    axes = units.asDiagonal() * axes * Eigen::Vector2d(std::sqrt(major), std::sqrt(minor)).asDiagonal();
}

void Ellipse::pullAxis(int axis, const Eigen::Vector2d& end) {
    const Eigen::Vector2d pulled = (end - centre).cwiseQuotient(units);
    const double otherLength = axes.col(1 - axis).cwiseQuotient(units).norm();
    if (pulled.norm() > otherLength / 50) {
        axes.col(axis) = pulled.cwiseProduct(units);
        axes.col(1 - axis) =
            otherLength * Eigen::Vector2d(-pulled[1], pulled[0]).normalized().cwiseProduct(units);
    }
}

Gaussian Ellipse::asGaussian() const {
    const Eigen::Vector2d sd = axes.rowwise().norm();
    const double correlation =
        std::clamp(axes.row(0).dot(axes.row(1)) / sd.prod(), -limits::correlation, limits::correlation);
    return {{centre[0], centre[1]},
            {roundToDigits(sd[0], 3), roundToDigits(sd[1], 3)},
            roundTo(correlation, 0.001)};
}

double aspectOf(const InputSpace& space) {
    const double ratio = space.slice ? space.extents[1].length() / space.extents[0].length() : 1;
    return ratio > 0.1 && ratio < 10 ? 1 : ratio;
}

}  // namespace plab
