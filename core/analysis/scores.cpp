#include "core/analysis/scores.h"

#include "core/analysis/measures.h"
#include "core/analysis/reliability.h"
#include "core/analysis/tradeoffs.h"
#include "core/base/spare_threads.h"

namespace plab {
namespace {

double offDiagonalSum(Matrix joint) {
    joint.diagonal().setZero();
    return joint.sum();
}

void addScreeningScores(Scores& scores, Matrix joint, Index positive) {
    const Index last = joint.rows() - 1;
    joint.row(positive).swap(joint.row(last));
    joint.col(positive).swap(joint.col(last));
    const double hits = joint(last, last);
    const double misses = joint.row(last).head(last).sum();
    const double falseAlarms = joint.col(last).head(last).sum();
    const double cleared = joint.topLeftCorner(last, last).sum();
    const auto proportionOf = [](double part, double rest) {
        return part + rest > 1e-12 ? std::optional(part / (part + rest)) : std::nullopt;
    };
    scores.sensitivity = proportionOf(hits, misses);
    scores.specificity = proportionOf(cleared, falseAlarms);
    scores.ppv = proportionOf(hits, falseAlarms);
    scores.npv = proportionOf(cleared, misses);
}

/// A classifier's outputs at the points of an integration.
struct JudgedOutputs {
    Matrix raw;
    Matrix corrected;
    Matrix truth;   ///< Empty if it is not known
    Vector priors;  ///< That the raw outputs hold
    Index utterances = 65'536;
};

Scores scoresOver(const Integration& integration, const JudgedOutputs& judged, const Truth& truth,
                  const DecisionRule& rule, const Predictor& predictor) {
    const WeightedPoints& points = integration.points;
    const Matrix& rawOutputs = judged.raw;
    const Matrix& outputs = judged.corrected;
    Scores scores{
        .squaredError = expectedSquaredError(outputs, points),
        .ece = calibrationError(outputs, points, rule.binning),
        .negativeProportion =
            (rawOutputs.array() < 0).cast<double>().matrix().colwise().mean().dot(points.weights.matrix())};
    if (truth.problem) {
        const Matrix& ownTruth = judged.truth;
        scores.posteriorRms = distanceFromTruth(outputs, ownTruth, points.bulkWeights);
        scores.posteriorRmsTails = distanceFromTruth(outputs, ownTruth, points.weights - points.bulkWeights);
        scores.posteriorRmsBalanced = distanceFromTruth(outputs, ownTruth, integration.balancedWeights);
        const ExcessSplit excess = outputs == points.targets ? ExcessSplit() : splitOfExcess(outputs, points);
        scores.calibrationLoss = excess.calibration;
        scores.groupingLoss = excess.grouping;
    }
    if (!truth.sets.empty()) {
        return scores;
    }
    scores.blankRows =
        std::min(truth.rowCount, static_cast<int>((rawOutputs.colwise().maxCoeff().array() <= 0).count()));
    const Confusion confusion = integration.confusion(rule.decider(predictor), rule.verdicts(outputs));
    const double accepted = confusion.accepted.sum();
    scores.sumDeviation = sumDeviation(rawOutputs, points.bulkWeights);
    scores.error = offDiagonalSum(confusion.all());
    scores.rejectRate = confusion.rejected.sum();
    scores.acceptedError =
        accepted > 1e-12 ? std::optional(offDiagonalSum(confusion.accepted) / accepted) : std::nullopt;
    scores.risk = rule.rejectCost ? confusion.accepted.cwiseProduct(rule.loss).sum() +
                                        *rule.rejectCost * confusion.rejected.sum()
                                  : confusion.all().cwiseProduct(rule.loss).sum();
    scores.logLoss = logLoss(outputs, points);
    scores.topLabelEce = meanGap(topLabelReliability(outputs, points, rule.binning));
    if (rule.sets) {
        addSetScores(scores, *rule.sets, {outputs, predictor, truth.predictor(), truth.problem.has_value()},
                     integration);
    }
    const Index positive = rule.positive < 0 ? outputs.rows() - 1 : rule.positive;
    scores.auc = areaUnder(rocCurve(outputs, points, positive));
    addScreeningScores(scores, confusion.all(), positive);
    if (!rule.words.empty()) {
        if (const Utterances utterances(rule.words, points, judged.utterances); utterances.exist()) {
            scores.wordError = utterances.error(scaledOutputs(rawOutputs, judged.priors));
            scores.wordErrorRaw = utterances.error(asProbabilities(rawOutputs));
        }
    }
    return scores;
}

Scores scoresOfBatch(Index batch, const JudgedOutputs& judged, const Truth& truth, const DecisionRule& rule) {
    using Eigen::indexing::all;
    std::vector<Index> members;
    for (Index n = batch; n < judged.raw.cols(); n += randomBatches) {
        members.push_back(n);
    }
    return scoresOver(truth.integration->batch(members),
                      {judged.raw(all, members), judged.corrected(all, members), judged.truth(all, members),
                       judged.priors, judged.utterances / randomBatches},
                      truth, rule, {});
}

/// By batch means, which serve for a rank or a ratio as they do for a plain mean.
void addStandardErrors(Scores& scores, const std::vector<Scores>& batches) {
    for (const ScoreInfo& info : runScores()) {
        std::vector<double> values;
        for (const Scores& batch : batches) {
            if (const std::optional<double> value = batch.*info.member) {
                values.push_back(*value);
            }
        }
        if (const auto count = static_cast<double>(values.size()); count > 1 && scores.*info.member) {
            const Array own = toPoints(values).transpose();
            scores.standardErrors.emplace_back(
                info.member, std::sqrt((own - own.mean()).square().sum() / (count * (count - 1))));
        }
    }
}

}  // namespace

Confusion confusionOf(const Predictor& predictor, const Matrix& outputs, const Truth& truth,
                      const DecisionRule& rule) {
    return truth.integration->confusion(rule.decider(predictor), rule.verdicts(outputs));
}

Scores score(const Predictor& raw, const Truth& truth, const DecisionRule& rule, const Correction& correction,
             std::optional<int> onlyInput, const Vector& priors, Matrix atPoints) {
    if (atPoints.size() == 0) {
        atPoints = raw(truth.points().inputs);
    }
    JudgedOutputs judged{std::move(atPoints),
                         {},
                         truth.problem ? truth.targets(onlyInput) : Matrix(),
                         priors.size() > 0 ? priors : truth.priors};
    judged.corrected = correction.apply(judged.raw);
    const Predictor corrected = [&](const Matrix& inputs) { return correction.apply(raw(inputs)); };
    // Random points ask the predictor nothing more, so another core can take their batches meanwhile.
    Scores scores;
    std::vector<Scores> batches(truth.integration->isRandom ? randomBatches : 0);
    forEachBlockOnAllCores(std::ssize(batches) + 1, 1, [&](Index task, Index /*count*/) {
        if (task == 0) {
            scores = scoresOver(*truth.integration, judged, truth, rule, corrected);
        } else {
            batches[task - 1] = scoresOfBatch(task - 1, judged, truth, rule);
        }
    });
    if (truth.problem) {
        scores.onlyInput = onlyInput;
    }
    addStandardErrors(scores, batches);
    return scores;
}

Vector meanOutputs(const Predictor& predictor, const Matrix& inputs) {
    Vector sums;
    forEachBlock(
        inputs.cols(),
        [&](Index first, Index count) {
            const Matrix outputs = predictor(inputs.middleCols(first, count));
            if (first == 0) {
                sums = Vector::Zero(outputs.rows());
            }
            for (Index m = 0; m < sums.size(); ++m) {
                sums[m] += outputs.row(m).sum();
            }
        },
        2048);
    return sums / static_cast<double>(inputs.cols());
}

std::optional<double> priorDivergence(const Vector& means, const Vector& frequencies) {
    double divergence = 0;
    for (Index m = 0; m < frequencies.size(); ++m) {
        divergence += frequencies[m] > 0 ? frequencies[m] * std::log(frequencies[m] / means[m]) : 0;
    }
    return std::isfinite(divergence) ? std::optional(divergence) : std::nullopt;
}

}  // namespace plab
