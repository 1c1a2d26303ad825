#pragma once

#include "core/analysis/calibrators/calibrator.h"

namespace plab {

/// Platt's method (1999) fits a sigmoid of a straight line in the log odds of each class against the rest.
class Platt final : public Calibrator {
public:
    static constexpr const char* key = "platt";

    explicit Platt(const CalibrationData& data);
    static CalibratorPtr fit(const CalibrationData& data) { return std::make_shared<const Platt>(data); }

    Eigen::ArrayXXd apply(const Eigen::ArrayXXd& outputs) const override;
    /// With two classes, these are the second one's. With more, they are numbered from 1.
    std::map<std::string, double> parameters() const override;

private:
    Eigen::ArrayXXd scoresOf(const Eigen::ArrayXXd& outputs) const;

    double zero_;  ///< What an exact 0 stands for: less than any positive output that it was fitted on
    Array slopes_;
    Array intercepts_;
};

}  // namespace plab
