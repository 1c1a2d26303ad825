#pragma once

#include <vector>

#include "core/analysis/calibrators/calibrator.h"

namespace plab {

/// For each class against the rest, the rising function of its probability that is nearest the labels
/// (Zadrozny and Elkan, 2002). It is straight between the probabilities that it was fitted on, and level
/// beyond.
class Isotonic final : public Calibrator {
public:
    static constexpr const char* key = "isotonic";

    explicit Isotonic(const CalibrationData& data);
    static CalibratorPtr fit(const CalibrationData& data) { return std::make_shared<const Isotonic>(data); }

    Eigen::ArrayXXd apply(const Eigen::ArrayXXd& outputs) const override;
    std::map<std::string, double> parameters() const override;

    /// A stretch of log odds that all map to one value.
    struct Level {
        Interval span;
        double weight = 0;
        double value = 0;
    };

private:
    std::vector<std::vector<Level>> levels_;  ///< By class, from left to right
};

/// Returns the rising function of the values that is nearest the labels, by pooling adjacent violators.
/// Values that differ by no more than `rounding` are pooled first.
std::vector<Isotonic::Level> risingLevels(const Array& values, const Array& labels, const Array& weights,
                                          double rounding);

}  // namespace plab
