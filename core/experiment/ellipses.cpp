#include "core/experiment/ellipses.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/problem/problem.h"

namespace plab {

Ellipse::Ellipse(const Component& component, double aspect)
    : centre(placement(component.shape).centre, component.second->mean), units(1, aspect) {
    const double a = std::pow(placement(component.shape).width, 2);
    const double c = std::pow(component.second->sd / aspect, 2);
    const double b = component.second->correlation * std::sqrt(a * c);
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

void Ellipse::applyTo(Component& component) const {
    const Eigen::Vector2d sd = axes.rowwise().norm();
    component.shape = Gaussian{centre[0], roundToDigits(sd[0], 3)};
    component.second = {centre[1], roundToDigits(sd[1], 3),
                        roundTo(std::clamp(axes.row(0).dot(axes.row(1)) / sd.prod(), -limits::correlation,
                                           limits::correlation),
                                0.001)};
}

double aspectOf(const std::vector<ClassSpec>& classes) {
    const Problem problem(classes);
    const double ratio = problem.extent(1).length() / problem.extent(0).length();
    return ratio > 0.1 && ratio < 10 ? 1 : ratio;
}

}  // namespace plab
