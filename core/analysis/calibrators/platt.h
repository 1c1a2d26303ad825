#pragma once

#include "core/analysis/calibrators/calibrator.h"

namespace plab {

/// For each class against the rest, a sigmoid of a straight line in its log odds (Platt, 1999).
class Platt final : public Calibrator {
public:
    static constexpr const char* key = "platt";

    explicit Platt(const CalibrationData& data);
    static CalibratorPtr fit(const CalibrationData& data) { return std::make_shared<const Platt>(data); }

    Eigen::ArrayXXd apply(const Eigen::ArrayXXd& outputs) const override;
    /// With two classes, those of the second. With more, numbered from 1.
    std::map<std::string, double> parameters() const override;

private:
    Eigen::ArrayXXd scoresOf(const Eigen::ArrayXXd& outputs) const;

    double zero_;  ///< What an exact 0 stands for: less than any positive output that it was fitted on
    Array slopes_;
    Array intercepts_;
};

}  // namespace plab
