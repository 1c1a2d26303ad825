#include "core/analysis/correction.h"

#include "core/analysis/measures.h"

namespace plab {

Matrix Correction::apply(const Matrix& outputs) const {
    if (isNone()) {
        return outputs;
    }
    Eigen::ArrayXXd proportions =
        calibrator ? calibrator->apply(withinUnitRange(outputs)) : withinUnitRange(outputs);
    const bool hasRatios = priorRatios.size() > 0 && priorRatios.maxCoeff() > 0;
    const Array ratios =
        hasRatios ? Array(priorRatios / priorRatios.maxCoeff()) : Array::Ones(outputs.rows());
    for (auto column : proportions.colwise()) {
        column *= ratios;
        if (column.sum() == 0) {
            column = ratios;
        }
        column /= column.sum();
    }
    // A negative output only stood for the floor, so no correction can make it surer than that.
    proportions = (outputs.array() < 0 && proportions > 0)
                      .select(proportions.max(probabilityFloor), proportions)
                      .eval();
    return outputs.array().isNaN().select(outputs,
                                          (proportions.rowwise() / proportions.colwise().sum()).matrix());
}

Vector priorRatios(const Vector& wanted, const Vector& trainingFrequencies) {
    return (trainingFrequencies.array() > 0).select(wanted.cwiseQuotient(trainingFrequencies), 0);
}

EstimatedPriors estimatePriors(const Matrix& outputs, const Vector& trainingFrequencies, int mostCycles) {
    constexpr int plainSteps = 300;
    constexpr double tolerance = 1e-10;
    const Matrix proportions = asProbabilities(outputs);
    // The new priors are the mean of the outputs corrected to the old ones.
    const auto emStep = [&](const Vector& priors) -> Vector {
        const Vector ratios = priorRatios(priors, trainingFrequencies);
        const Vector perTotal = (proportions.transpose() * ratios).cwiseInverse();
        return ratios.cwiseProduct(proportions * perTotal) / static_cast<double>(proportions.cols());
    };
    const auto logLikelihood = [&](const Vector& priors) {
        return (proportions.transpose() * priorRatios(priors / priors.sum(), trainingFrequencies))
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

CalibratorPtr fitCalibrator(const CalibratorKind& kind, const Matrix& outputs, const WeightedPoints& points,
                            const Vector& ratios, const Matrix& ranked) {
    const auto lossWith = [&](const CalibratorPtr& calibrator) {
        // Under the usual floor, an overconfident model's loss would not tell one fit from the next.
        return logLoss(Correction{calibrator, ratios}.apply(outputs), points, 0);
    };
    return kind.fit({outputs, points, lossWith, ranked});
}

}  // namespace plab
