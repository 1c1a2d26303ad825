#pragma once

#include <deque>
#include <functional>

#include "core/base/matrix.h"

namespace plab {

/// Limited-memory BFGS (Nocedal, 1980), one iteration at a time. The libraries' versions own the loop, and so
/// could not stop at each tick of the timeline.
class Lbfgs {
public:
    /// Returns the value at a point, and sets the gradient.
    using Objective = std::function<double(const Vector& point, Vector& gradient)>;

    explicit Lbfgs(Vector start) : point_(std::move(start)) {}

    const Vector& point() const { return point_; }
    double value() const { return value_; }
    /// Whether the gradient at the point is far more than rounding could leave at a minimum.
    bool isOnSlope() const;

    enum class Outcome : std::uint8_t {
        Stepped,
        AtStationaryPoint,  ///< No direction leads down
        LineSearchFailed,   ///< No step meets Wolfe's conditions, as happens once rounding hides the descent
    };

    /// The point is unchanged unless it stepped.
    Outcome iterate(const Objective& objective);

private:
    struct Pair {
        Vector step;
        Vector gradientChange;
    };

    Vector direction() const;
    Outcome search(const Objective& objective, int mostTrials);

    Vector point_;
    Vector gradient_;  ///< Empty before the first iteration
    double value_ = 0;
    std::deque<Pair> memory_;
};

}  // namespace plab
