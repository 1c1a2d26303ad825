#include "core/analysis/correction.h"

#include <boost/math/tools/minima.hpp>

#include "core/analysis/measures.h"

namespace plab {

Matrix Correction::apply(const Matrix& outputs) const {
    if (isNone()) {
        return outputs;
    }
    Eigen::ArrayXXd shares = asProbabilities(outputs);
    if (temperature != 1) {
        shares = (shares.log() / temperature).exp();
    }
    if (priorRatios.size() > 0 && priorRatios.maxCoeff() > 0) {
        shares.colwise() *= priorRatios.array() / priorRatios.maxCoeff();
    }
    return shares.rowwise() / shares.colwise().sum();
}

Vector priorRatios(const Vector& wanted, const Vector& trainingFrequencies) {
    return (trainingFrequencies.array() > 0).select(wanted.cwiseQuotient(trainingFrequencies), 0);
}

Vector estimatePriors(const Matrix& outputs, const Vector& trainingFrequencies) {
    constexpr int mostIterations = 300;
    const Matrix shares = asProbabilities(outputs);
    Vector priors = trainingFrequencies;
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        // The new priors are the mean of the outputs corrected to the old ones.
        const Vector ratios = priorRatios(priors, trainingFrequencies);
        const Vector perTotal = (shares.transpose() * ratios).cwiseInverse();
        const Vector next = ratios.cwiseProduct(shares * perTotal) / static_cast<double>(shares.cols());
        if ((std::exchange(priors, next) - next).cwiseAbs().maxCoeff() < 1e-6) {
            break;
        }
    }
    return priors;
}

Vector countDecisions(const Matrix& outputs) {
    Vector counts = Vector::Zero(outputs.rows());
    for (const auto& column : outputs.colwise()) {
        counts[std::max_element(column.begin(), column.end()) - column.begin()] += 1;
    }
    return counts / static_cast<double>(outputs.cols());
}

double fitTemperature(const Matrix& outputs, const WeightedPoints& points, const Vector& ratios) {
    constexpr int bits = 12;
    const auto lossAt = [&](double logTemperature) {
        return logLoss(Correction{std::exp(logTemperature), ratios}.apply(outputs), points);
    };
    return std::exp(boost::math::tools::brent_find_minima(lossAt, std::log(temperatureRange.low),
                                                          std::log(temperatureRange.high), bits)
                        .first);
}

}  // namespace plab
