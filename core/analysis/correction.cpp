#include "core/analysis/correction.h"

#include <boost/math/tools/minima.hpp>
#include <limits>

#include "core/analysis/measures.h"

namespace plab {

constexpr double gapBelowOne = std::numeric_limits<double>::epsilon() / 2;

Vector standInsForZero(const Matrix& outputs) {
    const Vector least = (outputs.array() > 0).select(outputs, 1).rowwise().minCoeff();
    return (least.array() < gapBelowOne).select(least / 2, gapBelowOne);
}

Matrix Correction::apply(const Matrix& outputs) const {
    if (isNone()) {
        return outputs;
    }
    Eigen::ArrayXXd shares = withinUnitRange(outputs);
    if (temperature != 1) {
        constexpr double leastLog = -700;  // So that sharpening makes no new zeros
        const Vector standIns = zeros.size() > 0 ? zeros : Vector::Constant(outputs.rows(), gapBelowOne);
        const Eigen::ArrayXXd logs =
            (shares == 0).select(standIns.array().replicate(1, shares.cols()), shares).log();
        shares = ((logs.rowwise() - logs.colwise().maxCoeff()) / temperature).max(leastLog).exp();
    }
    const bool hasRatios = priorRatios.size() > 0 && priorRatios.maxCoeff() > 0;
    const Array ratios =
        hasRatios ? Array(priorRatios / priorRatios.maxCoeff()) : Array::Ones(outputs.rows());
    for (auto column : shares.colwise()) {
        column *= ratios;
        if (column.sum() == 0) {
            column = ratios;
        }
        column /= column.sum();
    }
    // A negative output only stood for the floor, so no correction can make it surer than that.
    shares = (outputs.array() < 0 && shares > 0).select(shares.max(probabilityFloor), shares).eval();
    return shares.rowwise() / shares.colwise().sum();
}

Vector priorRatios(const Vector& wanted, const Vector& trainingFrequencies) {
    return (trainingFrequencies.array() > 0).select(wanted.cwiseQuotient(trainingFrequencies), 0);
}

EstimatedPriors estimatePriors(const Matrix& outputs, const Vector& trainingFrequencies, int mostCycles) {
    constexpr int plainSteps = 300;
    constexpr double tolerance = 1e-10;
    const Matrix shares = asProbabilities(outputs);
    // The new priors are the mean of the outputs corrected to the old ones.
    const auto emStep = [&](const Vector& priors) -> Vector {
        const Vector ratios = priorRatios(priors, trainingFrequencies);
        const Vector perTotal = (shares.transpose() * ratios).cwiseInverse();
        return ratios.cwiseProduct(shares * perTotal) / static_cast<double>(shares.cols());
    };
    const auto logLikelihood = [&](const Vector& priors) {
        return (shares.transpose() * priorRatios(priors / priors.sum(), trainingFrequencies))
            .array()
            .log()
            .mean();
    };
    Vector priors = trainingFrequencies;
    std::vector<Vector> path{priors};
    double lastMove = 0;
    for (int step = 0; step < plainSteps; ++step) {
        const Vector& next = path.emplace_back(emStep(priors));
        const double move = (std::exchange(priors, next) - next).cwiseAbs().maxCoeff();
        // A small move means that the end is near only if the moves are shrinking fast.
        if (move < 1e-6 && move <= 0.97 * lastMove) {
            return {priors, true, path};
        }
        lastMove = move;
    }
    // Plain EM crawls where the classes hardly differ, so from here each cycle leaps along the path of two
    // steps (SQUAREM: Varadhan and Roland, 2008). A leap of 1 is those two steps, which never do harm.
    for (int cycle = 0; cycle < mostCycles; ++cycle) {
        const Vector once = emStep(priors);
        const Vector twice = emStep(once);
        const Vector change = once - priors;
        const Vector bend = twice - once - change;
        if (change.cwiseAbs().maxCoeff() < tolerance) {
            return {twice, true, path};
        }
        const double toBeat = logLikelihood(twice);
        Vector best = twice;
        for (double leap = std::min(change.norm() / bend.norm(), 1e8); leap > 1.5;) {
            const Vector landing = priors + 2 * leap * change + leap * leap * bend;
            if ((landing.array() >= 1e-3 * twice.array()).all() && logLikelihood(landing) >= toBeat - 1e-15) {
                best = landing;
                break;
            }
            leap /= 2;
        }
        priors = emStep(best);
    }
    return {priors, false, path};
}

Vector countDecisions(const Matrix& outputs) {
    Vector counts = Vector::Zero(outputs.rows());
    for (const auto& column : outputs.colwise()) {
        counts[std::max_element(column.begin(), column.end()) - column.begin()] += 1;
    }
    return counts / static_cast<double>(outputs.cols());
}

double fitTemperature(const Matrix& outputs, const WeightedPoints& points, const Vector& ratios,
                      const Vector& zeros) {
    constexpr int bits = 12;
    const auto lossAt = [&](double logTemperature) {
        return logLoss(Correction{std::exp(logTemperature), ratios, false, zeros}.apply(outputs), points);
    };
    return std::exp(boost::math::tools::brent_find_minima(lossAt, std::log(temperatureRange.low),
                                                          std::log(temperatureRange.high), bits)
                        .first);
}

}  // namespace plab
