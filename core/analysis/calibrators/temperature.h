#pragma once

#include <boost/math/tools/minima.hpp>
#include <limits>

#include "core/analysis/calibrators/calibrator.h"

namespace plab {

/// p becomes proportional to p^(1/T), so a temperature above 1 flattens the outputs (Guo and others, 2017).
class Temperature final : public Calibrator {
public:
    static constexpr const char* key = "temperature";
    static constexpr Interval range{0.05, 20};

    /// An exact 0 is taken for the gap below 1, or for less than any positive value of that output in
    /// `ranked`.
    explicit Temperature(double value, const Matrix& ranked = {}) : value_(value) {
        if (ranked.size() > 0) {
            const Array least = (ranked.array() > 0).select(ranked, 1).rowwise().minCoeff();
            zeros_ = (least < gapBelowOne).select(least / 2, gapBelowOne);
        }
    }

    /// The one with the least log loss.
    static CalibratorPtr fit(const CalibrationData& data) {
        constexpr int bits = 12;
        const auto at = [&data](double logValue) {
            return std::make_shared<const Temperature>(std::exp(logValue), data.ranked);
        };
        const auto lossAt = [&](double logValue) { return data.lossWith(at(logValue)); };
        return at(
            boost::math::tools::brent_find_minima(lossAt, std::log(range.low), std::log(range.high), bits)
                .first);
    }

    Eigen::ArrayXXd apply(const Eigen::ArrayXXd& outputs) const override {
        constexpr double leastLog = -700;  // So that sharpening makes no new zeros
        const Array zeros = zeros_.size() > 0 ? zeros_ : Array::Constant(outputs.rows(), gapBelowOne);
        const Eigen::ArrayXXd logs = (outputs == 0).select(zeros.replicate(1, outputs.cols()), outputs).log();
        return ((logs.rowwise() - logs.colwise().maxCoeff()) / value_).max(leastLog).exp();
    }

    std::map<std::string, double> parameters() const override { return {{key, value_}}; }

private:
    static constexpr double gapBelowOne = std::numeric_limits<double>::epsilon() / 2;

    double value_;
    Array zeros_;
};

}  // namespace plab
