#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "core/problem/integration/integration.h"

namespace plab {

/// Maps a network's 1-of-M outputs to better ones. Immutable, so any thread may use it.
class Calibrator {
public:
    virtual ~Calibrator() = default;

    /// From outputs within 0 to 1, to ones in that range that need not sum to one.
    virtual Eigen::ArrayXXd apply(const Eigen::ArrayXXd& outputs) const = 0;
    /// What was set or fitted, by the names under which it is reported.
    virtual std::map<std::string, double> parameters() const = 0;
    /// Says that its fit stopped at a limit, in words that follow a network's name. It is usually empty.
    virtual std::string warning() const { return {}; }
};
using CalibratorPtr = std::shared_ptr<const Calibrator>;

/// What a calibrator is fitted on.
struct CalibrationData {
    Matrix outputs;  ///< At the points, M × N
    const WeightedPoints& points;
    /// The log loss there with a calibrator and whatever corrections follow it.
    std::function<double(const CalibratorPtr&)> lossWith;
    /// Outputs whose order it must keep, if some may be exactly 0; otherwise empty.
    Matrix ranked;
};

struct CalibratorKind {
    const char* key;
    const char* label;
    CalibratorPtr (*fit)(const CalibrationData&);
    bool movesPriors;  ///< Whether its outputs take on the priors of the points that it is fitted on
};

}  // namespace plab
