#pragma once

#include <boost/math/tools/minima.hpp>
#include <limits>

#include "core/analysis/calibrators/calibrator.h"
#include "core/base/text.h"

namespace plab {

/// p becomes proportional to p^(1/T), so a temperature above 1 flattens the outputs (Guo and others, 2017).
class Temperature final : public Calibrator {
public:
    static constexpr const char* key = "temperature";
    static constexpr Interval range{0.05, 10'000};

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
        constexpr int bits = 14;
        constexpr double nearLimit = 1.01;
        const auto at = [&data](double logValue) {
            return std::make_shared<Temperature>(std::exp(logValue), data.ranked);
        };
        const auto lossAt = [&](double logValue) { return data.lossWith(at(logValue)); };
        const auto best =
            at(boost::math::tools::brent_find_minima(lossAt, std::log(range.low), std::log(range.high), bits)
                   .first);
        best->isAtLimit_ = !Interval{range.low * nearLimit, range.high / nearLimit}.contains(best->value_);
        return best;
    }

    Eigen::ArrayXXd apply(const Eigen::ArrayXXd& outputs) const override {
        constexpr double leastLog = -700;  // So that sharpening makes no new zeros
        const Array zeros = zeros_.size() > 0 ? zeros_ : Array::Constant(outputs.rows(), gapBelowOne);
        const Eigen::ArrayXXd logs = (outputs == 0).select(zeros.replicate(1, outputs.cols()), outputs).log();
        return ((logs.rowwise() - logs.colwise().maxCoeff()) / value_).max(leastLog).exp();
    }

    std::map<std::string, double> parameters() const override { return {{key, value_}}; }
    std::string warning() const override {
        return isAtLimit_ ? "has a temperature whose fit stopped at the limit of " + shortText(value_, 1)
                          : "";
    }

private:
    static constexpr double gapBelowOne = std::numeric_limits<double>::epsilon() / 2;

    double value_;
    Array zeros_;
    bool isAtLimit_ = false;
};

}  // namespace plab
