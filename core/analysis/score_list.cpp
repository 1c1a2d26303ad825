#include "core/analysis/score_list.h"

#include <algorithm>
#include <cmath>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace plab {

std::optional<double> ScoreInfo::standardError(const Scores& scores) const {
    for (const auto& [score, error] : scores.standardErrors) {
        if (score == member) {
            return error;
        }
    }
    return std::nullopt;
}

std::string ScoreInfo::text(const Scores& scores) const {
    const std::optional<double> value = scores.*member;
    if (!value) {
        return "–";
    }
    if (needsDraws) {
        return fixedText(*value, scores.standardErrors.empty() ? 5 : 3);
    }
    // The last digit is worth at least half a standard error.
    const double supported = std::floor(-std::log10(standardError(scores).value_or(0) / 2));
    const auto decimals = static_cast<int>(std::clamp(supported, 0.0, isPartOfExcess() ? 4.0 : 3.0));
    return isProportion ? percentText(*value, std::max(0, decimals - 2)) : fixedText(*value, decimals);
}

std::string ScoreInfo::qualifier(const Scores& scores) const {
    const bool differs = isDistance() && scores.onlyInput && scores.*member;
    return differs ? " given x" + std::to_string(*scores.onlyInput + 1) + " alone" : "";
}

bool ScoreInfo::isOffScale(const Scores& scores) const {
    const double value = (scores.*member).value_or(0);
    return member == &Scores::squaredError || member == &Scores::calibrationLoss
               ? value > limits::classes
               : (isDistance() || needsDraws) && value > 1;
}

bool leavesRange(const Scores& scores) {
    return std::ranges::any_of(scoreList(),
                               [&scores](const ScoreInfo& info) { return info.isOffScale(scores); });
}

std::string blankRowsNote(const Scores& scores) {
    return scores.blankRows == 0 ? "" : "no positive output for " + countText(scores.blankRows, "row");
}

const std::vector<ScoreInfo>& scoreList() {
    static const std::vector<ScoreInfo> all{
        {"posterior_rms", "Distance from truth",
         "The root mean square of output minus true posterior, over the classes and over the bulk: the "
         "densest "
         "region that holds 99% of the inputs.",
         &Scores::posteriorRms},
        {"posterior_rms_tails", "In the tails",
         "The distance from truth outside the bulk, where data are scarce. A GMDH's polynomials leave 0 to 1 "
         "there, which puts it off the scale.",
         &Scores::posteriorRmsTails},
        {"sum_deviation", "|sum − 1|",
         "How far the raw outputs are from summing to one, on average over the bulk.", &Scores::sumDeviation},
        {"error", "Error", "The probability of a wrong decision, with nothing rejected.", &Scores::error,
         true},
        {"reject_rate", "Rejected",
         "The share of inputs whose largest output is under the threshold, or whose least expected loss "
         "exceeds the cost of a rejection.",
         &Scores::rejectRate, true},
        {"accepted_error", "Error if accepted",
         "The probability of a wrong decision among inputs that are not rejected. A network gets under the "
         "Bayes rule here only by rejecting more.",
         &Scores::acceptedError, true},
        {"risk", "Risk",
         "The expected loss of a decision. Rejections count only if they have a cost, and then at that cost.",
         &Scores::risk},
        {"squared_error", "Squared error",
         "The expected squared error against 0/1 targets (eq. 2.2). The Bayes row holds its floor (eq. "
         "2.11).",
         &Scores::squaredError},
        {"prior_divergence", "Prior divergence",
         "How far the mean raw outputs over the training set are from the class frequencies in it (eq. 4.1), "
         "in nats.",
         &Scores::priorDivergence},
        {"ece", "Calibration, all outputs",
         "The calibration error: the mean gap between an output and how often it comes true, in the "
         "reliability diagram's bins, averaged over all the outputs.",
         &Scores::ece},
        {"log_loss", "Log loss",
         "The expected −log of the probability given to the true class, in nats. Outputs are clipped to 1 "
         "and scaled to sum to one. None counts as less than 2⁻⁵².",
         &Scores::logLoss},
        {"negative_share", "Negative", "The share of raw outputs that are under 0, over inputs and outputs.",
         &Scores::negativeProportion, true},
        {"bias_squared", "Bias²",
         "The squared distance from the truth that the mean output of endless draws would have.",
         &Scores::biasSquared, false, true},
        {"variance", "Variance",
         "The squared distance of the draws from that mean. With bias², it sums to the mean squared "
         "distance from truth.",
         &Scores::variance, false, true},
        {"auc", "AUC",
         "The area under the ROC curve: the chance that a case of the positive class gets a higher output "
         "for it "
         "than a case of another.",
         &Scores::auc, false, false, true},
        {"sensitivity", "Sensitivity",
         "The share of the positive class's cases that are called so, with nothing rejected.",
         &Scores::sensitivity, true, false, true},
        {"specificity", "Specificity",
         "The share of the other classes' cases that are not called the positive class.",
         &Scores::specificity, true, false, true},
        {"ppv", "PPV",
         "The positive predictive value: of the cases that are called the positive class, the share that "
         "are.",
         &Scores::ppv, true, false, true},
        {"npv", "NPV",
         "The negative predictive value: of the cases that are not called the positive class, the share that "
         "are "
         "not.",
         &Scores::npv, true, false, true},
        {"posterior_rms_balanced", "Balanced distance",
         "The distance from truth with every class weighted equally, each over its own bulk. The plain "
         "distance hardly sees a rare class.",
         &Scores::posteriorRmsBalanced},
        {"word_error", "Word error",
         "The probability of a wrong word, when each output is divided by its class's prior in training "
         "before they are multiplied (section 4.3).",
         &Scores::wordError, true},
        {"word_error_raw", "Word error, raw",
         "The probability of a wrong word when the raw outputs are multiplied, which counts the priors again "
         "at every place.",
         &Scores::wordErrorRaw, true},
        {"top_label_ece", "Calibration, top label",
         "The calibration error of the largest output alone, which the literature calls ECE (Guo and others, "
         "2017).",
         &Scores::topLabelEce},
        {"grouping_loss", "Grouping loss",
         "The part of the squared error above its floor that no rising map of each output can mend, because "
         "the outputs put cases in the wrong order or lump them together.",
         &Scores::groupingLoss},
        {"calibration_loss", "Calibration loss",
         "The part of the squared error above its floor that the best rising map of each output would mend.",
         &Scores::calibrationLoss},
        {"coverage", "Coverage", "How often the prediction set holds the true class.", &Scores::coverage,
         true},
        {"set_size", "Set size", "The mean number of classes in a prediction set.", &Scores::setSize},
        {"undercovered", "Undercovered",
         "The share of inputs at which the set's chance of holding the true class is more than 0.1 under the "
         "target.",
         &Scores::undercovered, true},
        {"aleatoric", "Aleatoric doubt",
         "The mean entropy of the members of an ensemble or a Bayesian network, in nats. It estimates the "
         "doubt that no data could remove. The Bayes row has the true entropy.",
         &Scores::aleatoric},
        {"epistemic", "Epistemic doubt",
         "The entropy of the members' mean, less their mean entropy, in nats. It is their disagreement, "
         "which more data would remove.",
         &Scores::epistemic},
        {"band_coverage", "Truth in the band",
         "How often the band of the middle 80% of the members holds the true posterior, to within 0.001, "
         "over inputs and outputs.",
         &Scores::bandCoverage, true},
    };
    return all;
}

const std::vector<ScoreInfo>& runScores() {
    static const std::vector<ScoreInfo> some = [] {
        std::vector<ScoreInfo> all = scoreList();
        std::erase_if(all, [](const ScoreInfo& info) { return info.needsDraws; });
        return all;
    }();
    return some;
}

const std::vector<ScoreGroup>& scoreGroups() {
    static const std::vector<ScoreGroup> all{
        {"Against the truth",
         {"posterior_rms", "posterior_rms_balanced", "posterior_rms_tails", "bias_squared", "variance"}},
        {"Probabilities",
         {"squared_error", "calibration_loss", "grouping_loss", "log_loss", "ece", "top_label_ece",
          "sum_deviation", "prior_divergence", "negative_share"}},
        {"Decisions", {"error", "risk", "reject_rate", "accepted_error", "word_error", "word_error_raw"}},
        {"Uncertainty", {"coverage", "set_size", "undercovered", "aleatoric", "epistemic", "band_coverage"}},
        {"Screening", {"sensitivity", "specificity", "ppv", "npv", "auc"}}};
    return all;
}

const ScoreInfo& scoreInfo(const std::string& key) {
    const auto found = std::ranges::find(scoreList(), key, &ScoreInfo::key);
    if (found == scoreList().end()) {
        std::vector<std::string> keys;
        std::ranges::transform(scoreList(), std::back_inserter(keys), &ScoreInfo::key);
        throw InputError("the score", inQuotes(key), "one of " + joined(keys));
    }
    return *found;
}

}  // namespace plab
