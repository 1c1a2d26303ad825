#include "core/networks/mlp/lbfgs.h"

namespace plab {

/// The two-loop recursion.
Vector Lbfgs::direction() const {
    if (memory_.empty()) {
        return -gradient_ / std::max(1.0, gradient_.norm());
    }
    Vector q = -gradient_;
    std::vector<double> alphas(memory_.size());
    for (std::size_t i = memory_.size(); i-- > 0;) {
        alphas[i] = memory_[i].step.dot(q) / memory_[i].step.dot(memory_[i].gradientChange);
        q -= alphas[i] * memory_[i].gradientChange;
    }
    q *= memory_.back().step.dot(memory_.back().gradientChange) / memory_.back().gradientChange.squaredNorm();
    for (std::size_t i = 0; i < memory_.size(); ++i) {
        q += (alphas[i] - memory_[i].gradientChange.dot(q) / memory_[i].step.dot(memory_[i].gradientChange)) *
             memory_[i].step;
    }
    return q;
}

bool Lbfgs::isOnSlope() const {
    constexpr double clearSlope = 1e-2;
    return gradient_.size() > 0 && gradient_.cwiseAbs().maxCoeff() > clearSlope;
}

Lbfgs::Outcome Lbfgs::iterate(const Objective& objective) {
    constexpr int usualTrials = 16;
    constexpr int patientTrials = 80;
    if (gradient_.size() == 0) {
        value_ = objective(point_, gradient_);
    }
    const Outcome outcome = search(objective, usualTrials);
    if (outcome == Outcome::Stepped || !isOnSlope()) {
        return outcome;
    }
    // The remembered curvature misleads here, so the search starts afresh, straight downhill.
    memory_.clear();
    return search(objective, patientTrials);
}

Lbfgs::Outcome Lbfgs::search(const Objective& objective, int mostTrials) {
    constexpr std::size_t mostPairs = 20;
    // The constants of Wolfe's two conditions, as Nocedal and Wright (2006, §3.1) advise for quasi-Newton
    // methods.
    constexpr double sufficientDecrease = 1e-4;
    constexpr double curvature = 0.9;
    const Vector along = direction();
    const double slope = along.dot(gradient_);
    if (!(slope < 0)) {
        return Outcome::AtStationaryPoint;
    }
    // Doubles and halves the step until Wolfe's two conditions hold.
    double tooShort = 0;
    double tooLong = 0;
    double length = 1;
    Vector gradient;
    for (int trial = 0; trial < mostTrials; ++trial) {
        const double value = objective(point_ + length * along, gradient);
        const bool fellEnough = value < value_ + sufficientDecrease * length * slope;
        if (fellEnough && along.dot(gradient) >= curvature * slope) {
            memory_.push_back({length * along, gradient - gradient_});
            if (memory_.size() > mostPairs) {
                memory_.pop_front();
            }
            point_ += length * along;
            gradient_ = gradient;
            value_ = value;
            return Outcome::Stepped;
        }
        if (fellEnough) {
            tooShort = length;
        } else {
            tooLong = length;
        }
        length = tooLong > 0 ? (tooShort + tooLong) / 2 : 2 * length;
    }
    return Outcome::LineSearchFailed;
}

}  // namespace plab
