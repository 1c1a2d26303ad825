#include "core/problem/integration/effort.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/problem/integration/integration.h"

namespace plab {
namespace {

/// Returns the nanoseconds that a component's density takes at one point. The constants were measured at 3
/// GHz.
double nanosecondsOf(const Shape& shape) {
    const auto inputs = static_cast<double>(inputCount(shape));
    if (const auto* path = std::get_if<Path>(&shape)) {
        return static_cast<double>(path->points().cols()) * (12 + inputs);
    }
    if (const auto* gaussian = std::get_if<Gaussian>(&shape)) {
        return 5 + 3 * inputs + (gaussian->full ? inputs * inputs / 8 : 0);
    }
    return 20 * inputs;
}

}  // namespace

void checkEffort(const Problem& problem) {
    constexpr double mostSeconds = 60;
    // With one or two inputs these are the most cells and corners, and the points that share out boundaries.
    constexpr double pointsOnLine = 20'000;
    constexpr double pointsInPlane = 120'000;
    const Index inputs = problem.inputCount();
    double points = inputs == 1 ? pointsOnLine : pointsInPlane;
    if (inputs > 2) {
        points =
            static_cast<double>(needsRandomPoints(problem) ? randomPointCount(inputs) : Index{1} << inputs);
    }
    double seconds = 0;
    for (const Shape* shape : problem.shapes()) {
        seconds += 1e-9 * points * nanosecondsOf(*shape);
    }
    if (seconds > mostSeconds) {
        throw InputError(
            "The truth of this problem would take about " + countText(std::lround(seconds), "second") +
            ", and the limit is one minute. Use fewer classes, components, inputs or points of paths");
    }
}

}  // namespace plab
