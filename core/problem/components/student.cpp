#include "core/problem/components/student.h"

#include <boost/math/distributions/students_t.hpp>

namespace plab {
namespace {

using StandardStudent = boost::math::students_t_distribution<
    double, boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

}  // namespace

Student::Student(Placement place, double degrees) : place_(place), degrees_(degrees) {
    if (allowedDegrees.contains(degrees)) {
        logPeak_ = -std::log(std::sqrt(degrees) * boost::math::beta(degrees / 2, 0.5));
    }
}

double Student::logDensity(double x) const {
    const double z = std::abs(x - place_.centre) / (place_.width * std::sqrt(degrees_));
    const double logSpread = z < 1e100 ? std::log1p(z * z) : 2 * std::log(z);
    return logPeak_ - std::log(place_.width) - (degrees_ + 1) / 2 * logSpread;
}

double Student::cumulative(double x) const {
    return cdf(StandardStudent(degrees_), std::clamp((x - place_.centre) / place_.width, -1e100, 1e100));
}

double Student::quantile(double probability) const {
    return place_.centre + place_.width * boost::math::quantile(StandardStudent(degrees_), probability);
}

}  // namespace plab
